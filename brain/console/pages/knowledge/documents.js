// The documents and tables that were added.

import { get, request, route } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { dotted } from "../../lib/format.js";
import { t } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { amend, href } from "../../lib/router.js";
import { button, linkButton, searchBox } from "../../parts/controls.js";
import { confirmed } from "../../parts/dialogs.js";
import { badge, toast } from "../../parts/notices.js";
import { empty, loaded, paged } from "../../parts/states.js";
import { uploads } from "./uploads.js";

const PAGE = 50;

export default function documents({ q = "" }) {
  const page = (offset) => get("v1/documents", { q, limit: PAGE, offset });
  const filter = searchBox(t("documents.filter"), q, (words) => (amend({ q: (q = words) }), list.reload()));
  const list = loaded(async () => {
    const first = await page(0);
    filter.hidden = !q && !first.data.length;
    if (first.data.length) return paged("ul.rows.documents", first, page, (one) => row(one, list.reload));
    if (!q) return empty("knowledge", t("documents.none"), t("documents.none_advice"));
    return empty(
      "search",
      t("common.no_match"),
      t("documents.no_match"),
      linkButton(t("documents.search_text"), href(["knowledge", "search"], { q })),
    );
  });
  return [uploads(list.reload), filter, list];
}

function row({ id, kind, title, domain, size }, removed) {
  async function remove() {
    if (
      !(await confirmed(
        t("documents.remove_title", { name: id }),
        t("documents.remove_consequence"),
        t("documents.remove"),
      ))
    )
      return;
    await request("DELETE", route`v1/documents/${id}`);
    toast(t("documents.removed", { name: id }));
    await removed();
  }
  const isTable = kind === "table";
  const to = isTable
    ? href(["ask"], { scope: id, q: t("documents.list_rows", { name: title.split(", ")[0] }) })
    : href(["knowledge", "documents", id]);
  return h(
    "li.row",
    h("span.emblem.small", icon(kind)),
    h(
      "a.grow",
      { href: to },
      h("b.line", title || id),
      h("span.line.muted", dotted(id !== title && id, t(isTable ? "answer.rows" : "documents.passages", { n: size }))),
    ),
    domain && badge(domain),
    linkButton(t("documents.ask"), href(["ask"], { scope: id }), { icon: "ask", look: "quiet small roomy" }),
    button(t("documents.remove"), remove, { icon: "remove", look: "quiet admin", onlyIcon: true }),
  );
}
