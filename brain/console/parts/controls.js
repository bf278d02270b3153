// Buttons, links and fields.

import { debounced, h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { href } from "../lib/router.js";
import { explain, toast } from "./notices.js";

/** While its action is under way it takes no second press, and if that fails it says why. */
export function button(label, action, { icon: picture, look = "", onlyIcon = false, ...attributes } = {}) {
  const element = h(
    "button.button",
    { type: "button", class: `${look} ${onlyIcon ? "only-icon" : ""}`, ...attributes },
    picture && icon(picture),
    !onlyIcon && h("span", label),
  );
  if (onlyIcon) element.title = element.ariaLabel = label;
  if (action) element.addEventListener("click", () => working(element, action));
  return element;
}

export function linkButton(label, to, { icon: picture, look = "" } = {}) {
  return h("a.button", { href: to, class: look }, picture && icon(picture), h("span", label));
}

/** A form that the browser validates and `submit` sends. Ctrl+Enter sends it from a text area too. */
export function form(spec, submit, ...children) {
  const onsubmit = (event) => {
    event.preventDefault();
    working(element.querySelector("[type=submit]") ?? element, submit);
  };
  const onkeydown = (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && element.requestSubmit();
  const element = h(spec, { onsubmit, onkeydown }, children);
  return element;
}

export const submit = (label, options) => button(label, null, { look: "primary", type: "submit", ...options });

export const labelled = (label, control) => h("label.labelled", h("span", label), control);

/** `options` are pairs of a value and its label. */
export function select(options, chosen, attributes = {}) {
  return h(
    "select",
    attributes,
    options.map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
  );
}

/** The page's main field, which the / key leads to. It searches as one types. */
export function searchBox(label, value, search) {
  const run = () => input.isConnected && search(input.value.trim());
  const input = h("input", {
    type: "search",
    value,
    placeholder: label,
    "aria-label": label,
    "data-primary": true,
    maxlength: 200,
    oninput: debounced(run),
  });
  return h("label.search", icon("search"), input, h("kbd", { "aria-hidden": true }, "/"));
}

/** Links to a page's views. `label` names each. */
export function tabs(page, views, current, label) {
  const link = (view) =>
    h("a", { href: href([page, view]), "aria-current": view === current ? "page" : null }, label(view));
  return h("nav.tabs", views.map(link));
}

/** Buttons of which one is pressed. `options` are pairs of a value and its content. */
export function choice(spec, options, chosen, choose) {
  const press = (value, pressed) => {
    for (const one of buttons) one.ariaPressed = one === pressed;
    choose(value);
  };
  const buttons = options.map(([value, content]) =>
    h(
      "button",
      { type: "button", "aria-pressed": value === chosen, onclick: (event) => press(value, event.currentTarget) },
      content,
    ),
  );
  return h(spec, { role: "group" }, buttons);
}

// Not `disabled`, which would throw the keyboard's focus away.
async function working(element, action) {
  if (element.ariaBusy === "true") return;
  element.ariaBusy = true;
  try {
    await action();
  } catch (error) {
    toast(explain(error), "bad");
  } finally {
    element.ariaBusy = false;
  }
}
