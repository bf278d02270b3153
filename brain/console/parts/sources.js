// What an answer rests on: each quote, marked among the passages around it.

import { get } from "../lib/api.js";
import { fill, h, marked } from "../lib/dom.js";
import { dotted, place } from "../lib/format.js";
import { t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { href } from "../lib/router.js";
import { linkButton } from "./controls.js";
import { downloadButton, pageButton } from "./original.js";

const LONGEST_QUOTE = 600; // code points that go into a request
const AROUND = 140; // code points of context on either side

/** The first `open` of them begin unfolded. */
export function sources(list, { column, open = 0 }) {
  const draw = (one, at) => {
    if (one.document.startsWith("memory:"))
      return brief("memory", t("sources.lesson"), one.title, href(["memory"], { q: one.title }));
    if (column === "formula")
      return brief("formulas", one.title, one.quote, href(["formulas"], { pack: one.document, q: one.title }));
    if (column === "data")
      return brief(
        "table",
        one.title,
        one.title !== one.document && one.document,
        href(["knowledge"], { q: one.document }),
      );
    return source(one, at + 1, at < open);
  };
  return h("div.sources", list.map(draw));
}

const brief = (picture, title, remark, to) =>
  h("a.source.brief", { href: to }, icon(picture), h("b", title), h("span", remark));

function source(one, number, open) {
  const body = h("div.source-body", h("blockquote", marked(one.quote, one.span ? [one.span] : [])));
  const name = one.document.replace(/^genepool\/.*/, t("sources.starter"));
  const summary = h(
    "summary",
    h("i.citation", number),
    h("b", one.title || name),
    h("span", dotted(one.title && name, place(one.location))),
  );
  const element = h("details.source", { open, "data-source": number }, summary, body);
  element.addEventListener("toggle", () => setInContext(body, one), { once: true });
  return element;
}

async function setInContext(body, { document, quote: whole }) {
  const quote = [...whole].slice(0, LONGEST_QUOTE).join("");
  // A removed document or a plugin's own source has no passages, and then the bare quote stands.
  const found = await get("v1/passages/context", { document, quote }).catch(() => null);
  const at = found?.data.findIndex((passage) => passage.marks.length) ?? -1;
  if (at < 0) return;
  const passage = found.data[at];
  const beside = (other) => (other?.headings.join() === passage.headings.join() ? other.text : "");
  const letters = [...passage.text];
  const [start, end] = [passage.marks[0][0], passage.marks.at(-1)[1]];
  const before = [...`${beside(found.data[at - 1])}\n${letters.slice(0, start).join("")}`.trimStart()];
  const after = [...`${letters.slice(end).join("")}\n${beside(found.data[at + 1])}`.trimEnd()];
  fill(
    body,
    h(
      "blockquote.in-context",
      before.length > AROUND ? `…${before.slice(-AROUND).join("").replace(/^\w+/, "")}` : before.join(""),
      marked(
        letters.slice(start, end).join(""),
        passage.marks.map((mark) => mark.map((offset) => offset - start)),
      ),
      after.length > AROUND ? `${after.slice(0, AROUND).join("").replace(/\w+$/, "")}…` : after.join(""),
    ),
    h(
      "div.actions",
      pageButton(found.document, passage.location, quote),
      linkButton(t("sources.read"), href(["knowledge", "documents", document], { quote }), {
        icon: "knowledge",
        look: "quiet small",
      }),
      downloadButton(found.document, "quiet small"),
    ),
  );
}
