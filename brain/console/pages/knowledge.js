// Knowledge: the documents, a search through them, the concept graph and the gaps.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { tabs } from "../parts/controls.js";
import { heading } from "../parts/states.js";
import concepts from "./knowledge/concepts.js";
import documents from "./knowledge/documents.js";
import gaps from "./knowledge/gaps.js";
import { reader, search } from "./knowledge/passages.js";

const VIEWS = { documents, search, concepts, gaps };

export default function knowledgePage([name, document], query) {
  if (document) return reader(document, query);
  const view = Object.hasOwn(VIEWS, name) ? name : "documents";
  return h(
    "div.page",
    heading(t("nav.knowledge"), t("knowledge.lead")),
    tabs("knowledge", Object.keys(VIEWS), view, (one) => t(`knowledge.tabs.${one}`)),
    VIEWS[view](query),
  );
}
