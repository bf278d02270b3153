// Asking a traced question again, under edited settings, and seeing the difference before they are saved.

import { post, route } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { percent } from "../lib/format.js";
import { named, t } from "../lib/i18n.js";
import { same } from "../lib/schema.js";
import { statusBadge } from "./answer.js";
import { button, form, select, submit } from "./controls.js";
import { editor } from "./editors.js";
import { shown } from "./facts.js";
import { notice, toast } from "./notices.js";
import { card } from "./states.js";
import { table } from "./tables.js";

const IN_SUMMARY = ["status", "answer", "confidence"];

/** `first` names the settings to offer at once. `replayed` is given each replay's result. */
export function replayPanel(trace, settings, first, replayed) {
  const editable = new Map(
    settings.filter((setting) => !setting.shape.readOnly).map((setting) => [setting.name, setting]),
  );
  const editors = new Map();
  const fields = h("div.trial-fields");
  const outcome = h("div.stack");
  const more = select([["", t("replay.add")], ...[...editable.keys()].map((name) => [name, name])], "", {
    "aria-label": t("replay.add"),
    hidden: !editable.size,
    onchange: () => (add(more.value)?.focus(), (more.value = "")),
  });

  function add(name) {
    if (editable.has(name) && !editors.has(name)) {
      editors.set(name, editor(editable.get(name)));
      fields.append(
        h(
          "label",
          { title: editable.get(name).help },
          h(
            "code",
            name.split(/(?<=\.)/).map((part) => [part, h("wbr")]),
          ),
          editors.get(name).control,
        ),
      );
    }
    return editors.get(name)?.control;
  }

  function edits() {
    const changed = {};
    for (const [name, { read, control }] of editors) {
      try {
        if (!same(read(), editable.get(name).value)) changed[name] = read();
      } catch (error) {
        control.focus();
        fill(outcome, notice("bad", `${name}: ${error.message}`));
        return null;
      }
    }
    return changed;
  }

  async function replay() {
    const changed = edits();
    if (!changed) return;
    const result = await post(route`v1/traces/${trace.id}/replay`, changed);
    const isTrial = Object.keys(changed).length > 0;
    fill(
      outcome,
      notice(result.identical ? "ok" : "info", t(result.identical ? "replay.identical" : "replay.differs")),
      isTrial && button(t("replay.save"), () => save(changed), { icon: "check" }),
    );
    replayed(result);
  }

  async function save(changed) {
    await post("v1/config", changed);
    for (const name in changed) editable.get(name).value = changed[name];
    fill(outcome);
    toast(t("replay.saved"));
  }

  first.forEach(add);
  // What is saved must be what was tried, so an edit takes the offer away.
  fields.addEventListener("input", () => fill(outcome));
  return card(
    t("replay.title"),
    h("p.muted", t("replay.lead")),
    form("form.stack", replay, fields, more, submit(t("replay.run"), { icon: "again" })),
    outcome,
  );
}

/** The answer then and now, and what has changed between. */
export function difference(then, { answer: now, differences, changes, identical }) {
  const side = (title, { status, answer, confidence }) =>
    h("div", h("header", h("h3", title), statusBadge(status), h("span.muted", percent(confidence))), h("p", answer));
  const others = Object.entries(differences).filter(([field]) => !IN_SUMMARY.includes(field));
  const rows = others.map(([field, { then, now }]) => [named("fields", field), shown(then), shown(now)]);
  return card(
    t(identical ? "replay.identical" : "replay.differs"),
    !identical && h("div.then-and-now", side(t("replay.then"), then), side(t("replay.now"), now)),
    changes.length > 0
      ? h(
          "section.part",
          h("h3", t("replay.changes")),
          h(
            "ul.plain",
            changes.map((change) => h("li", h("code", change))),
          ),
        )
      : h("p.muted", t("replay.no_changes")),
    rows.length > 0 &&
      h(
        "details.more",
        h("summary", t("replay.other_fields", { n: rows.length })),
        table(["", t("replay.then"), t("replay.now")], rows),
      ),
  );
}
