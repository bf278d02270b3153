// Why: the newest traces, or one of them with its replay.

import { get, route } from "../lib/api.js";
import { fill, h, saveAs } from "../lib/dom.js";
import { ago, dotted, duration, percent } from "../lib/format.js";
import { named, t } from "../lib/i18n.js";
import { href } from "../lib/router.js";
import { loadSettings } from "../lib/schema.js";
import { answerHead, statusBadge } from "../parts/answer.js";
import { button, choice, linkButton } from "../parts/controls.js";
import { columnName } from "../parts/events.js";
import { difference, replayPanel } from "../parts/replay.js";
import { back, empty, heading, loaded } from "../parts/states.js";
import { waterfall } from "../parts/waterfall.js";

export default function whyPage([id]) {
  if (id)
    return h(
      "div.page.wide",
      back(t("why.all"), href(["why"])),
      loaded(() => oneTrace(id)),
    );
  return h("div.page", heading(t("why.title"), t("why.lead")), loaded(newest));
}

async function newest() {
  const { data } = await get("v1/traces", { limit: 100 });
  if (!data.length)
    return empty(
      "why",
      t("why.none"),
      t("why.none_advice"),
      linkButton(t("why.ask"), href(["ask"]), { look: "primary" }),
    );
  const row = ({ id, at, question, answer, status, column, confidence, elapsed_ms }) =>
    h(
      "li",
      h(
        "a.row",
        { href: href(["why", id]) },
        h("div.grow", h("b.line", question), h("span.line.muted", answer)),
        h(
          "span.meta.roomy",
          dotted(
            status === "answered" && dotted(columnName(column), percent(confidence)),
            duration(elapsed_ms),
            ago(at),
          ),
        ),
        statusBadge(status),
      ),
    );
  return h("ul.rows", data.map(row));
}

async function oneTrace(id) {
  // One who may ask but not administer still sees their own trace.
  const [trace, settings] = await Promise.all([get(route`v1/traces/${id}`), loadSettings().catch(() => [])]);
  const { answer, request } = trace;
  const original = waterfall(trace.events, answer, answer.understood ?? request.question);
  const [compared, shownRun] = [h("div.stack"), h("div", original.element)];

  function replayed(result) {
    const runs = {
      then: original.element,
      now: waterfall(result.events, result.answer, answer.understood ?? request.question).element,
    };
    const options = Object.keys(runs).map((run) => [run, t(`replay.trace_${run}`)]);
    fill(
      compared,
      difference(answer, result),
      choice("div.segments", options, "now", (run) => fill(shownRun, runs[run])),
    );
    fill(shownRun, runs.now);
    compared.firstChild.scrollIntoView({ block: "nearest", behavior: "smooth" });
  }

  const download = () => saveAs(`trace-${id}.json`, JSON.stringify(trace, null, 2));
  const when = new Date(request.now).toLocaleString(document.documentElement.lang, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return [
    heading(
      request.question,
      dotted(when, duration(answer.elapsed_ms), named("routes", answer.route)),
      button("JSON", download, { icon: "download" }),
    ),
    h(
      "div.with-aside",
      h("div.stack", h("article.card", answerHead(answer), h("p.said", answer.answer)), compared, shownRun),
      h("aside", replayPanel(trace, settings, original.settings, replayed)),
    ),
  ];
}
