// The console's words, from strings/LANGUAGE.json.

import { get } from "./api.js";
import { language } from "./preferences.js";

let strings = {};

export async function loadStrings() {
  strings = await get(`ui/strings/${language()}.json`);
  document.documentElement.lang = language() === "zh" ? "zh-Hans" : "en";
}

/** Whatever stands under a dotted key, or undefined. */
export const entry = (key) => key.split(".").reduce(own, strings);

/** A string with its `{placeholders}` filled. A pair of strings is the singular and plural for `n`. */
export function t(key, values = {}) {
  const found = entry(key) ?? key;
  const text = Array.isArray(found) ? found[values.n === 1 ? 0 : 1] : found;
  return text.replace(/\{(\w+)\}/g, (_, name) => values[name]?.toLocaleString() ?? "");
}

/** Our word for one of the server's names. Plugins bring names that we have no word for, which are only tidied. */
export function named(group, name) {
  const words = String(name).replaceAll("_", " ");
  return own(entry(group), name) ?? words.charAt(0).toUpperCase() + words.slice(1);
}

const own = (table, key) => (table && Object.hasOwn(table, key) ? table[key] : undefined);
