// The control for a setting, chosen by its JSON Schema.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { select } from "./controls.js";

const items = (text) =>
  text
    .split(/[,，、]/)
    .map((item) => item.trim())
    .filter(Boolean);
const lines = (text) => text.split("\n").filter((line) => line.trim());
const isWords = (shape) => shape?.type === "array" && shape.items?.type === "string";

function labelledItems(line) {
  const [, name, rest] = line.match(/^([^:：]+)[:：](.*)/) ?? [];
  if (!name) throw new SyntaxError(t("settings.hints.named_groups"));
  return [name.trim(), items(rest)];
}

/** How values are written in a field and read back from it. */
const NOTATIONS = {
  text: { write: String, read: (text) => text.trim() },
  words: { write: (list) => list.join(", "), read: items },
  groups: {
    write: (groups) => groups.map((group) => group.join(", ")).join("\n"),
    read: (text) => lines(text).map(items),
    tall: true,
  },
  named_groups: {
    write: (groups) =>
      Object.entries(groups)
        .map(([name, group]) => `${name}: ${group.join(", ")}`)
        .join("\n"),
    read: (text) => Object.fromEntries(lines(text).map(labelledItems)),
    tall: true,
  },
  json: { write: writeJson, read: JSON.parse, tall: true },
};

function writeJson(value) {
  const members =
    value.constructor === Object
      ? Object.entries(value).map((pair) => `  ${pair.map((part) => JSON.stringify(part)).join(": ")}`)
      : [];
  return members.length ? `{\n${members.join(",\n")}\n}` : JSON.stringify(value);
}

function notationOf(shape) {
  if (shape.type === "string") return "text";
  if (isWords(shape)) return "words";
  if (isWords(shape.items)) return "groups";
  return isWords(shape.additionalProperties) ? "named_groups" : "json";
}

/** The `control`, with `write(value)` and `read()`, which throws if what is in it cannot be a value. */
export function editor({ name, shape: whole, value }) {
  const kinds = whole.anyOf?.filter((kind) => kind.type !== "null") ?? [whole];
  const shape = kinds.length === 1 ? kinds[0] : {};
  const mayBeNull = whole.anyOf?.length > kinds.length;
  const made = (
    shape.enum ? menu : shape.type === "boolean" ? toggle : /number|integer/.test(shape.type) ? numeric : written
  )(shape);
  Object.assign(made.control, { name, disabled: Boolean(whole.readOnly), spellcheck: false });
  if (mayBeNull) made.control.placeholder = t("settings.unset");
  made.write(value ?? null);
  return { ...made, read: () => (mayBeNull && !made.control.value.trim() ? null : made.read()) };
}

function toggle() {
  const control = h("input.switch", { type: "checkbox", role: "switch" });
  return { control, write: (value) => (control.checked = value), read: () => control.checked };
}

function menu(shape) {
  const control = select(shape.enum.map((option) => [option, String(option)]));
  return { control, write: (value) => (control.value = value), read: () => shape.enum[control.selectedIndex] };
}

function numeric({ type, minimum, maximum, exclusiveMinimum, exclusiveMaximum }) {
  const control = h("input", { type: "number", step: type === "integer" ? 1 : "any" });
  const limits = [
    [minimum, "at_least", (value) => value >= minimum],
    [exclusiveMinimum, "above", (value) => value > exclusiveMinimum],
    [maximum, "at_most", (value) => value <= maximum],
    [exclusiveMaximum, "below", (value) => value < exclusiveMaximum],
  ];
  const read = () => {
    const value = control.valueAsNumber;
    if (!(type === "integer" ? Number.isInteger(value) : Number.isFinite(value)))
      throw new RangeError(t(`settings.must.${type}`));
    const [limit, rule] = limits.find(([limit, , holds]) => limit !== undefined && !holds(value)) ?? [];
    if (rule) throw new RangeError(t(`settings.must.${rule}`, { limit }));
    return value;
  };
  return { control, write: (value) => (control.value = value ?? ""), read };
}

function written(shape) {
  const kind = notationOf(shape);
  const { write, read, tall } = NOTATIONS[kind];
  const control = h(tall ? "textarea.code" : "input.code", {
    rows: tall ? 2 : null,
    placeholder: kind === "text" ? null : t(`settings.hints.${kind}`),
  });
  return {
    control,
    write: (value) => (control.value = value === null ? "" : write(value)),
    read: () => read(control.value),
  };
}
