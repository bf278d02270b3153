// The language and the theme: the browser's own, until one is chosen.

const darkness = matchMedia("(prefers-color-scheme: dark)");

export const language = () =>
  localStorage.getItem("brain.language") ?? (navigator.language.startsWith("zh") ? "zh" : "en");
export const theme = () => localStorage.getItem("brain.theme") ?? (darkness.matches ? "dark" : "light");

export function switchLanguage() {
  localStorage.setItem("brain.language", language() === "zh" ? "en" : "zh");
}

export function switchTheme() {
  localStorage.setItem("brain.theme", theme() === "dark" ? "light" : "dark");
  applyTheme();
}

export function applyTheme() {
  document.documentElement.dataset.theme = theme();
}

darkness.addEventListener("change", applyTheme);
