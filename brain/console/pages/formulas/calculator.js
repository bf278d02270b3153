// One formula as a form. It solves for the field that is left empty, and plots that against one of the others.

import { post, route } from "../../lib/api.js";
import { debounced, h } from "../../lib/dom.js";
import { dotted, number } from "../../lib/format.js";
import { t } from "../../lib/i18n.js";
import { typeset } from "../../lib/latex.js";
import { language } from "../../lib/preferences.js";
import { section } from "../../parts/answer.js";
import { lineChart } from "../../parts/charts.js";
import { button, labelled, select } from "../../parts/controls.js";
import { notice } from "../../parts/notices.js";
import { card, empty, loaded } from "../../parts/states.js";

const NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;
const THOUSANDS = /^[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/;

/** NaN for anything but a plain number. A decimal comma is refused, not guessed at. */
function parsed(text) {
  const plain = text
    .trim()
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .replace("。", ".")
    .replace("−", "-");
  const bare = THOUSANDS.test(plain) ? plain.replaceAll(",", "") : plain;
  return NUMBER.test(bare) && Number.isFinite(Number(bare)) ? Number(bare) : NaN;
}

class Field {
  constructor(quantity) {
    Object.assign(this, quantity);
    const usual = this.default === null ? "" : String(Number(this.default.toPrecision(10)));
    this.input = h("input", { value: usual, name: this.id, autocomplete: "off" });
    this.menu =
      this.units.length > 1 &&
      select(
        this.units.map(({ name, symbol }) => [name, symbol]),
        this.units[0].name,
        { "aria-label": t("formulas.unit_of", { name: this.name }) },
      );
    this.element = h(
      "div.quantity",
      h("label", h("span", typeset(this.latex), this.name), this.input),
      this.menu || h("span.unit", this.symbol),
    );
    this.usual = usual;
    this.mark();
  }

  get unit() {
    return this.units[this.menu ? this.menu.selectedIndex : 0];
  }

  get symbol() {
    return this.unit.symbol.replace("¤", t("formulas.money"));
  }

  get title() {
    return this.symbol ? `${this.name} (${this.symbol})` : this.name;
  }

  get isEmpty() {
    return !this.input.value.trim();
  }

  get value() {
    return this.many
      ? this.input.value
          .trim()
          .split(/[\s,，、;；]+/)
          .filter(Boolean)
          .map(parsed)
      : parsed(this.input.value);
  }

  get isBad() {
    return !this.isEmpty && [this.value].flat().some(Number.isNaN);
  }

  /** Show a result in it, or with none, whether what it holds is a number. */
  mark(result) {
    this.element.classList.toggle("solved", result !== undefined);
    this.input.ariaInvalid = this.isBad;
    this.input.placeholder = result === undefined ? (this.many ? t("formulas.several") : "") : number(result, 6);
  }
}

export function calculator(formula) {
  const fields = formula.quantities.filter((quantity) => !quantity.constant).map((quantity) => new Field(quantity));
  const constants = formula.quantities.filter((quantity) => quantity.constant);
  const call = (verb, body) => post(route`v1/formulas/${formula.id}/` + verb, body);
  let plotted; // the input that was last plotted against

  const outcome = loaded(async () => {
    for (const field of fields) field.mark();
    const [bad, blank] = [fields.find((field) => field.isBad), fields.filter((field) => field.isEmpty)];
    if (bad) return notice("bad", t("formulas.not_a_number", { name: bad.name }));
    if (!blank.length) return empty("formulas", t("formulas.all_filled"), t("formulas.all_filled_advice"));
    if (blank.length > 1)
      return empty("formulas", t("formulas.to_fill", { n: blank.length - 1 }), t("formulas.to_fill_advice"));
    const [unknown] = blank;
    if (!unknown.solvable) return notice("warn", t("formulas.unsolvable", { name: unknown.name }));
    const given = fields.filter((field) => field !== unknown);
    const asked = {
      values: Object.fromEntries(given.map((field) => [field.id, field.value])),
      units: Object.fromEntries(fields.map((field) => [field.id, field.unit.name])),
      language: language(),
    };
    const typed = state();
    const result = await call("solve", asked).catch((error) => (error.status === 400 ? error : Promise.reject(error)));
    if (result instanceof Error) return notice("warn", result.message);
    if (typed === state()) unknown.mark(result.number);
    const inputs = given.filter((field) => !field.many);
    return [
      card(null, h("output.said.short", result.answer), h("div.display", result.latex.map(typeset))),
      inputs.length > 0 && plot(inputs, unknown, result, asked),
    ];
  });

  function plot(inputs, unknown, result, asked) {
    plotted = inputs.includes(plotted) ? plotted : inputs[0];
    const [from, to] = [h("input", { name: "from" }), h("input", { name: "to" })];
    const recentre = () => {
      const ends = plotted.value ? [plotted.value / 4, plotted.value * 2].sort((one, other) => one - other) : [0, 10];
      [from.value, to.value] = ends.map((end) => Number(end.toPrecision(3)));
    };
    const choose = (event) => ((plotted = inputs[event.target.selectedIndex]), recentre(), chart.reload());
    recentre();
    const chart = loaded(async () => {
      const [start, stop] = [parsed(from.value), parsed(to.value)];
      if (!(start < stop)) return notice("warn", t("formulas.bad_range"));
      const { points } = await call("sweep", { ...asked, over: plotted.id, start, stop });
      if (points.every(([, y]) => y === null)) return notice("warn", t("formulas.no_points"));
      return lineChart(points, { xTitle: plotted.title, yTitle: unknown.title, mark: [plotted.value, result.number] });
    });
    for (const end of [from, to]) end.addEventListener("input", debounced(chart.reload));
    const against = select(
      inputs.map((field) => [field.id, field.name]),
      plotted.id,
      { onchange: choose },
    );
    return card(
      null,
      h(
        "div.range",
        labelled(t("formulas.against"), against),
        labelled(t("formulas.from"), from),
        labelled(t("formulas.to"), to),
      ),
      chart,
    );
  }

  const state = () => fields.map((field) => `${field.input.value} ${field.unit.name}`).join();
  const clear = () => {
    for (const field of fields) [field.input.value, (field.menu || {}).selectedIndex] = [field.usual, 0];
    return outcome.reload();
  };
  const constant = ({ name, default: value, units: [{ symbol }] }) =>
    h("li", `${name} = ${number(value, 6)} ${symbol}`);
  fields[0].input.dataset.primary = "";
  return h(
    "div.calculator",
    card(
      null,
      h("div.display.equation", typeset(formula.latex)),
      h(
        "div.quantities",
        { oninput: debounced(outcome.reload) },
        fields.map((field) => field.element),
      ),
      h("div.actions", button(t("formulas.clear"), clear, { icon: "again", look: "quiet small" })),
      section(t("formulas.constants"), constants, (all) => h("ul.plain", all.map(constant))),
      section(t("formulas.holds"), [formula.holds, ...formula.requires].filter(Boolean), (all) =>
        h("p", dotted(...all)),
      ),
      formula.source && h("p.meta", t("formulas.source", { source: formula.source })),
    ),
    outcome,
  );
}
