// Reading: a search through all passages, and one document from its beginning or from a quote.

import { get } from "../../lib/api.js";
import { h, marked } from "../../lib/dom.js";
import { dotted, number, place } from "../../lib/format.js";
import { t } from "../../lib/i18n.js";
import { amend, href } from "../../lib/router.js";
import { linkButton, searchBox } from "../../parts/controls.js";
import { notice } from "../../parts/notices.js";
import { downloadButton, pageButton } from "../../parts/original.js";
import { back, empty, heading, loaded, paged } from "../../parts/states.js";

const PAGE = 40;

export function search({ q = "" }) {
  const page = (offset) => get("v1/passages", { q, offset });
  const results = loaded(async () => {
    if (!q) return empty("search", t("search.prompt"), t("search.prompt_advice"));
    const first = await page(0);
    if (first.data.length) return paged("ul.rows", first, page, hit);
    return empty(
      "search",
      t("common.no_match"),
      t("search.none_advice"),
      linkButton(t("ask.add"), href(["knowledge"]), { icon: "upload" }),
    );
  });
  return [searchBox(t("search.label"), q, (words) => (amend({ q: (q = words) }), results.reload())), results];
}

function hit({ document, title, headings, location, text, marks, score }) {
  return h(
    "li",
    h(
      "a.row.hit",
      { href: href(["knowledge", "documents", document], { quote: [...text].slice(0, 80).join("") }) },
      h("b", [...new Set([title, ...headings])].join(" › ")),
      h("p", marked(text, marks)),
      h(
        "span.meta",
        dotted(
          document.replace(/^genepool\/.*/, t("sources.starter")),
          place(location),
          t("search.score", { score: number(score, 3) }),
        ),
      ),
    ),
  );
}

export function reader(document, { quote }) {
  const content = loaded(async () => {
    const found = quote && (await get("v1/passages/context", { document, quote }).catch(() => null));
    const quoted = found?.data?.find((passage) => passage.marks.length);
    const start = quoted && found.offset >= PAGE / 2 ? found.offset : 0;
    const page = (count) => get("v1/passages", { document, limit: PAGE, offset: start + count });
    const first = await page(0);
    const about = first.document;
    let above = about.title;

    function passage({ id, headings, location, text }) {
      const title = headings.filter((one) => one !== about.title).join(" › ");
      const isNewSection = title !== above;
      above = title;
      return h(
        "li",
        { class: id === quoted?.id && "quoted" },
        isNewSection && title && h("h2", title),
        h("p", id === quoted?.id ? marked(text, quoted.marks) : text),
        pageButton(about, location, [...text].slice(0, 600).join("")) ?? h("span.meta", place(location)),
      );
    }

    setTimeout(() => content.querySelector(".quoted")?.scrollIntoView({ block: "center" }));
    return [
      heading(
        about.title || about.id,
        dotted(about.file, t("documents.passages", { n: about.passages })),
        linkButton(t("documents.ask"), href(["ask"], { scope: about.id }), { icon: "ask" }),
        downloadButton(about),
      ),
      quote && !quoted && notice("warn", t("reader.changed")),
      start > 0 && linkButton(t("reader.from_start"), href(["knowledge", "documents", document]), { look: "more" }),
      paged("ol.card.reader", first, page, passage),
    ];
  });
  return h("div.page", back(t("knowledge.tabs.documents"), href(["knowledge"])), content);
}
