// A document's original file: a page of it on screen, or the whole of it saved.

import { request, route } from "../lib/api.js";
import { fill, h, saveAs } from "../lib/dom.js";
import { bytes, place } from "../lib/format.js";
import { t } from "../lib/i18n.js";
import { button } from "./controls.js";
import { modal } from "./dialogs.js";
import { loaded } from "./states.js";

const fetchOriginal = (about, query) => request("GET", route`v1/originals/${about.id}`, { query, binary: true });

export function downloadButton(about, look) {
  const download = async () => saveAs(about.file, (await fetchOriginal(about)).blob);
  return (
    about.bytes !== null &&
    button(t("sources.download"), download, { icon: "download", look, title: `${about.file} (${bytes(about.bytes)})` })
  );
}

/** A button that shows the page, if the original is kept and has pages. */
export function pageButton(about, location, quote) {
  const page = Number(location?.match(/^page (\d+)/)?.[1]);
  if (!page || about.bytes === null || !/\.pdf$/i.test(about.file)) return null;
  return button(t("sources.original_at", { place: place(location) }), () => void view(about, page, quote), {
    icon: "document",
    look: "quiet small",
  });
}

function view(about, quoted, quote) {
  let [page, pages] = [quoted, quoted];
  const counter = h("span.counter");
  const sheet = loaded(async () => {
    const { blob, header } = await fetchOriginal(about, { page, quote: page === quoted ? quote : "" });
    pages = Number(header("X-Page-Count"));
    fill(counter, `${page} / ${pages}`);
    const src = URL.createObjectURL(new Blob([blob], { type: "image/png" }));
    const onload = ({ target }) => {
      URL.revokeObjectURL(src);
      sheet.scrollTop = target.height * header("X-Marked-At") - sheet.clientHeight / 3;
    };
    return h("img", { src, alt: place(`page ${page}`), onload });
  }, "div.sheet");
  const turn = (by) => {
    page = Math.min(pages, Math.max(1, page + by));
    return sheet.reload();
  };
  modal("dialog.viewer", about.file, () => [
    sheet,
    h(
      "div.actions",
      button(t("sources.previous"), () => turn(-1), { icon: "left", onlyIcon: true }),
      counter,
      button(t("sources.next"), () => turn(1), { icon: "right", onlyIcon: true }),
      downloadButton(about),
    ),
  ]);
}
