// What is asked most and not known, each with a box to teach its answer.

import { get, post } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { href } from "../../lib/router.js";
import { linkButton } from "../../parts/controls.js";
import { teachingForm } from "../../parts/feedback.js";
import { badge, chips, notice } from "../../parts/notices.js";
import { empty, loaded } from "../../parts/states.js";

export default function gaps() {
  return loaded(async () => {
    const { data } = await get("v1/gaps");
    return data.length
      ? [h("p.muted", t("gaps.lead")), data.map(gap)]
      : empty("check", t("gaps.none"), t("gaps.none_advice"));
  });
}

function gap({ asked, missing, questions: [question, ...others] }) {
  // Only the wording that is shown is taught: the others lack the same words, but may well ask something else.
  const box = teachingForm(async (answer) => {
    await post("v1/learn_response", { question, answer });
    box.replaceWith(
      notice("ok", h("p", answer), linkButton(t("gaps.try"), href(["ask"], { q: question }), { look: "small" })),
    );
  });
  return h(
    "section.card.gap",
    h("header", h("h2", question), badge(t("gaps.asked", { n: asked }), asked > 1 ? "info" : undefined)),
    missing.length > 0 && h("p.muted", t("answer.gaps"), " ", chips(missing, "warn")),
    others.length > 0 &&
      h(
        "p.muted",
        t("gaps.also"),
        " ",
        others.slice(0, 3).map((other) => h("q", other)),
      ),
    box,
  );
}
