// Numbers, times and places, as people read them.

import { entry, t } from "./i18n.js";
import { language } from "./preferences.js";

const RAISED = { "-": "⁻", ..."⁰¹²³⁴⁵⁶⁷⁸⁹" };
const SPANS = { day: 86_400, hour: 3600, minute: 60 };

/** To a few significant digits, but never fewer than its whole part has. */
export function number(value, digits = 4) {
  const size = Math.abs(value);
  if (size && (size < 1e-4 || size >= 1e9)) {
    const [mantissa, exponent] = value.toExponential(digits - 1).split("e");
    return `${Number(mantissa)}×10${[...String(Number(exponent))].map((sign) => RAISED[sign]).join("")}`;
  }
  return value.toLocaleString(
    "en",
    size >= 10 ** digits ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: digits },
  );
}

/** Never 100% for what is less than certain. */
export const percent = (share) => `${Math.min(Math.round(share * 100), share < 1 ? 99 : Infinity)}%`;

export function duration(ms) {
  if (ms >= 1000) return `${number(ms / 1000, 3)} s`;
  return `${ms.toFixed(ms >= 10 ? 0 : ms >= 1 ? 1 : 2)} ms`;
}

export const bytes = (size) => (size < 1 << 20 ? `${Math.ceil(size / 1024)} KB` : `${number(size / (1 << 20), 2)} MB`);

export function ago(epochSeconds) {
  const seconds = Date.now() / 1000 - epochSeconds;
  const [unit, length] = Object.entries(SPANS).find(([, length]) => seconds >= length) ?? [];
  return unit
    ? new Intl.RelativeTimeFormat(language()).format(-Math.floor(seconds / length), unit)
    : t("common.just_now");
}

/** A location such as "page 3", in the console's language. */
export function place(location) {
  const [, kind, n] = location?.match(/^([a-z]+) (\d+)$/) ?? [];
  return kind && entry(`places.${kind}`) ? t(`places.${kind}`, { n }) : location;
}

export const dotted = (...parts) => parts.filter(Boolean).join(" · ");
