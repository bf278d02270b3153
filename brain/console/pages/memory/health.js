// The health of learning: its figures, its warnings, and how well confidence matches the verdicts.

import { post } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { number, percent } from "../../lib/format.js";
import { entry, named, t } from "../../lib/i18n.js";
import { href } from "../../lib/router.js";
import { meter } from "../../parts/charts.js";
import { button, linkButton } from "../../parts/controls.js";
import { badge, notice, toast } from "../../parts/notices.js";
import { card } from "../../parts/states.js";

const FIGURES = { update_rate: number, consolidation_rate: percent, retrieval_margin: number, tool_entropy: number };

export default function health({ health: figures, warnings, switches }, changed) {
  const figure = ([name, written]) =>
    h(
      "div.card",
      h("span", t(`health.${name}.name`)),
      h("b", figures[name] === null ? "—" : written(figures[name])),
      h("small", t(`health.${name}.about`)),
    );
  const sleep = async () => {
    await post("v1/sleep");
    toast(t("health.slept"));
    await changed();
  };
  return [
    warnings.length ? warnings.map(warning) : notice("ok", t("health.sound")),
    h("div.figures", Object.entries(FIGURES).map(figure)),
    card(t("health.calibration"), calibration(figures.calibration)),
    card(
      t("health.switches"),
      h(
        "span.chips",
        Object.entries(switches).map(([name, isOn]) =>
          badge(`${named("switches", name)} · ${t(isOn ? "common.on" : "common.off")}`, isOn ? "ok" : undefined),
        ),
      ),
      h("p.muted", t("health.sleep_about")),
      h(
        "div.actions",
        button(t("health.sleep"), sleep, { icon: "moon" }),
        linkButton(t("memory.off_link"), href(["settings"], { q: "learning." }), { look: "quiet" }),
      ),
    ),
  ];
}

function warning({ kind, message, remedy }) {
  return notice(
    "warn",
    h("b", named("health.warnings", kind)),
    h("p", message),
    h("p.muted", entry(`health.remedies.${kind}`) ?? remedy),
  );
}

function calibration({ error, bins }) {
  if (!bins.length) return h("p.muted", t("health.no_verdicts"));
  const band = ({ confidence, right, count }) =>
    h(
      "div.gauge",
      h("span", t("health.said", { share: percent(confidence) }), h("small", t("health.verdicts", { n: count }))),
      meter(right, "info", confidence),
      h("span.reading", h("b", t("health.were_right", { share: percent(right) }))),
    );
  return [h("p.muted", t("health.calibration_about", { error: percent(error) })), h("div.gauges", bins.map(band))];
}
