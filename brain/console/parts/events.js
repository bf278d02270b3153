// What each kind of trace event shows. An event that is not listed here, and any field left over, is shown as it is.

import { get } from "../lib/api.js";
import { fill, h, marked } from "../lib/dom.js";
import { number } from "../lib/format.js";
import { named, t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { href } from "../lib/router.js";
import { meter } from "./charts.js";
import { facts } from "./facts.js";
import { badge, chips, notice } from "./notices.js";

const OUTCOMES = { proposed: "info", declined: undefined };
const FIRST_GENES = 3;

export const columnName = (name) => named("columns", name);

/** Each gives `tag`, a badge; `gauges`, values with their thresholds; `body`; and `rest`, the fields that it left. */
const VIEWS = {
  perceived: ({ cue_confidence: value, threshold, intents, channel, ...rest }) => ({
    tag: badge(named("channels", channel)),
    gauges: [
      { label: "cue_confidence", value, threshold, setting: "perception.cue_confidence", met: value > threshold },
    ],
    body: facts({ intents: ranked(intents).map(([name, score]) => `${named("intents", name)} ${number(score, 2)}`) }),
    rest,
    folded: true,
  }),
  planned: ({ columns, ...rest }) => ({
    body: h(
      "span.chips.order",
      columns.map((name, at) => [at > 0 && icon("right"), badge(columnName(name))]),
    ),
    rest,
  }),
  column: ({ column, outcome, cause, ms, status, confidence, ...rest }) => ({
    title: Array.isArray(column)
      ? t("why.columns", { n: column.length })
      : t("why.column", { name: columnName(column) }),
    tag: badge(named("outcomes", outcome), outcome in OUTCOMES ? OUTCOMES[outcome] : "bad"),
    body: Array.isArray(column)
      ? h("p.meta", column.map(columnName).join(t("common.comma")))
      : cause && notice("bad", cause),
    rest,
  }),
  placed: ({ column, turn, ...rest }) => ({ tag: badge(named("turns", turn)), rest }),
  retrieved: ({ method, genes, bm25_min_score: least, ...rest }, question) => ({
    tag: badge(named("methods", method)),
    body: geneList(genes, least, question),
    settings: ["thinking.bm25_min_score"],
    rest,
  }),
  early_exit: ({ taken: met, confidence: value, threshold, ...rest }) => ({
    gauges: [{ label: "held", value, threshold, met, setting: "thinking.early_exit_confidence" }],
    rest,
  }),
  read: ({ confidence: value, enough: threshold, ...rest }) => ({
    gauges: [{ label: "confidence", value, threshold, setting: "columns.fact.min_confidence" }],
    rest,
    folded: threshold !== undefined,
  }),
  task: ({ name, ...rest }) => ({ title: t("why.task", { name }), rest }),
  quoted: ({ quote, ...rest }) => ({ body: h("blockquote", quote), rest, folded: true }),
  chain: ({ costs: [best, next], tie_margin: threshold, ...rest }) => ({
    gauges: [
      {
        label: "lead",
        value: next - best,
        threshold,
        setting: "columns.formula.tie_margin",
        top: Math.max(1, threshold, next - best),
      },
    ],
    rest,
  }),
  gate: ({ column, accepted, confidence: value, min_confidence, floor, ...rest }) => ({
    title: t("why.gate", { name: columnName(column) }),
    tag: badge(t(accepted ? "why.accepted" : "why.rejected"), accepted ? "ok" : "warn"),
    gauges: [
      { label: "to_answer", value, threshold: min_confidence, setting: `columns.${column}.min_confidence` },
      { label: "to_show", value, threshold: floor, setting: "thinking.min_confidence" },
    ],
    rest,
  }),
  expressed: ({ level, route, ...rest }) => ({
    tag: [badge(named("levels", level), level === "full" ? "ok" : "warn"), badge(named("routes", route))],
    rest,
  }),
  no_models: ({ cause, ...rest }) => ({ tag: h("span.meta", cause), rest }),
};

/** A plugin gets a gauge by noting a `threshold` beside a `confidence` or a `score`. */
function generic({ threshold, ...rest }) {
  const label = ["confidence", "score"].find((key) => typeof rest[key] === "number");
  if (!label || typeof threshold !== "number") return { rest: { ...rest, threshold: threshold ?? null } };
  const gauges = [{ label, value: rest[label], threshold, top: Math.max(1, rest[label], threshold) }];
  return { gauges, rest: { ...rest, [label]: null } };
}

export function describe({ event, details }, question) {
  let view;
  try {
    view = Object.hasOwn(VIEWS, event) ? VIEWS[event](details, question) : generic(details);
  } catch {
    view = generic(details); // a plugin has used one of our names for something else
  }
  const gauges = (view.gauges ?? []).filter((one) => Number.isFinite(one.value) && Number.isFinite(one.threshold));
  const rest = facts(view.rest);
  return {
    title: view.title ?? named("events", event),
    tag: view.tag,
    settings: [...gauges.map((one) => one.setting), ...(view.settings ?? [])].filter(Boolean),
    body: [
      gauges.length > 0 && h("div.gauges", gauges.map(gauge)),
      view.body,
      rest && (view.folded ? h("details.more", h("summary", t("why.details")), rest) : rest),
    ]
      .flat()
      .filter(Boolean),
  };
}

export const ranked = (intents) => (Array.isArray(intents) ? intents : Object.entries(intents));

function gauge({ label, value, threshold, setting, met = value >= threshold, top = 1 }) {
  const tone = met ? "ok" : "warn";
  const sign = value === threshold ? "=" : value > threshold ? ">" : "<";
  return h(
    "div.gauge",
    { "data-tone": tone },
    h(
      "span",
      named("gauges", label),
      setting && h("a", { href: href(["settings"], { q: setting }) }, h("code", setting)),
    ),
    meter(value / top, tone, threshold / top),
    h(
      "span.reading",
      icon(met ? "check" : "close"),
      h("span.unseen", t(met ? "why.met" : "why.missed")),
      h("b", number(value, 3)),
      ` ${sign} ${number(threshold, 3)}`,
    ),
  );
}

/** A trace holds only the genes' ids. Their text is looked up, and is gone if their document is. */
function geneList(genes, least, question) {
  if (!genes.length) return h("p.muted", t("why.no_genes"));
  const best = Math.max(...genes.map((gene) => gene.score));
  const rows = genes.map(({ document, score }) =>
    h(
      "li",
      h("div.gene", h("b", document)),
      h("div.score", h("b", number(score, 3)), meter(score / best, score >= least * best ? "info" : undefined, least)),
    ),
  );
  get("v1/passages", { ids: genes.map(({ gene }) => gene).join(), q: [...question].slice(0, 500).join("") }).then(
    ({ data }) =>
      genes.forEach(({ gene }, at) =>
        fillGene(
          rows[at].firstChild,
          data.find((passage) => passage.id === gene),
        ),
      ),
    () => {}, // the scores stand by themselves
  );
  const others = rows.slice(FIRST_GENES);
  return [
    h("ol.genes", rows.slice(0, FIRST_GENES)),
    others.length > 0 &&
      h("details.more", h("summary", t("why.more_genes", { n: others.length })), h("ol.genes", others)),
    h("p.legend", t("why.cut", { share: number(least) }), " ", h("code", "thinking.bm25_min_score")),
  ];
}

function fillGene(element, passage) {
  if (!passage) return element.append(h("p", t("why.gene_gone")));
  const { document, title, headings, text, marks, words } = passage;
  const to = href(["knowledge", "documents", document], { quote: [...text].slice(0, 80).join("") });
  fill(
    element,
    h("a", { href: to }, [...new Set([title, ...headings])].join(" › ")),
    h("p", marked(text, marks)),
    words.length > 0 && chips(words, "mark"),
  );
}
