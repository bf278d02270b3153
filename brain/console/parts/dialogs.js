// Modal dialogs: a confirmation, and the request for an API key.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { button, form, labelled, submit } from "./controls.js";
import { notice } from "./notices.js";

/** Show a dialog. `draw` is given the function that closes it, with the value that this resolves to. */
export function modal(spec, title, draw) {
  return new Promise((resolve) => {
    const close = (value) => (resolve(value), dialog.close());
    const dialog = h(
      spec,
      { "aria-label": title, onclose: () => (resolve(), dialog.remove()) },
      h(
        "header",
        h("h2", title),
        button(t("common.close"), () => close(), { icon: "close", look: "quiet", onlyIcon: true }),
      ),
      draw(close),
    );
    document.body.append(dialog);
    dialog.showModal();
  });
}

export function confirmed(title, consequence, verb) {
  return modal("dialog", title, (close) => [
    h("p", consequence),
    h(
      "div.actions",
      button(t("common.cancel"), () => close(false), { autofocus: true }),
      button(verb, () => close(true), { look: "danger" }),
    ),
  ]);
}

export function askForKey(wasRefused) {
  // Anything but visible ASCII could not be sent in a header.
  const input = h("input", {
    type: "password",
    required: true,
    pattern: "\\s*[!-~]+\\s*",
    autocomplete: "off",
    autofocus: true,
  });
  return modal("dialog.key", t("key.title"), (close) =>
    form(
      "form.stack",
      () => close(input.value.trim()),
      wasRefused ? notice("warn", t("key.refused")) : h("p", t("key.lead")),
      labelled(t("key.label"), input),
      h("div.actions", submit(t("key.use"))),
    ),
  );
}
