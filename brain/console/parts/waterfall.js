// A trace as a waterfall: the five stages in brief, and then each event on the time axis.

import { h } from "../lib/dom.js";
import { duration } from "../lib/format.js";
import { named, t } from "../lib/i18n.js";
import { share } from "./charts.js";
import { columnName, describe, ranked } from "./events.js";

const STAGES = ["L1", "L2", "L3", "L4", "L5"];

/** Columns are run by L3, and note their events under their own names. */
const stageOf = (event) => (STAGES.includes(event.stage) ? event.stage : "L3");

/** The element, and the settings whose thresholds it shows. */
export function waterfall(events, answer, question) {
  const total = Math.max(answer.elapsed_ms, ...events.map((event) => event.at_ms));
  const settings = new Set();
  const firstWithoutModels = events.find(({ event }) => event === "no_models"); // every retrieval says it again
  const told = events.filter((event) => event.event !== "no_models" || event === firstWithoutModels);

  function row({ event, start, within }) {
    const { title, tag, body, settings: own } = describe(event, question);
    const took = event.at_ms - start;
    const inner = condensed(within).map(row);
    for (const name of own) settings.add(name);
    return h(
      "li",
      { "data-stage": stageOf(event) },
      h(
        "div.event",
        h("span.stage", stageOf(event)),
        h("div.event-name", h("b", title), tag),
        h("span.track", h("i", { style: { left: share(start / total), width: share(took / total) } })),
        h("span.took", duration(took)),
      ),
      body.length > 0 && h("div.event-body", body),
      inner.length > 0 && h("ol", inner),
    );
  }

  const element = h(
    "section.card.waterfall",
    h(
      "ol.stages",
      STAGES.map((stage) => overview(stage, events, answer)),
    ),
    h("ol.events", condensed(nested(told)).map(row)),
  );
  return { element, settings: [...settings] };
}

/** An event is noted when it ends. One that says how long it took holds the events of that time. */
function nested(events) {
  const spans = [];
  for (const event of events) {
    const start = typeof event.details.ms === "number" ? event.at_ms - event.details.ms : null;
    const first = start === null ? -1 : spans.findIndex((span) => span.event.at_ms > start);
    const within = first < 0 ? [] : spans.splice(first);
    if (within.length) within[0].start = Math.max(within[0].start, start);
    // Tasks that ran side by side are listed one after another, so the clock may go back.
    spans.push({ event, start: start ?? Math.min(event.at_ms, spans.at(-1)?.event.at_ms ?? 0), within });
  }
  return spans;
}

/** Columns that declined one after another, with nothing to tell, share a row. */
function condensed(spans) {
  const isSilent = (span) =>
    span?.event.event === "column" && span.event.details.outcome === "declined" && !span.within.length;
  const rows = [];
  for (const span of spans) {
    if (isSilent(span) && isSilent(rows.at(-1))) {
      const { event, start } = rows.pop();
      const column = [event.details.column, span.event.details.column].flat();
      rows.push({ ...span, start, event: { ...span.event, details: { ...span.event.details, column } } });
    } else rows.push(span);
  }
  return rows;
}

function overview(stage, events, answer) {
  const of = (name) => events.filter((event) => event.event === name).map((event) => event.details);
  const accepted = of("gate").findLast((gate) => gate.accepted);
  const summaries = {
    L1: () => named("intents", ranked(of("perceived")[0]?.intents ?? [])[0]?.[0] ?? answer.intent),
    L2: () =>
      t("why.genes", { n: new Set(of("retrieved").flatMap(({ genes = [] }) => genes.map(({ gene }) => gene))).size }),
    L3: () => t("why.tried", { n: new Set(of("column").map(({ column }) => column)).size }),
    L4: () => (accepted ? t("why.took", { name: columnName(accepted.column) }) : t("why.took_none")),
    L5: () => named("levels", answer.level),
  };
  const ran = events.some((event) => stageOf(event) === stage);
  return h(
    "li",
    { "data-stage": stage, class: !ran && "idle" },
    h("span", h("b", stage), " ", t(`stages.${stage}`)),
    ran ? summaries[stage]() : t("why.idle"),
  );
}
