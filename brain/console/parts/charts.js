// A line chart, a bar chart and a meter.

import { fill, h, svg } from "../lib/dom.js";
import { number } from "../lib/format.js";

const HEIGHT = 260;
const MARGIN = { top: 12, right: 20, bottom: 28 };
const LETTER = 6.6; // pixels, of an axis label

export const share = (part) => `${100 * Math.min(1, Math.max(0, part || 0))}%`;

/** A bar filled to `part`, with a tick at any `threshold`. */
export function meter(part, tone, threshold) {
  const tick = threshold !== undefined && h("b", { style: { left: share(threshold) } });
  return h("span.meter", { "data-tone": tone, "aria-hidden": true }, h("i", { style: { width: share(part) } }), tick);
}

/** `rows` are pairs of a label and a number, which may be negative. */
export function barChart(rows, title) {
  const low = Math.min(0, ...rows.map(([, value]) => value));
  const span = Math.max(0, ...rows.map(([, value]) => value)) - low;
  const bar = (value) =>
    h("i", {
      style: { "margin-left": share((Math.min(0, value) - low) / span), width: share(Math.abs(value) / span) },
    });
  const row = ([label, value]) => [h("span", { title: label }, label), h("div", bar(value)), h("b", number(value))];
  return h("figure.chart", h("figcaption", title), h("div.bars", { role: "img", "aria-label": title }, rows.map(row)));
}

/** `points` are pairs, with null where the line breaks. With `names`, x counts through them. `mark` is a point to show. */
export function lineChart(points, { xTitle, yTitle, names, mark }) {
  const known = points.filter(([, y]) => y !== null);
  const readout = h("output");
  const area = h("div.plot", { role: "img", "aria-label": `${yTitle} / ${xTitle}` });
  const xText = (x) => (names ? names[x] : number(x));

  function draw(width) {
    const yTicks = ticks(...extent(known.map(([, y]) => y)), 4);
    const left = 14 + LETTER * Math.max(...yTicks.map((y) => number(y).length));
    const [first, last] = extent(points.map(([x]) => x));
    const toX = scale(first, last, left, width - MARGIN.right);
    const toY = scale(yTicks[0], yTicks.at(-1), HEIGHT - MARGIN.bottom, MARGIN.top);
    const room = Math.max(2, Math.floor(width / 110));
    const xTicks = names
      ? points.map(([x]) => x).filter((x) => x % Math.ceil(points.length / room) === 0)
      : ticks(first, last, room).filter((x) => first <= x && x <= last);
    const line = points.map(([x, y], at) =>
      y === null ? "" : `${points[at - 1]?.[1] == null ? "M" : "L"}${toX(x)} ${toY(y)}h0`,
    );
    const dot = svg("circle.dot", { r: 5 });
    const point = ([x, y]) => {
      dot.setAttribute("transform", `translate(${toX(x)} ${toY(y)})`);
      fill(readout, `${xText(x)} → `, h("b", number(y)));
    };
    const rest = () => point(mark && first <= mark[0] && mark[0] <= last ? mark : known.at(-1));
    const follow = (event) => {
      const distance = ([x]) => Math.abs(toX(x) - event.clientX + area.getBoundingClientRect().left);
      point(known.reduce((nearest, one) => (distance(one) < distance(nearest) ? one : nearest)));
    };
    rest();
    return svg(
      "svg",
      { width, height: HEIGHT, onpointermove: follow, onpointerleave: rest },
      yTicks.map((y) => [
        svg("path.rule", { d: `M${left} ${toY(y)}H${width - MARGIN.right}` }),
        svg("text", { x: left - 8, y: toY(y) + 4, "text-anchor": "end" }, number(y)),
      ]),
      xTicks.map((x) => svg("text", { x: toX(x), y: HEIGHT - 8, "text-anchor": "middle" }, xText(x))),
      svg("path.line", { d: line.join("") }),
      dot,
    );
  }

  new ResizeObserver(() => area.clientWidth && fill(area, draw(area.clientWidth))).observe(area);
  return h("figure.chart", h("figcaption", h("span", yTitle), readout), area, h("div.axis-title", xTitle));
}

const scale = (from, to, start, end) => (value) => start + ((value - from) / (to - from)) * (end - start);

/** The least and the greatest, parted if they are as good as equal. */
function extent(values) {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const pad = high - low > Math.abs(high) * 1e-9 ? 0 : Math.abs(high) / 2 || 1;
  return [low - pad, high + pad];
}

/** About `count` round numbers that enclose the range. */
function ticks(low, high, count) {
  const rough = (high - low) / count;
  const step = [1, 2, 5, 10]
    .map((factor) => factor * 10 ** Math.floor(Math.log10(rough)))
    .find((size) => size >= rough * 0.75);
  const [first, last] = [Math.floor(low / step + 1e-9), Math.ceil(high / step - 1e-9)];
  return Array.from({ length: last - first + 1 }, (_, at) => Number(((first + at) * step).toPrecision(12)));
}
