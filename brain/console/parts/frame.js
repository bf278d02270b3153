// What stands around every page: the navigation, the server's state, and the switches for language and theme.

import { get, renewKey } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { switchLanguage, switchTheme } from "../lib/preferences.js";
import { href } from "../lib/router.js";
import { button } from "./controls.js";

const LOOK_MS = { calm: 20_000, busy: 2000 };

export class Frame {
  /** `redraw` is called when the language has changed. */
  constructor(pages, redraw) {
    this.main = h("main", { tabindex: -1 });
    this.state = h("a.server-state", { href: href(["settings", "plugins"]) });
    this.links = new Map(
      pages.map((name, at) => [
        name,
        h(
          "a",
          { href: href([name]), "aria-keyshortcuts": at + 1 },
          icon(name),
          h("span", t(`nav.${name}`)),
          h("kbd", { "aria-hidden": true }, at + 1),
        ),
      ]),
    );
    this.key = h("div.key-in-use");
    const translate = () => (switchLanguage(), redraw());
    fill(
      document.body,
      h("button.skip", { onclick: () => this.main.focus() }, t("nav.skip")),
      h(
        "header.sidebar",
        h("a.brand", { href: href([pages[0]]) }, h("img", { src: "icon.svg", alt: "" }), "Local Brain"),
        h("nav", { "aria-label": t("nav.label") }, [...this.links.values()]),
        h(
          "div.sidebar-foot",
          this.state,
          this.key,
          button(t("nav.other_language"), translate, { icon: "globe", look: "quiet" }),
          h(
            "button.button.quiet.only-icon.theme",
            { onclick: switchTheme, "aria-label": t("nav.theme"), title: t("nav.theme") },
            icon("moon"),
            icon("sun"),
          ),
        ),
      ),
      this.main,
      h("div.toasts", { role: "status" }),
    );
    this.watch();
    this.identify();
  }

  /** With a key that may only ask, whatever has the class `admin` is hidden. The server refuses it in any case. */
  async identify() {
    const { name, admin = true } = await get("v1/me").catch(() => ({}));
    const change = async () => (await renewKey()) && location.reload();
    document.documentElement.dataset.role = admin ? "admin" : "ask";
    fill(this.key, name && button(name, change, { icon: "lock", look: "quiet", title: t("key.enter") }));
  }

  mark(current) {
    for (const [name, link] of this.links) link.setAttribute("aria-current", name === current ? "page" : "false");
  }

  async watch() {
    if (!this.state.isConnected) return;
    const [tone, text] = await get("readyz").then(readiness, (error) =>
      error.status === 503 ? ["busy", t("server.warming")] : ["bad", t("server.unreachable")],
    );
    this.state.dataset.tone = tone;
    this.state.title = text;
    fill(this.state, h("span", text));
    setTimeout(() => this.watch(), tone === "ok" || tone === "warn" ? LOOK_MS.calm : LOOK_MS.busy);
  }
}

function readiness({ models, awaiting_embedding: waiting, problems = [] }) {
  if (problems.length) return ["warn", t("server.problems", { n: problems.length })];
  if (waiting) return ["busy", t("server.embedding", { n: waiting })];
  return ["ok", t(models ? "server.with_models" : "server.keywords_only")];
}
