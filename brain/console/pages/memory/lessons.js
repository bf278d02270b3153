// The lessons of one layer, to search, archive and restore.

import { get, post, request, route } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { ago, dotted, number } from "../../lib/format.js";
import { named, t } from "../../lib/i18n.js";
import { address, amend } from "../../lib/router.js";
import { button, choice, searchBox } from "../../parts/controls.js";
import { badge, toast } from "../../parts/notices.js";
import { empty, loaded, paged } from "../../parts/states.js";

const LAYERS = ["fast", "core", "archive"];
const PAGE = 50;

export default function lessons({ sizes }, changed) {
  let { layer, q = "" } = address().query;
  if (!LAYERS.includes(layer)) layer = "";
  const page = (offset) => get("v1/lessons", { layer, q, limit: PAGE, offset });
  const list = loaded(async () => {
    const first = await page(0);
    if (first.data.length) return paged("ul.rows.lessons", first, page, (lesson) => row(lesson, changed));
    return q
      ? empty("search", t("common.no_match"), t("lessons.no_match"))
      : empty("memory", t("lessons.none"), t(`lessons.none_in.${layer || "use"}`));
  });
  const counts = { "": sizes.fast + sizes.core, ...sizes };
  const tile = (name) => [
    name,
    [
      h("span", t(`layers.${name || "use"}.name`)),
      h("b", number(counts[name])),
      h("small", t(`layers.${name || "use"}.about`)),
    ],
  ];
  return [
    choice(
      "div.layers",
      ["", ...LAYERS].map(tile),
      layer,
      (chosen) => (amend({ layer: (layer = chosen) }), list.reload()),
    ),
    searchBox(t("lessons.search"), q, (words) => (amend({ q: (q = words) }), list.reload())),
    list,
  ];
}

export function provenance({ origin, taught_at }) {
  return dotted(origin.startsWith("file:") ? origin.slice(5) : named("origins", origin), ago(taught_at));
}

function row(lesson, changed) {
  const { id, question, answer, denies, layer, archived_for: reason, expires, rights, wrongs, uses } = lesson;
  const move = (call, done) => async () => {
    await call();
    toast(t(done));
    await changed();
  };
  const action =
    layer === "archive"
      ? button(
          t("lessons.restore"),
          move(() => post(route`v1/lessons/${id}/restore`), "lessons.restored"),
          { icon: "again", look: "small" },
        )
      : button(
          t("lessons.archive"),
          move(() => request("DELETE", route`v1/lessons/${id}`), "lessons.archived"),
          { icon: "archive", look: "quiet", onlyIcon: true },
        );
  return h(
    "li.row",
    h(
      "div.grow",
      h("b", question),
      h("p.lesson", denies && badge(t("lessons.denies"), "bad"), answer),
      h(
        "span.meta",
        dotted(
          provenance(lesson),
          t("lessons.uses", { n: uses }),
          rights + wrongs > 0 && t("lessons.record", { rights, wrongs }),
        ),
      ),
    ),
    expires && badge(t("lessons.provisional"), "warn"),
    reason ? badge(named("archived", reason)) : layer === "core" && badge(t("layers.core.name"), "ok"),
    action,
  );
}
