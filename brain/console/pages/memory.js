// Memory: the lessons in their layers, the contradictions among them, and the health of learning.

import { get, post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { href } from "../lib/router.js";
import { button, form, labelled, submit, tabs } from "../parts/controls.js";
import { modal } from "../parts/dialogs.js";
import { badge, notice, toast } from "../parts/notices.js";
import { heading, loaded } from "../parts/states.js";
import contradictions from "./memory/contradictions.js";
import health from "./memory/health.js";
import lessons from "./memory/lessons.js";

const VIEWS = { lessons, contradictions, health };

export default function memoryPage([name]) {
  const view = Object.hasOwn(VIEWS, name) ? name : "lessons";
  const content = loaded(async () => {
    const status = await get("v1/status");
    const { enabled, memory, benchmark_mode: frozen } = status.switches;
    const waiting = { contradictions: status.sizes.open_contradictions, health: status.warnings.length };
    return [
      tabs("memory", Object.keys(VIEWS), view, (one) => [
        t(`memory.tabs.${one}`),
        waiting[one] > 0 && badge(waiting[one], "warn"),
      ]),
      (frozen || !enabled || !memory) &&
        notice(
          "warn",
          t("memory.off"),
          " ",
          h("a", { href: href(["settings"], { q: "learning." }) }, t("memory.off_link")),
        ),
      await VIEWS[view](status, content.reload),
    ];
  });
  const teach = async () => (await teaching()) && content.reload();
  return h(
    "div.page",
    heading(
      t("nav.memory"),
      t("memory.lead"),
      button(t("memory.teach"), teach, { icon: "plus", look: "primary admin" }),
    ),
    content,
  );
}

function teaching() {
  const question = h("input", { required: true, maxlength: 4000, autofocus: true });
  const answer = h("textarea", { required: true, maxlength: 20_000, rows: 3 });
  return modal("dialog", t("memory.teach"), (close) => {
    async function teach() {
      const { contradictions: opened } = await post("v1/learn_response", {
        question: question.value,
        answer: answer.value,
      });
      close(true);
      toast(t(opened.length ? "memory.taught_against" : "memory.taught"), opened.length ? "warn" : "ok");
    }
    return form(
      "form.stack",
      teach,
      labelled(t("ask.question"), question),
      labelled(t("memory.answer"), answer),
      h("div.actions", submit(t("feedback.teach"))),
    );
  });
}
