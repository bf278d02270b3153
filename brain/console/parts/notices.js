// Telling what happened: badges, notices in the page, and toasts that pass.

import { ApiError } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { entry, t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";

const ICONS = { ok: "check", warn: "warning", bad: "warning", info: "info" };
const TOAST_MS = { ok: 3500, info: 5000, warn: 8000, bad: 8000 };

/** A tone is one of ok, warn, bad and info, or none. */
export const badge = (text, tone) => h("span.badge", { "data-tone": tone }, text);

export const chips = (words, tone) =>
  h(
    "span.chips",
    words.map((word) => badge(word, tone)),
  );

export const notice = (tone, ...content) =>
  h("div.notice", { "data-tone": tone }, icon(ICONS[tone]), h("div", content));

export function toast(text, tone = "ok") {
  const shown = notice(tone, text);
  (document.querySelector("dialog[open]") ?? document.querySelector(".toasts")).append(shown); // a dialog covers all else
  setTimeout(() => shown.remove(), TOAST_MS[tone]);
}

/** An error in words. */
export function explain(error) {
  if (!(error instanceof ApiError)) reportError(error); // a fault of ours, which belongs in the browser's log too
  if (error.status === 0) return t("errors.unreachable");
  return entry("errors.codes")[error.code] ?? error.message;
}
