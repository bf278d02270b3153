// Right, wrong and correct-it: the buttons by which an answer teaches.

import { post } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { button, form, submit } from "./controls.js";

/** A box for the right answer, which `teach` is given. */
export function teachingForm(teach, ...more) {
  const text = h("textarea", {
    rows: 1,
    required: true,
    maxlength: 20_000,
    placeholder: t("feedback.answer"),
    "aria-label": t("feedback.answer"),
  });
  return form("form.teaching", () => teach(text.value), text, h("div.actions", submit(t("feedback.teach")), more));
}

/** The buttons, and the place where their form opens. The verdict is noted in `turn`, and `changed` is called. */
export function feedback(turn, { changed, askAgain }) {
  const { trace_id, status, understood } = turn.answer;
  const buttons = h("div.verdict.admin", { tabindex: -1 });
  const drawer = h("div.drawer");

  async function judge(verdict, correction) {
    // Only the first verdict on an answer counts, so a correction after it is taught as a lesson.
    if (turn.verdict) await post("v1/learn_response", { question: understood ?? turn.question, answer: correction });
    else await post("v1/feedback", { trace_id, right: verdict === "right", correction });
    turn.verdict = verdict;
    changed();
    draw();
    buttons.focus();
  }

  function openForm() {
    fill(
      drawer,
      teachingForm(
        (text) => judge("corrected", text),
        button(t("common.cancel"), () => (draw(), buttons.focus()), { look: "quiet" }),
      ),
    );
    drawer.querySelector("textarea").focus();
  }

  function draw() {
    const look = "quiet small";
    const correct = button(t(status === "answered" ? "feedback.correct" : "feedback.supply"), openForm, {
      icon: "edit",
      look,
    });
    const mayJudge = status === "answered" && !turn.verdict;
    fill(drawer);
    fill(
      buttons,
      turn.verdict && h("span.noted", icon("check"), t(`feedback.noted.${turn.verdict}`)),
      mayJudge && button(t("feedback.right"), () => judge("right"), { icon: "check", look }),
      mayJudge && button(t("feedback.wrong"), () => judge("wrong"), { icon: "close", look }),
      (!turn.verdict || turn.verdict === "wrong") && correct,
      turn.verdict === "corrected" && button(t("feedback.ask_again"), askAgain, { icon: "again", look }),
    );
  }

  draw();
  return { buttons, drawer };
}
