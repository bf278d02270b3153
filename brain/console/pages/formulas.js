// Formulas: the packs to browse, or one formula as a form.

import { get } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { typeset } from "../lib/latex.js";
import { language } from "../lib/preferences.js";
import { amend, href } from "../lib/router.js";
import { choice, linkButton, searchBox } from "../parts/controls.js";
import { back, empty, heading, loaded } from "../parts/states.js";
import { calculator } from "./formulas/calculator.js";

const SAMPLE = 8; // formulas of each pack, while all packs are shown

let browsed = {}; // where the link back from a formula leads

const find = (q) => get("v1/formulas", { q, language: language() });

export default function formulasPage([id], query) {
  return id
    ? h(
        "div.page",
        back(t("formulas.all"), href(["formulas"], browsed)),
        loaded(() => one(id)),
      )
    : gallery(query);
}

async function one(id) {
  const { data, packs } = await find(id);
  const formula = data.find((found) => found.id === id);
  if (!formula) return empty("formulas", t("errors.gone"), t("formulas.gone_advice"));
  const example =
    formula.example && linkButton(t("formulas.in_words"), href(["ask"], { q: formula.example }), { icon: "ask" });
  return [heading(formula.name, packs.find((pack) => pack.id === formula.pack).name, example), calculator(formula)];
}

function gallery({ q = "", pack = "" }) {
  const change = (changes) => amend((browsed = { ...browsed, ...changes }));
  browsed = { q, pack };
  const view = loaded(async () => {
    const { data, packs } = await find(browsed.q);
    if (!data.length) return empty("formulas", t("common.no_match"), t("formulas.none_advice"));
    const groups = packs
      .map((one) => ({ ...one, formulas: data.filter((formula) => formula.pack === one.id) }))
      .filter((one) => one.formulas.length);
    groups.sort((one, other) => other.formulas.length - one.formulas.length);
    const shelves = h("div.stack");
    const show = (chosen) =>
      fill(
        shelves,
        groups.filter((group) => !chosen || group.id === chosen).map((group) => shelf(group, chosen || browsed.q)),
      );
    const options = [{ id: "", name: t("formulas.every_pack"), formulas: data }, ...groups].map(
      ({ id, name, formulas }) => [id, [name, h("small", formulas.length)]],
    );
    const chosen = groups.some((group) => group.id === browsed.pack) ? browsed.pack : "";
    show(chosen);
    return [choice("div.filters", options, chosen, (pack) => (change({ pack }), show(pack))), shelves];
  });
  return h(
    "div.page",
    heading(t("nav.formulas"), t("formulas.lead")),
    searchBox(t("formulas.search"), q, (q) => (change({ q }), view.reload())),
    view,
  );
}

function shelf({ id, name, formulas }, whole) {
  const tile = (formula) =>
    h(
      "a.card.formula",
      { href: href(["formulas", formula.id]) },
      h("b", formula.name),
      h("div", typeset(formula.latex)),
    );
  const shown = whole ? formulas : formulas.slice(0, SAMPLE);
  const rest =
    shown.length < formulas.length &&
    linkButton(t("formulas.see_all", { n: formulas.length }), href(["formulas"], { pack: id }), {
      look: "quiet small",
    });
  return h("section.shelf", h("header", h("h2", name), rest), h("div.tiles", shown.map(tile)));
}
