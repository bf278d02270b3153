// The plugins with their state and errors, and each column's breaker and latency.

import { get } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { duration } from "../../lib/format.js";
import { named, t } from "../../lib/i18n.js";
import { button } from "../../parts/controls.js";
import { badge, notice } from "../../parts/notices.js";
import { loaded } from "../../parts/states.js";
import { table } from "../../parts/tables.js";

const STATES = { faulty: "bad", disabled: undefined, loaded: "ok" }; // in the order of listing

export default function plugins() {
  const view = loaded(async () => {
    const { plugins: all, columns, problems } = await get("v1/plugins");
    const heads = (...keys) => keys.map((key) => t(`plugins.${key}`));
    const listed = Object.keys(STATES).flatMap((state) => all.filter((plugin) => plugin.state === state));
    return [
      problems.length ? problems.map(problem) : notice("ok", t("plugins.sound")),
      h(
        "section.card",
        h(
          "header",
          h("div", h("h2", t("plugins.columns")), h("p.muted", t("plugins.columns_lead"))),
          button(t("common.refresh"), view.reload, { icon: "again", look: "quiet small" }),
        ),
        table(
          heads("column", "breaker", "calls", "proposed", "failures", "p50", "p95"),
          columns.map(column),
          [2, 3, 4, 5, 6],
        ),
        columns
          .filter((one) => one.last_error)
          .map((one) =>
            notice(
              "warn",
              h("b", t("plugins.last_error", { name: named("columns", one.name) })),
              h("p", one.last_error),
            ),
          ),
      ),
      h(
        "section.card",
        h("header", h("div", h("h2", t("settings.tabs.plugins")), h("p.muted", t("plugins.lead")))),
        table(
          heads("plugin", "state", "hooks"),
          listed.map(({ name, state, hooks }) => [
            h("code", name),
            badge(t(`plugins.states.${state}`), STATES[state]),
            h("span.muted", hooks.join(", ")),
          ]),
        ),
      ),
    ];
  });
  return view;
}

const problem = ({ file, line, cause }) =>
  notice("bad", h("code", line ? `${file}:${line}` : file), h("p", cause), h("p.muted", t("plugins.mend")));

function column({ name, breaker, calls, proposed, failures, p50_ms, p95_ms }) {
  const times = [p50_ms, p95_ms].map((ms) => (ms === null ? null : duration(ms)));
  return [
    h("b", named("columns", name)),
    badge(t(`plugins.breakers.${breaker}`), breaker === "open" ? "bad" : "ok"),
    calls,
    proposed,
    failures,
    ...times,
  ];
}
