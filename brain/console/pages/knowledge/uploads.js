// Dropping files in. They go one at a time, so that each has its own progress and its own error.

import { request } from "../../lib/api.js";
import { fill, h } from "../../lib/dom.js";
import { bytes } from "../../lib/format.js";
import { t } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { meter } from "../../parts/charts.js";
import { button, labelled, select } from "../../parts/controls.js";
import { badge, explain } from "../../parts/notices.js";

const LARGEST_FILE = 200 << 20; // the server would cut a larger one off before the browser could read why
const HIDDEN = /^(\.|~\$|__MACOSX)/;

// These outlive the page, so that one may go and ask while a long upload runs.
const queue = h("ul.rows.uploads", { "aria-live": "polite" });
let last = Promise.resolve();
let whenAdded;

export function uploads(added) {
  whenAdded = added;
  const kind = select([
    ["", t("uploads.as_tables")],
    ["document", t("uploads.as_text")],
  ]);
  const domain = h("input", { maxlength: 256, placeholder: t("uploads.domain_example") });
  const add = (files) => files.forEach((file) => enqueue(file, { as: kind.value, domain: domain.value.trim() }));
  const picker = h("input", {
    type: "file",
    multiple: true,
    hidden: true,
    onchange: () => (add([...picker.files]), (picker.value = "")),
  });
  const hover = (isOver) => () => zone.classList.toggle("over", isOver);

  async function ondrop({ dataTransfer }) {
    zone.classList.remove("over");
    const dropped = [...dataTransfer.items]
      .filter((item) => item.kind === "file")
      .map((item) => [item.webkitGetAsEntry(), item.getAsFile()]);
    for (const [entry, file] of dropped) add(entry?.isDirectory ? await filesIn(entry) : [file]);
  }

  const zone = h(
    "div.dropzone",
    { ondragover: hover(true), ondragleave: hover(false), ondrop },
    h("span.emblem", icon("upload")),
    h("div.grow", h("b", t("uploads.drop")), h("p.muted", t("uploads.kinds"))),
    button(t("uploads.choose"), () => picker.click(), { look: "primary" }),
    picker,
  );
  const options = h(
    "details.more",
    h("summary", t("uploads.options")),
    h("div.pair", labelled(t("uploads.sheets"), kind), labelled(t("uploads.domain"), domain)),
  );
  return [h("div.admin", zone, options), queue];
}

/** An upload is known by its name alone, so the folders go into the name, or one file would replace another. */
async function filesIn(entry) {
  if (HIDDEN.test(entry.name)) return [];
  if (entry.isFile)
    return [
      new File(
        [await new Promise((...settle) => entry.file(...settle))],
        entry.fullPath.slice(1).replaceAll("/", " - "),
      ),
    ];
  const reader = entry.createReader();
  const files = [];
  for (let batch; (batch = await new Promise((...settle) => reader.readEntries(...settle))).length;) {
    for (const inner of batch) files.push(...(await filesIn(inner)));
  }
  return files;
}

function enqueue(file, options) {
  const row = h("li.row");
  const show = (state, tone, ...remarks) => {
    const dismiss =
      tone && button(t("common.dismiss"), () => row.remove(), { icon: "close", look: "quiet", onlyIcon: true });
    const said = remarks.map((remark) =>
      h(
        "p.remark",
        { "data-tone": tone },
        remark.replace(/^upload\/.*?(:\d+)?: /, (_, line) => (line ? `${line.slice(1)}: ` : "")),
      ),
    );
    fill(
      row,
      icon("document"),
      h("div.grow", h("b.line", file.name), said),
      h("span.meta.roomy", bytes(file.size)),
      state,
      dismiss,
    );
  };
  const progress = (part) => show(part < 1 ? meter(part, "info") : h("span.working", t("uploads.reading")));
  const retry = () => button(t("common.retry"), () => (row.remove(), enqueue(file, options)), { look: "small" });

  async function send() {
    if (file.size > LARGEST_FILE)
      return show(badge(t("uploads.failed"), "bad"), "bad", t("uploads.too_large", { size: bytes(LARGEST_FILE) }));
    const body = new FormData();
    body.append("file", file);
    for (const [name, value] of Object.entries({ ...options, wait: "false" })) if (value) body.append(name, value);
    try {
      const { unchanged, warnings } = await request("POST", "v1/documents", { body, onProgress: progress });
      const tone = warnings.length ? "warn" : "ok";
      show(badge(t(unchanged ? "uploads.unchanged" : "uploads.added"), tone), tone, ...warnings);
      whenAdded();
    } catch (error) {
      show([error.status !== 400 && retry(), badge(t("uploads.failed"), "bad")], "bad", explain(error));
    }
  }

  show(badge(t("uploads.waiting")));
  queue.append(row);
  last = last.then(send);
}
