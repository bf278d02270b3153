// Starts the console: draws the frame, and in it the page that the address names.

import { handleKeys } from "./lib/api.js";
import { fill } from "./lib/dom.js";
import { loadStrings, t } from "./lib/i18n.js";
import { applyTheme } from "./lib/preferences.js";
import { address, go } from "./lib/router.js";
import ask from "./pages/ask.js";
import formulas from "./pages/formulas.js";
import knowledge from "./pages/knowledge.js";
import memory from "./pages/memory.js";
import settings from "./pages/settings.js";
import why from "./pages/why.js";
import { askForKey } from "./parts/dialogs.js";
import { Frame } from "./parts/frame.js";

const PAGES = { ask, why, knowledge, formulas, memory, settings };
const NAMES = Object.keys(PAGES);
let frame;

async function start() {
  await loadStrings();
  frame = new Frame(NAMES, start);
  show();
}

function show() {
  const { path, query } = address();
  const name = NAMES.includes(path[0]) ? path[0] : NAMES[0];
  const wasOnTab = document.activeElement?.matches(".tabs a");
  for (const dialog of document.querySelectorAll("dialog:not(.key)")) dialog.close();
  document.title = `${t(`nav.${name}`)} · Local Brain`;
  frame.mark(name);
  fill(frame.main, PAGES[name](path.slice(1), query));
  scrollTo(0, 0);
  ((wasOnTab && frame.main.querySelector(".tabs [aria-current]")) || frame.main).focus({ preventScroll: true });
}

function shortcut(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
  if (event.target.matches("input, textarea, select")) {
    if (event.key === "Escape" && !event.isComposing) event.target.blur();
  } else if (event.key === "/") {
    event.preventDefault();
    frame.main.querySelector("[data-primary]")?.focus();
  } else if (NAMES[event.key - 1]) {
    event.preventDefault();
    go([NAMES[event.key - 1]]);
  }
}

applyTheme();
handleKeys(askForKey, () => frame.identify());
await start();
addEventListener("hashchange", show);
addEventListener("keydown", shortcut);
// A file that is dropped beside its target would be opened in place of the console.
for (const name of ["dragover", "drop"]) {
  addEventListener(name, (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
}
