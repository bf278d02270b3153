// Line icons on a grid of 24.

import { svg } from "./dom.js";

const circle = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
const SHEET = "M14 3H7a2 2 0 0 0-2 2v14a2 2 0 0 0 2 2h10a2 2 0 0 0 2-2V8zM14 3v5h5";
const TRAY = "M4 15v3a2 2 0 0 0 2 2h12a2 2 0 0 0 2-2v-3";

const PATHS = {
  ask: "M6 4h12a3 3 0 0 1 3 3v7a3 3 0 0 1-3 3h-6l-5 4v-4H6a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8 9h8M8 12.5h5",
  why: "M3 5h7M7 9.7h9M11 14.3h6M16 19h5",
  knowledge: "M12 6.5C10 4.8 7 4.3 3 4.5v14c4-.2 7 .3 9 2 2-1.7 5-2.2 9-2v-14c-4-.2-7 .3-9 2v14",
  formulas: "M18 7V4H6l7 8-7 8h12v-3",
  memory: "m12 3 9 5-9 5-9-5zM3 12.5l9 5 9-5M3 16.5l9 5 9-5",
  settings: `M4 7h9M19 7h1M4 17h1M11 17h9${circle(16, 7, 3)}${circle(8, 17, 3)}`,
  send: "M12 19V5M6 11l6-6 6 6",
  check: "m5 12.5 4.5 4.5L19 7.5",
  close: "M6 6l12 12M18 6 6 18",
  plus: "M12 5v14M5 12h14",
  left: "m14.5 6-6 6 6 6",
  right: "m9.5 6 6 6-6 6",
  arrow: "M5 12h14M13 6l6 6-6 6",
  edit: "M4 20l1-4.5L16 4.5a2.1 2.1 0 0 1 3.5 3.5l-11 11zM14 6.5l3.5 3.5",
  search: `${circle(10.5, 10.5, 6.5)}M15.5 15.5l5 5`,
  document: `${SHEET}M9 13h6M9 17h4`,
  table: "M5 4h14a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM3 10h18M3 15h18M9.5 4v16",
  upload: `${TRAY}M12 15V4M7.5 8.5 12 4l4.5 4.5`,
  download: `${TRAY}M12 4v11M7.5 10.5 12 15l4.5-4.5`,
  remove: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  archive: "M3 4h18v4H3zM5 8v12h14V8M10 12h4",
  again: "M4 12a8 8 0 1 0 2.5-5.8L4 8.5M4 4v4.5h4.5",
  warning: "M12 4 2.5 20h19zM12 10v4.5M12 17.3v.2",
  info: `${circle(12, 12, 9)}M12 11v5.5M12 7.7v.2`,
  unknown: `${circle(12, 12, 9)}M9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8.5-1.2 1-1.2 1.9M12 16.6v.2`,
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  graph: `${circle(6, 17, 2.5)}${circle(11, 6, 2.5)}${circle(19, 15, 2.5)}M7 14.7l3-6.4M12.7 7.9l4.6 5.2M8.5 16.6l8-1.2`,
  calendar: "M4 6h16v14H4zM4 11h16M8 3.5V8M16 3.5V8",
  scales: "M12 4v16M8 20h8M5 7h14M5 7l-3 7a3.2 3.2 0 0 0 6 0zM19 7l-3 7a3.2 3.2 0 0 0 6 0z",
  root: "M3 13h3l3 7 4-15h8M15 11l5 6M20 11l-5 6",
  moon: "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z",
  sun: `${circle(12, 12, 4)}M12 2.5v2M12 19.5v2M2.5 12h2M19.5 12h2M5.3 5.3l1.4 1.4M17.3 17.3l1.4 1.4M5.3 18.7l1.4-1.4M17.3 6.7l1.4-1.4`,
  globe: `${circle(12, 12, 9)}M3 12h18M12 3c-4.5 5-4.5 13 0 18 4.5-5 4.5-13 0-18`,
};

export const icon = (name) =>
  svg("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: PATHS[name] }));
