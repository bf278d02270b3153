// LaTeX to MathML, for what the formula column and sympy write. A command that is not known is shown by its name.

import { h, mathml as m } from "./dom.js";

const table = (pairs) =>
  new Map(
    pairs
      .trim()
      .split(/\s+/)
      .map((pair) => pair.split(":")),
  );
const LETTERS = table(`
  alpha:α beta:β gamma:γ delta:δ epsilon:ε zeta:ζ eta:η theta:θ iota:ι kappa:κ lambda:λ mu:μ nu:ν xi:ξ pi:π rho:ρ
  sigma:σ tau:τ upsilon:υ phi:φ chi:χ psi:ψ omega:ω Gamma:Γ Delta:Δ Theta:Θ Lambda:Λ Xi:Ξ Pi:Π Sigma:Σ Phi:Φ Psi:Ψ
  Omega:Ω infty:∞ emptyset:∅ partial:∂`);
const SIGNS = table(`
  cdot:· times:× div:÷ pm:± mp:∓ leq:≤ le:≤ geq:≥ ge:≥ neq:≠ approx:≈ to:→ rightarrow:→ Rightarrow:⇒ in:∈ cup:∪ cap:∩
  setminus:∖ wedge:∧ vee:∨ neg:¬ int:∫ sum:∑ prod:∏ ldots:… dots:… cdots:⋯ mid:∣ lfloor:⌊ rfloor:⌋ lceil:⌈ rceil:⌉
  langle:⟨ rangle:⟩ circ:∘ {:{ }:} |:‖`);
const SETS = table("R:ℝ Z:ℤ N:ℕ Q:ℚ C:ℂ");
const SPACES = new Map([
  [",", 0.17],
  [";", 0.28],
  [":", 0.22],
  [" ", 0.25],
  ["quad", 1],
  ["!", 0],
]);
const TOKEN = /\\[a-zA-Z]+|\\.|\d+(?:\.\d+)?|\s+|./gsu;
const BREAKS = ["=", "⇒", "≈"];

/** A formula that may wrap before each of its equals signs, which MathML would not do by itself. */
export function typeset(latex) {
  const lines = [[]];
  for (const node of new Reader(latex).row()) {
    if (node.localName === "mo" && BREAKS.includes(node.textContent)) lines.push([]);
    lines.at(-1).push(node);
  }
  return h(
    "span.math",
    lines.map((nodes) => m("math", { displaystyle: "true" }, nodes)),
  );
}

class Reader {
  constructor(latex) {
    this.tokens = latex.match(TOKEN) ?? [];
  }

  peek() {
    while (this.tokens[0]?.trim() === "") this.tokens.shift();
    return this.tokens[0];
  }

  next() {
    return this.peek() && this.tokens.shift();
  }

  /** The nodes up to one of the `ends`, which is left unread. */
  row(...ends) {
    const nodes = [];
    while (this.peek() !== undefined && !ends.includes(this.peek())) nodes.push(this.scripted(this.atom()));
    return nodes;
  }

  enclosed(end) {
    const nodes = this.row(end);
    this.next();
    return m("mrow", nodes);
  }

  scripted(base) {
    const scripts = {};
    while (["^", "_", "\\limits"].includes(this.peek())) {
      const sign = this.next();
      if (sign !== "\\limits") scripts[sign] = this.atom();
    }
    const { _: below, "^": above } = scripts;
    return below || above ? m(below && above ? "msubsup" : below ? "msub" : "msup", base, below, above) : base;
  }

  atom() {
    const token = this.next() ?? " ";
    if (token === "{") return this.enclosed("}");
    if (token.startsWith("\\")) return this.command(token.slice(1));
    if (/^\d/.test(token)) return m("mn", token);
    return /\p{L}/u.test(token) ? m("mi", token) : m("mo", { stretchy: "false" }, token.replace("-", "−"));
  }

  command(name) {
    if (LETTERS.has(name)) return m("mi", LETTERS.get(name));
    if (SIGNS.has(name)) return m("mo", SIGNS.get(name));
    if (SPACES.has(name)) return m("mspace", { width: `${SPACES.get(name)}em` });
    switch (name) {
      case "frac":
        return m("mfrac", this.atom(), this.atom());
      case "sqrt": {
        const degree = this.peek() === "[" && this.next() && this.enclosed("]");
        return m(degree ? "mroot" : "msqrt", this.atom(), degree);
      }
      case "left": {
        const [open, inside, close] = [this.fence(), this.enclosed("\\right"), this.fence()];
        // A bracket that may stretch is given room for its widest form, which looks loose around a single line.
        const stretchy = Boolean(inside.querySelector("mfrac, mtable"));
        for (const fence of [open, close].filter(Boolean)) fence.setAttribute("stretchy", stretchy);
        return m("mrow", open, inside, close);
      }
      case "middle":
        return this.fence();
      case "begin":
        return this.grid(this.text());
      case "overline":
        return m("mover", this.atom(), m("mo", "‾"));
      case "mathbb":
        return m(
          "mi",
          [...this.text()].map((letter) => SETS.get(letter) ?? letter),
        );
      case "text":
      case "mathrm":
        return m("mtext", this.text().replaceAll(" ", "\u00a0"));
      default:
        return m("mo", { lspace: "0.1em", rspace: "0.05em" }, name === "operatorname" ? this.text() : name);
    }
  }

  fence() {
    const token = this.next() ?? ".";
    return token !== "." && m("mo", { stretchy: "true" }, SIGNS.get(token.slice(1)) ?? token);
  }

  /** A braced argument as it was written, with its escapes undone. */
  text() {
    let text = "";
    for (let depth = Number(this.next() === "{"); depth && this.tokens.length;) {
      const token = this.tokens.shift();
      if (token === "{" || token === "}") depth += token === "{" ? 1 : -1;
      else text += token === "\\textbackslash" ? "\\" : token.replace(/^\\/, "");
    }
    return text;
  }

  grid(kind) {
    if (kind === "array") this.text();
    const rows = [[]];
    for (let end; end !== "\\end" && this.peek() !== undefined;) {
      rows.at(-1).push(m("mtd", this.row("&", "\\\\", "\\end")));
      if ((end = this.next()) === "\\\\") rows.push([]);
    }
    this.text();
    return m(
      "mrow",
      kind === "cases" && m("mo", "{"),
      m(
        "mtable",
        rows.map((cells) => m("mtr", cells)),
      ),
    );
  }
}
