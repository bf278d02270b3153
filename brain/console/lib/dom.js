// Building the page. A string only ever becomes a text node, so nothing that is shown can turn into markup.

const builder =
  (namespace) =>
  (spec, ...children) => {
    const [tag, ...classes] = spec.split(".");
    const element = document.createElementNS(namespace, tag);
    if (classes.length) element.classList.add(...classes);
    if (children[0]?.constructor === Object) {
      for (const [name, value] of Object.entries(children.shift())) set(element, name, value);
    }
    return fill(element, children);
  };

/** `h("a.quiet", { href, onclick }, "text", [more, children])`. Children that are null, false or "" are left out. */
export const h = builder("http://www.w3.org/1999/xhtml");
export const svg = builder("http://www.w3.org/2000/svg");
export const mathml = builder("http://www.w3.org/1998/Math/MathML");

function set(element, name, value) {
  if (value === undefined || value === null) return;
  if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
  else if (name === "style") for (const key in value) element.style.setProperty(key, value[key]);
  else if (name === "class") element.classList.add(...(value || "").split(" ").filter(Boolean));
  else if (typeof value === "boolean" && !name.startsWith("aria-")) element.toggleAttribute(name, value);
  else element.setAttribute(name, value);
}

/** Replace an element's children. */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

/** Text with `[start, end]` stretches marked. The server counts in code points, and JavaScript does not. */
export function marked(text, marks) {
  const letters = [...text];
  const pieces = [];
  let at = 0;
  for (const [start, end] of marks) {
    pieces.push(letters.slice(at, start).join(""), h("mark", letters.slice(start, end).join("")));
    at = end;
  }
  return [...pieces, letters.slice(at).join("")];
}

/** A function that runs only once its calls have paused. */
export function debounced(run, milliseconds = 200) {
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(run, milliseconds);
  };
}

/** Hand a blob to the browser to save. It is never opened, since it would run as the console. */
export function saveAs(name, content) {
  const url = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  h("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
