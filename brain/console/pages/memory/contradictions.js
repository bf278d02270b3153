// Pairs of lessons that disagree, for a person to judge.

import { get, post, route } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { dotted } from "../../lib/format.js";
import { t } from "../../lib/i18n.js";
import { button } from "../../parts/controls.js";
import { toast } from "../../parts/notices.js";
import { empty } from "../../parts/states.js";
import { provenance } from "./lessons.js";

export default async function contradictions(_, changed) {
  const open = (await get("v1/contradictions")).data.filter(({ state }) => state === "open");
  if (!open.length) return empty("scales", t("contradictions.none"), t("contradictions.none_advice"));
  return [h("p.muted", t("contradictions.lead")), open.map((pair) => dispute(pair, changed))];
}

function dispute(pair, changed) {
  const rule = (winner) => async () => {
    await post(route`v1/contradictions/${pair.id}`, { winner });
    toast(t("contradictions.settled"));
    await changed();
  };
  const side = (which) =>
    h(
      "div",
      h("span.muted", pair[which].question),
      h("p.said", pair[which].answer),
      h(
        "span.meta",
        dotted(
          provenance(pair[which]),
          t("lessons.record", { rights: pair[`${which}_rights`], wrongs: pair[`${which}_wrongs`] }),
        ),
      ),
      button(t("contradictions.keep"), rule(which), { icon: "check" }),
    );
  return h(
    "section.card.dispute",
    h("div.sides", side("first"), side("second")),
    button(t("contradictions.both"), rule("both"), { look: "quiet" }),
  );
}
