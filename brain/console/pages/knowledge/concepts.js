// The concept graph around a term: what leads to it on the left, and what it leads to on the right.

import { get } from "../../lib/api.js";
import { fill, h, svg } from "../../lib/dom.js";
import { dotted, place } from "../../lib/format.js";
import { named, t } from "../../lib/i18n.js";
import { language } from "../../lib/preferences.js";
import { amend, href } from "../../lib/router.js";
import { choice, linkButton, searchBox } from "../../parts/controls.js";
import { notice } from "../../parts/notices.js";
import { empty, loaded } from "../../parts/states.js";

const around = (term) => href(["knowledge", "concepts"], { q: term });

export default function concepts({ q = "", depth = "1" }) {
  const view = loaded(async () => {
    const graph = translated(await get("v1/concepts", { q, depth, language: language() }));
    const suggested = graph.suggestions.map((name) => linkButton(name, around(name), { look: "small" }));
    if (!graph.edges.length)
      return empty(
        "graph",
        t(q ? "concepts.none" : "concepts.prompt"),
        t(q ? "concepts.none_advice" : "concepts.prompt_advice"),
        ...suggested,
      );
    const drawn = attached(graph);
    const relations = [...new Set(drawn.edges.map((edge) => edge.relation))];
    return [
      h("figure.card", h("figcaption.relations", relations.map(relation)), drawing(drawn)),
      graph.truncated && notice("info", t("concepts.truncated")),
      h("ul.rows", graph.edges.map(statement)),
    ];
  });
  const depths = ["1", "2"].map((n) => [n, t("concepts.depth", { n: Number(n) })]);
  return [
    h(
      "div.toolbar",
      searchBox(t("concepts.label"), q, (words) => (amend({ q: (q = words) }), view.reload())),
      choice("div.segments", depths, depth, (chosen) => (amend({ depth: (depth = chosen) }), view.reload())),
    ),
    view,
  ];
}

/** With its concepts named in the console's language, and with `term`, the node that is the very thing asked for. */
function translated({ concept, nodes, edges, ...rest }) {
  const isAsked = (name) => name.toLowerCase() === concept.toLowerCase();
  const isOurs = (name) => /\p{Script=Han}/u.test(name) === (language() === "zh");
  const label = ({ id, names }) => names.find(isAsked) ?? (isOurs(id) ? id : (names.find(isOurs) ?? id));
  const labels = new Map(nodes.map((node) => [node.id, label(node)]));
  return {
    ...rest,
    term: [...labels.values()].find(isAsked),
    nodes: nodes.map((node) => ({ ...node, id: labels.get(node.id) })),
    edges: edges.map((edge) => ({ ...edge, source: labels.get(edge.source), target: labels.get(edge.target) })),
  };
}

/** Statements about phrases that merely have the term in them would bury it, so they are drawn only in its absence. */
function attached({ term, nodes, edges }) {
  if (!term) return { nodes, edges };
  const reached = new Set([term]);
  const touching = edges.filter(
    ({ source, target }) => (reached.has(source) || reached.has(target)) && reached.add(source).add(target),
  );
  return { term, nodes: [{ id: term, distance: 0 }], edges: touching };
}

const relation = (name) => h("span.relation", { "data-relation": name }, named("relations", name));

function statement({ source, relation: name, target, declared, document, title, quote, location }) {
  const from = declared
    ? h("span.meta", t("concepts.declared"))
    : h("a.meta", { href: href(["knowledge", "documents", document], { quote }) }, dotted(title, place(location)));
  return h(
    "li.row",
    h("div.grow", h("div.statement", h("b", source), relation(name), h("b", target)), !declared && h("p.muted", quote)),
    from,
  );
}

/** The nodes in columns, by their distance from the term, which is negative on the side that leads to it. */
function columnsOf({ nodes, edges }) {
  const column = new Map(nodes.filter((node) => !node.distance).map((node) => [node.id, 0]));
  for (const { source, target } of edges) {
    const [near, far] = column.has(source) ? [source, target] : [target, source];
    if (!column.has(near)) column.set(near, 0);
    const from = column.get(near);
    if (!column.has(far)) column.set(far, from + (Math.sign(from) || (far === source ? -1 : 1)));
  }
  const places = [...new Set(column.values())].sort((one, other) => one - other);
  return places.map((at) => ({ at, ids: [...column.keys()].filter((id) => column.get(id) === at) }));
}

function drawing(graph) {
  const boxes = new Map();
  const node = (id, at) =>
    boxes
      .set(id, h("a.node", { href: around(id), title: id, class: !at && (id === graph.term ? "centre" : "akin") }, id))
      .get(id);
  const lines = svg("svg", { "aria-hidden": true });
  const area = h(
    "div.graph",
    lines,
    columnsOf(graph).map(({ at, ids }) =>
      h(
        "div.nodes",
        ids.map((id) => node(id, at)),
      ),
    ),
  );
  const draw = () =>
    fill(
      lines,
      graph.edges.map((edge) => arrow(boxes.get(edge.source), boxes.get(edge.target), edge.relation)),
    );
  const frame = h("div.graph-window", area);
  new ResizeObserver(() => {
    const middle = area.querySelector(".centre, .akin");
    frame.scrollLeft = middle.offsetLeft + (middle.offsetWidth - frame.clientWidth) / 2;
    draw();
  }).observe(area);
  return frame;
}

function arrow(source, target, name) {
  const way = source.parentNode === target.parentNode ? 0 : Math.sign(target.offsetLeft - source.offsetLeft);
  const end = (box, onRight) => [
    box.offsetLeft + (onRight ? box.offsetWidth + 2 : -2),
    box.offsetTop + box.offsetHeight / 2,
  ];
  const [[x1, y1], [x2, y2]] = [end(source, way >= 0), end(target, way <= 0)];
  const bend = way ? (x2 - x1) / 2 : 36;
  const barb = way > 0 ? -6 : 6;
  const d = `M${x1} ${y1}C${x1 + bend} ${y1} ${x2 + (way ? -bend : bend)} ${y2} ${x2} ${y2}m${barb} -4L${x2} ${y2}l${barb} 4`;
  return svg("path", { d, "data-relation": name });
}
