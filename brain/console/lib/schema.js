// The settings, as GET /v1/config describes them, made into a flat list.

import { get } from "./api.js";
import { language } from "./preferences.js";

/** Each has its dotted `name`, its `shape`, its `value` (undefined for a secret) and its `help` in the console's language. */
export async function loadSettings() {
  const [config, translated] = await Promise.all([
    get("v1/config"),
    language() === "en" ? {} : get(`ui/strings/settings.${language()}.json`),
  ]);
  const help = (path, shape) => {
    const asRule = path[0] === "columns" && translated[`dispatch.${path[2]}`];
    return translated[path.join(".")] ?? (asRule || shape.description) ?? "";
  };
  const flattened = (section, values, under) =>
    Object.entries(section.properties).flatMap(([key, shape]) => {
      const path = [...under, key];
      if (shape.properties) return flattened(shape, values?.[key], path);
      return { name: path.join("."), path, shape, value: values?.[key], help: help(path, shape) };
    });
  return flattened(config.schema, config.values, []);
}

export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
