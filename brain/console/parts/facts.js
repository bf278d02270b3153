// Any JSON, laid out to be read. It shows whatever a trace holds that nothing else here knows of.

import { h } from "../lib/dom.js";
import { number } from "../lib/format.js";
import { named, t } from "../lib/i18n.js";
import { chips } from "./notices.js";
import { table } from "./tables.js";

const CHIP = 28; // characters; a list of longer things goes one to a line

const isRecord = (value) => value?.constructor === Object;
const isBlank = (value) => value === null || value === "" || (typeof value === "object" && !Object.keys(value).length);

/** The fields that have a value, each under its name. */
export function facts(record, name = (key) => named("fields", key)) {
  const filled = Object.entries(record).filter(([, value]) => !isBlank(value));
  return (
    filled.length > 0 &&
    h(
      "dl.facts",
      filled.map(([key, value]) => [h("dt", name(key)), h("dd", shown(value))]),
    )
  );
}

export function shown(value) {
  if (value === undefined || isBlank(value)) return "—";
  if (isRecord(value)) return facts(value, String);
  if (!Array.isArray(value)) return text(value);
  if (value.every(isRecord)) {
    const keys = [...new Set(value.flatMap(Object.keys))];
    return table(
      keys.map((key) => named("fields", key)),
      value.map((row) => keys.map((key) => shown(row[key]))),
    );
  }
  const texts = value.map(text);
  return texts.every((one) => one.length <= CHIP)
    ? chips(texts)
    : h(
        "ul.plain",
        texts.map((one) => h("li", one)),
      );
}

function text(value) {
  if (typeof value === "number") return Number.isInteger(value) ? String(value) : number(value);
  if (typeof value === "boolean") return t(value ? "common.yes" : "common.no");
  if (Array.isArray(value)) return value.map(text).join(" ");
  return typeof value === "string" ? value : JSON.stringify(value);
}
