// Settings: every one of them, and the plugins.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { tabs } from "../parts/controls.js";
import { heading } from "../parts/states.js";
import plugins from "./settings/plugins.js";
import values from "./settings/values.js";

const VIEWS = { values, plugins };

export default function settingsPage([name], query) {
  const view = Object.hasOwn(VIEWS, name) ? name : "values";
  return h(
    "div.page",
    heading(t("nav.settings"), t("settings.lead")),
    tabs("settings", Object.keys(VIEWS), view, (one) => t(`settings.tabs.${one}`)),
    VIEWS[view](query),
  );
}
