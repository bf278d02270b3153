// Answers that are made of parts: a comparison side by side, the steps of a plan, or several answers at once.

import { h } from "../lib/dom.js";
import { named, t } from "../lib/i18n.js";
import { badge } from "./notices.js";
import { table } from "./tables.js";

/** Text in which each [n] leads to that source. */
export function cited(text) {
  return text.split(/ ?\[(\d+)\]/).map((piece, at) => (at % 2 ? citation(Number(piece)) : piece));
}

function citation(number) {
  const reveal = (event) => {
    const source = event.target.closest(".answer").querySelector(`[data-source="${number}"]`);
    if (source) source.open = true;
    source?.scrollIntoView({ block: "center", behavior: "smooth" });
  };
  return h(
    "button.citation",
    { type: "button", "aria-label": t("answer.source", { n: number }), onclick: reveal },
    number,
  );
}

/** The parts laid out to stand in place of the answer's text, or null if they are of no shape that we know. */
export function composite({ answer, parts, sources }) {
  const laidOut = layOut(parts, sources);
  // The text may quote more than its parts do, as a comparison does with a sentence that contrasts both sides.
  const inParts = new Set(parts.flatMap((part) => part.points?.map((point) => point?.source) ?? []));
  const isExtra = (line) => [...line.matchAll(/\[(\d+)\]$/g)].some(([, number]) => !inParts.has(Number(number)));
  const extra = parts[0]?.points ? answer.split("\n").filter(isExtra) : [];
  return laidOut && [extra.map((line) => h("p.said", cited(line))), laidOut];
}

function layOut(parts, sources) {
  const cite = (number) => sources[number - 1] && citation(number);
  if (!parts.length) return null;
  if (parts.every((part) => part.points)) return comparison(parts, cite);
  if (parts.every((part) => part.label))
    return h(
      "ol.steps.plan",
      parts.map((part) => planStep(part, cite)),
    );
  if (parts.every((part) => part.question)) return h("ol.steps.plan", parts.map(subAnswer));
  return null;
}

function comparison(sides, cite) {
  const cell = (point) => point && [point.quote, cite(point.source)];
  const rows = sides[0].points.map((_, row) => sides.map((side) => cell(side.points[row])));
  return (
    rows.length > 0 &&
    h(
      "div.side-by-side",
      table(
        sides.map((side) => side.question),
        rows,
      ),
    )
  );
}

function planStep({ label, status, answer, sources = [] }, cite) {
  const found = status === "answered";
  return h(
    "li",
    { class: !found && "lacking" },
    h(
      "div",
      h("b", label),
      found ? h("p", answer.replace(/ ?\[\d+\]/g, ""), sources.map(cite)) : badge(t("answer.no_evidence"), "warn"),
    ),
  );
}

function subAnswer({ question, answer, status }) {
  return h(
    "li",
    h(
      "div",
      h("span.muted", question),
      h("p", h("b", answer), " ", status !== "answered" && badge(named("status", status), "warn")),
    ),
  );
}
