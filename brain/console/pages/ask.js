// Ask: a conversation, which lasts as long as the browser's tab.

import { post } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { duration } from "../lib/format.js";
import { entry, t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { amend, href } from "../lib/router.js";
import { answerBody, answerHead } from "../parts/answer.js";
import { button, form, linkButton, submit } from "../parts/controls.js";
import { feedback } from "../parts/feedback.js";
import { failure, loading } from "../parts/states.js";

const STORED = "brain.conversation";
const MOST_KEPT = 30; // turns that outlast a reload
const LONGEST_QUESTION = 4000;

let conversation = JSON.parse(sessionStorage.getItem(STORED)) ?? fresh();
let draft = ""; // what was typed and not sent, while another page is shown
let lastAsked = Promise.resolve();
const waiting = new WeakMap(); // for each turn that is not yet answered, its request

function fresh() {
  return { session: `console-${crypto.getRandomValues(new BigUint64Array(2)).join("")}`, turns: [] };
}

function store() {
  const turns = conversation.turns.filter((turn) => turn.answer).slice(-MOST_KEPT);
  try {
    sessionStorage.setItem(STORED, JSON.stringify({ ...conversation, turns }));
  } catch {
    sessionStorage.removeItem(STORED); // long tables can overfill it, which costs only what a reload would show
  }
}

/** Questions are sent one after another, since each may follow from the one before. */
function send(turn) {
  const { session } = conversation;
  const asked = lastAsked.then(async () => {
    turn.answer = await post("v1/ask", { question: turn.question, session, scope: turn.scope });
    store();
  });
  lastAsked = asked.catch(() => {});
  waiting.set(turn, asked);
}

export default function askPage(_, { q, scope }) {
  const thread = h("div.thread", { role: "log" });
  const input = h(
    "textarea",
    {
      rows: 1,
      maxlength: LONGEST_QUESTION,
      placeholder: t("ask.placeholder"),
      "aria-label": t("ask.question"),
      "data-primary": true,
      onkeydown,
      onblur: () => (draft = input.value),
    },
    q ?? draft,
  );
  const restart = button(t("ask.restart"), startOver, { icon: "plus", look: "quiet small" });
  const limit = scope && button(t("ask.only", { scope }), unlimit, { icon: "close", look: "small scope" });
  const composer = form(
    "form.composer",
    () => ask(input.value, true),
    input,
    submit(t("ask.send"), { icon: "send", onlyIcon: true }),
  );

  function ask(question, typed = false) {
    if (!question.trim()) return;
    if (typed) input.value = draft = "";
    if (!conversation.turns.length) fill(thread);
    const turn = { question: question.trim(), scope };
    conversation.turns.push(turn);
    send(turn);
    amend({ q: null });
    restart.hidden = false;
    thread.append(exchange(turn, ask));
    thread.lastChild.scrollIntoView();
    if (!typed) focus();
  }

  function onkeydown(event) {
    if (event.isComposing || event.keyCode === 229) return; // the key belongs to an input method; Safari says so by 229
    if (event.key === "Enter" && !event.shiftKey) composer.requestSubmit();
    else if (event.key === "ArrowUp" && !input.value) input.value = conversation.turns.at(-1)?.question ?? "";
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  function unlimit() {
    amend({ scope: (scope = undefined) });
    limit.remove();
    focus();
  }

  function startOver() {
    conversation = fresh();
    store();
    draw();
  }

  function draw() {
    fill(thread, conversation.turns.length ? conversation.turns.map((turn) => exchange(turn, ask)) : welcome(ask));
    restart.hidden = !conversation.turns.length;
    queueMicrotask(() => (conversation.turns.length && thread.lastChild.scrollIntoView(), focus()));
  }

  // On a touch screen this would throw the keyboard over the answer.
  const focus = () => matchMedia("(pointer: fine)").matches && input.focus({ preventScroll: true });

  input.selectionStart = input.value.length;
  draw();
  return h(
    "div.page.ask",
    thread,
    h("div.dock", limit, composer, h("div.dock-foot", h("span", t("ask.hint")), restart)),
  );
}

function welcome(ask) {
  const example = ({ icon: picture, kind, question }) =>
    h("button.example", { onclick: () => ask(question) }, h("span", icon(picture), kind), question);
  return h(
    "div.welcome",
    h("img", { src: "icon.svg", alt: "" }),
    h("h1", t("ask.title")),
    h("p", t("ask.lead")),
    h("div.examples", entry("ask.examples").map(example)),
    linkButton(t("ask.add"), href(["knowledge"]), { icon: "upload", look: "quiet admin" }),
  );
}

function exchange(turn, ask) {
  const reply = h("article.card.answer");
  const element = h("div.exchange", h("p.question", turn.question), reply);

  async function draw() {
    if (!turn.answer) {
      fill(reply, loading());
      try {
        await waiting.get(turn);
      } catch (error) {
        return fill(
          reply,
          failure(error, () => (send(turn), draw())),
        );
      }
      queueMicrotask(() => element.nextSibling || element.scrollIntoView());
    }
    const { buttons, drawer } = feedback(turn, {
      changed: store,
      askAgain: () => ask(turn.answer.understood ?? turn.question),
    });
    const why = linkButton(t("answer.why"), href(["why", turn.answer.trace_id]), { icon: "why", look: "quiet small" });
    fill(
      reply,
      answerHead(turn.answer),
      answerBody(turn.answer, ask),
      h("footer", buttons, h("span.took", duration(turn.answer.elapsed_ms)), why, drawer),
    );
  }

  draw();
  return element;
}
