// A table, and an answer's table with a chart where one suits it.

import { h, saveAs } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { barChart, lineChart } from "./charts.js";
import { button } from "./controls.js";

const MOST_BARS = 24;
const PERIOD = /^(19|20)\d\d([-/年]\s*Q?\d{1,2}|年?$)/;
const IDENTIFIER = /(^|[_ .])(id|no)$|[号码]$/i;

/** The columns at the positions in `numeric` are set flush right. */
export function table(columns, rows, numeric = []) {
  const look = (at) => ({ class: numeric.includes(at) && "number" });
  return h(
    "div.table",
    { tabindex: 0 },
    h(
      "table",
      h(
        "thead",
        h(
          "tr",
          columns.map((name, at) => h("th", { scope: "col", ...look(at) }, name)),
        ),
      ),
      h(
        "tbody",
        rows.map((row) =>
          h(
            "tr",
            row.map((cell, at) => h("td", look(at), cell ?? "—")),
          ),
        ),
      ),
    ),
  );
}

export function resultTable(value) {
  const { columns, rows, sql, truncated } = labelFirst(value);
  const numeric = [...columns.keys()].filter((at) => isNumeric(rows, at));
  const text = (cell) =>
    cell === null ? null : String(typeof cell === "number" && Math.abs(cell) >= 1 ? Number(cell.toFixed(4)) : cell);
  return [
    chart(columns, rows, numeric),
    rows.length > 1 && [
      table(
        columns,
        rows.map((row) => row.map(text)),
        numeric,
      ),
      h(
        "div.table-foot",
        h("span", t(truncated ? "answer.first_rows" : "answer.rows", { n: rows.length })),
        button(t("answer.csv"), () => saveAs("answer.csv", csv([columns, ...rows])), {
          icon: "download",
          look: "quiet small",
        }),
      ),
    ],
    sql && h("pre", sql),
  ];
}

const isNumeric = (rows, at) => rows.every((row) => row[at] === null || typeof row[at] === "number");

/** "Total by region" selects the total first, but reads better the other way round. */
function labelFirst(value) {
  const { columns, rows } = value;
  if (columns.length !== 2 || !isNumeric(rows, 0) || isNumeric(rows, 1) || IDENTIFIER.test(columns[0])) return value;
  return { ...value, columns: columns.toReversed(), rows: rows.map((row) => row.toReversed()) };
}

/** One measure against distinct labels: a line if those are periods, and bars if there are few enough. */
function chart(columns, rows, numeric) {
  const all = [...columns.keys()];
  const by = all.find((at) => !numeric.includes(at)) ?? all.find((at) => rows.every((row) => PERIOD.test(row[at])));
  const measure = numeric.findLast((at) => at !== by && !IDENTIFIER.test(columns[at]));
  const labels = rows.map((row) => String(row[by] ?? "—"));
  if (
    by === undefined ||
    measure === undefined ||
    columns.length > 3 ||
    new Set(labels).size < Math.max(2, rows.length)
  )
    return null;
  if (rows.some((row) => row[measure] === null)) return null;
  const isInOrder = labels.every((label, at) => PERIOD.test(label) && (!at || labels[at - 1] < label));
  if (isInOrder && rows.length > 3 && !IDENTIFIER.test(columns[by])) {
    return lineChart(
      rows.map((row, at) => [at, row[measure]]),
      { xTitle: columns[by], yTitle: columns[measure], names: labels },
    );
  }
  return (
    rows.length <= MOST_BARS &&
    barChart(
      rows.map((row, at) => [labels[at], row[measure]]),
      columns[measure],
    )
  );
}

/** With a byte order mark, for Excel, and an apostrophe before text that a spreadsheet would run as a formula. */
function csv(rows) {
  const cell = (value) =>
    typeof value === "string" ? `"${value.replace(/^[=+\-@\t\r]/, "'$&").replaceAll('"', '""')}"` : (value ?? "");
  return `\ufeff${rows.map((row) => `${row.map(cell).join(",")}\r\n`).join("")}`;
}
