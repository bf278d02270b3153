// An answer, with all that came with it.

import { h } from "../lib/dom.js";
import { dotted, percent } from "../lib/format.js";
import { named, t } from "../lib/i18n.js";
import { typeset } from "../lib/latex.js";
import { meter } from "./charts.js";
import { cited, composite } from "./composite.js";
import { button } from "./controls.js";
import { badge, chips, notice } from "./notices.js";
import { sources } from "./sources.js";
import { resultTable } from "./tables.js";

export const TONES = { answered: "ok", clarify: "info", unknown: "warn" };
const VERDICTS = { true: "ok", false: "bad", unknown: "warn" };
const SHORT = 60; // an answer of up to this many bytes is set large; a Chinese character is wide, and counts for three

export const statusBadge = (status) => badge(named("status", status), TONES[status]);

export const section = (title, items, draw) => items?.length > 0 && h("section.part", h("h3", title), draw(items));

export function answerHead({ status, column, route, confidence }) {
  return h(
    "header.answer-head",
    statusBadge(status),
    h("span.by", status === "answered" && dotted(column && named("columns", column), named("routes", route))),
    status === "answered" &&
      h("span.confidence", h("span", t("answer.confidence")), meter(confidence, "ok"), h("b", percent(confidence))),
  );
}

/** `ask` puts a further question, for the options of a `clarify`. */
export function answerBody(answer, ask) {
  const { status, value, findings = [] } = answer;
  const warnings = answer.warnings.filter((warning) => !findings.some((finding) => warning.includes(finding.message)));
  return [
    answer.understood && h("p.understood", t("answer.understood", { question: answer.understood })),
    composite(answer) || said(answer),
    choices(answer, ask),
    findings.map(finding),
    warnings.map((warning) => notice("warn", warning)),
    value?.kind === "table" && h("div.part", resultTable(value)),
    working(answer),
    section(t("answer.assumptions"), answer.assumptions, (all) =>
      h(
        "ul.plain",
        all.map((one) => h("li", one)),
      ),
    ),
    section(t("answer.gaps"), answer.gaps, (all) => chips(all, "warn")),
    section(t("answer.searches"), answer.searches, chips),
    section(t(status === "answered" ? "answer.sources" : "answer.nearest"), answer.sources, (all) =>
      sources(all, { column: answer.column, open: Number(status === "answered" && answer.column === "fact") }),
    ),
  ];
}

function said({ status, answer: text, value, sources }) {
  if (value?.kind === "table" && value.rows.length > 1) return null; // its text is only the first of those rows
  return h(
    "p.said",
    { class: status === "answered" && new Blob([text]).size <= SHORT && "short" },
    value?.kind === "verdict" && badge(named("verdicts", value.verdict), VERDICTS[value.verdict]),
    cites(text, sources),
  );
}

/** A [3] where there is no third source is part of a quote or of a list of numbers, and is left alone. */
function cites(text, sources) {
  const numbers = [...text.matchAll(/\[(\d+)\]/g)].map((found) => found[1]);
  const isQuoted = sources.some((source) => /\[\d+\]/.test(source.quote));
  return !isQuoted && numbers.every((number) => sources[number - 1]) ? cited(text) : text;
}

function choices({ missing, options, confirmation }, ask) {
  return [
    section(t("answer.missing"), missing, (all) => chips(all, "info")),
    options.length > 0 &&
      h(
        "div.options",
        options.map((option) => button(option, () => ask(option))),
      ),
    confirmation &&
      h(
        "div.options",
        button(t("answer.confirm"), () => ask(t("answer.confirmation", { code: confirmation })), { look: "danger" }),
      ),
  ];
}

function finding({ message, level, kind, trigger, counter_question: question }) {
  return notice(
    level === "HIGH" ? "bad" : level === "LOW" ? "info" : "warn",
    h("p", trigger && h("b.finding-kind", named("findings", kind)), message),
    trigger && !message.includes(trigger) && h("p", h("q", trigger)),
    question && !message.includes(question) && h("p.counter-question", question),
  );
}

/** Typeset steps take the place of their text. Other LaTeX is the result itself, and goes before the steps. */
function working({ answer, steps, latex, value, sources }) {
  const isCited = (text) => /\[\d+\]$/m.test(text);
  if (!value && isCited(answer) && steps.every(isCited)) return null; // a chain of quotes is its own working
  const paired = latex.length === steps.length && !["expression", "roots"].includes(value?.kind);
  const lines = paired
    ? latex.map(typeset)
    : steps.filter((step) => step !== value?.sql).map((step) => cites(step, sources));
  return [
    !paired && latex.length > 0 && h("div.display", latex.map(typeset)),
    section(t(value?.kind === "verdict" ? "answer.proof" : "answer.steps"), lines, stepList),
  ];
}

export const stepList = (lines) =>
  h(
    "ol.steps",
    lines.map((line) => h("li", h("div", line))),
  );
