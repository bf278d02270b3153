// The parts of a page, and its loading, empty and failed states.

import { renewKey } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { button } from "./controls.js";
import { explain } from "./notices.js";

export function heading(title, lead, ...actions) {
  return h(
    "header.page-head",
    h("div", h("h1", title), lead && h("p", lead)),
    actions.length > 0 && h("div.actions", actions),
  );
}

export const back = (label, to) => h("a.back", { href: to }, icon("left"), label);

export function card(title, ...content) {
  return h("section.card", title && h("header", h("h2", title)), content);
}

export function empty(picture, title, advice, ...actions) {
  return h(
    "div.empty",
    h("span.emblem", icon(picture)),
    h("h2", title),
    h("p", advice),
    actions.length > 0 && h("div.actions", actions),
  );
}

export const loading = () =>
  h("div.loading", { role: "status", "aria-label": t("common.loading") }, h("i"), h("i"), h("i"));

export function failure(error, retry) {
  const refused = error.status === 401 || error.status === 403;
  const shown = empty(
    refused ? "lock" : "warning",
    t(refused ? "errors.refused" : error.status === 404 ? "errors.gone" : "errors.failed"),
    explain(error),
    refused && button(t("key.enter"), async () => (await renewKey()) && retry(), { look: "primary" }),
    button(t("common.retry"), retry, { icon: "again" }),
  );
  return Object.assign(shown, { role: "alert" });
}

/** An element that fills itself with what `draw` resolves to. Of several calls to its `reload`, the last one wins. */
export function loaded(draw, spec = "div.stack") {
  const element = h(spec, { tabindex: -1 }, loading());
  let newest = 0;
  element.reload = async () => {
    const turn = ++newest;
    element.ariaBusy = true;
    const content = await draw().catch((error) => failure(error, element.reload));
    if (turn !== newest) return;
    if (element.contains(document.activeElement)) element.focus({ preventScroll: true }); // or the keyboard loses its place
    fill(element, content).ariaBusy = false;
  };
  element.reload();
  return element;
}

/** A list that grows on request. `first` and what `next(count)` resolves to are replies with `data` and `has_more`. */
export function paged(spec, first, next, draw) {
  const list = h(spec, first.data.map(draw));
  const extend = async () => {
    const page = await next(list.childElementCount);
    list.append(...page.data.map(draw));
    more.hidden = !page.has_more;
  };
  const more = button(t("common.more"), extend, { look: "more", hidden: !first.has_more });
  return [list, more];
}
