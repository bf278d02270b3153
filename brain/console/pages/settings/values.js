// Every setting, in its section. An edit is checked, saved and applied as soon as it is made.

import { post } from "../../lib/api.js";
import { fill, h } from "../../lib/dom.js";
import { entry, named, t } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { amend } from "../../lib/router.js";
import { loadSettings, same } from "../../lib/schema.js";
import { button, choice, searchBox } from "../../parts/controls.js";
import { editor } from "../../parts/editors.js";
import { badge } from "../../parts/notices.js";
import { empty, loaded } from "../../parts/states.js";

const LONGEST_DEFAULT = 48; // characters that are shown

let saving = Promise.resolve(); // edits reach the server in the order in which they were made

const isChanged = ({ shape, value }) => "default" in shape && value !== undefined && !same(value, shape.default);
const sectionOf = ({ path }) =>
  path.length === 1 ? "general" : path[0] === "columns" ? `columns.${path[1]}` : path[0];
const titleOf = (section) =>
  section.startsWith("columns.")
    ? t("why.column", { name: named("columns", section.slice(8)) })
    : named("sections", section);

export default function values({ q = "" }) {
  return loaded(async () => {
    const settings = await loadSettings();
    const rows = new Map(settings.map((setting) => [setting, row(setting)]));
    const sections = h("div.stack.sections");
    let onlyChanged = false;

    function draw() {
      const words = q.toLowerCase().split(/\s+/);
      const about = (setting) => `${setting.name} ${setting.help} ${titleOf(sectionOf(setting))}`.toLowerCase();
      const found = settings.filter(
        (setting) => words.every((word) => about(setting).includes(word)) && (!onlyChanged || isChanged(setting)),
      );
      const names = [...new Set(found.map(sectionOf))].sort(
        (one, other) => (one === "general") - (other === "general"),
      );
      const open = (at) => Boolean(q || onlyChanged || at === 0);
      const drawn = names.map((name, at) =>
        section(
          name,
          found.filter((setting) => sectionOf(setting) === name),
          open(at),
        ),
      );
      fill(
        sections,
        drawn.length
          ? drawn
          : empty("settings", t("common.no_match"), t(q ? "settings.no_match" : "settings.none_changed")),
      );
    }

    function section(name, own, open) {
      const changed = own.filter(isChanged).length;
      return h(
        "details.card.section",
        { open },
        h(
          "summary",
          h("div.grow", h("h2", titleOf(name)), h("p.muted", entry("section_leads")[name])),
          changed > 0 && badge(t("settings.changed", { n: changed }), "info"),
          h("code.roomy", name === "general" ? "" : name),
        ),
        own.map((setting) => rows.get(setting)),
      );
    }

    draw();
    const filters = [
      [false, t("settings.all")],
      [true, t("settings.only_changed")],
    ];
    return [
      h(
        "div.toolbar",
        searchBox(t("settings.search"), q, (words) => (amend({ q: (q = words) }), draw())),
        choice("div.segments", filters, false, (chosen) => ((onlyChanged = chosen), draw())),
      ),
      sections,
    ];
  });
}

function row(setting) {
  const { name, path, shape, help } = setting;
  const isSecret = shape.readOnly && setting.value === undefined;
  const { control, read, write } = editor(setting);
  const state = h("p.remark", { role: "status" });
  const reset = button(t("settings.reset"), () => (write(shape.default), save()), {
    icon: "again",
    look: "quiet small",
  });
  const say = (tone, text) => {
    state.dataset.tone = tone;
    control.ariaInvalid = tone === "bad";
    reset.hidden = Boolean(shape.readOnly) || !isChanged(setting);
    fill(state, text);
  };

  async function save() {
    try {
      const value = read();
      await (saving = saving.catch(() => {}).then(() => post("v1/config", { [name]: value })));
      setting.value = value;
      say("ok", t("settings.saved"));
    } catch (error) {
      if (control.type === "checkbox") write(setting.value);
      say("bad", t("settings.not_saved", { cause: error.status === 0 ? t("errors.unreachable") : error.message }));
    }
  }

  const usual = "default" in shape && !isSecret ? JSON.stringify(shape.default) : "";
  const variable = shape["x-reason"]?.match(/BRAIN_\w+/)?.[0];
  control.id = `setting-${name}`;
  control.addEventListener("change", save);
  say("", "");
  return h(
    "div.setting",
    h(
      "div",
      h(
        "label",
        { for: control.id },
        h("code", path.slice(path[0] === "columns" ? 2 : Number(path.length > 1)).join(".")),
      ),
      h("p.help", help),
      h(
        "p.meta",
        usual && usual.length <= LONGEST_DEFAULT && h("span", t("settings.default"), " ", h("code", usual)),
        shape.readOnly &&
          h("span", icon("lock"), variable ? t("settings.by_variable", { variable }) : t("settings.file_only")),
      ),
    ),
    h("div.control", reset, isSecret ? h("span.muted", t("settings.secret")) : control),
    state,
  );
}
