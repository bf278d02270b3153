"""The Composer: picks a mode for a question, and assembles a cited chain from the retrieved genes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from brain.core.answer import Candidate
from brain.core.context import Context
from brain.core.documents import Gene
from brain.core.question import Language
from brain.knowledge.concepts.extraction import edges_in
from brain.knowledge.concepts.graph import Graph
from brain.knowledge.concepts.statements import Statement, statements, whole_list
from brain.language.folding import fold
from brain.language.lexicon import say
from brain.language.tokens import Phrases, tokenize
from brain.reasoning.causes import Walk
from brain.reasoning.evidence import Chain, Evidence, Step
from brain.reasoning.goal import Goal
from brain.reasoning.hops import Hops
from brain.reasoning.modes import Aim, aim_of
from brain.reasoning.wording import found

if TYPE_CHECKING:
    from brain.assembly import Assembly

SURE = 0.95  # of a chain of one link that covers the goal word for word
EACH_LINK = 0.97
UNCHECKED = 0.75  # a lone sentence with the right words may still say something else
DOUBTED = 0.5
BEARING = 0.6  # of the question, what a heading must hold for its section to be about it
DEFINING = ("definition", "property")
FIRST = ("cause", "effect")
SHORT = {"zh": 160, "en": 400}  # an observation is left to `steps` if it would make the answer longer than this


class Composer:
    def __init__(self, text: str, context: Context, domain: str | None = None) -> None:
        self.aim: Aim = aim_of(text)
        self.goal = Goal(self.aim.subject, context, by_words=self.aim.mode == "general")
        self.language: Language = (
            context.question.language if text == context.question.text else self.goal.question.language
        )
        self._text = text
        self._context = context
        self._domain = domain

    def chain(self, genes: Sequence[Gene], pursued: Sequence[str] = ()) -> Chain:
        evidence = Evidence(genes, self._context, fold(self._text), pursued)
        if not self.goal.essential:
            return Chain(self.goal.nothing)
        if self.aim.mode == "general":
            return Hops(self.goal, evidence).chain()
        if self.aim.mode == "procedural":
            return self._procedure(evidence)
        walk = Walk(self.goal, evidence, self._domain, backward=self.aim.backward)
        if self.aim.end:
            return walk.to(Goal(self.aim.end, self._context))
        chain = walk.chain()
        return self._supported(chain, evidence) if chain.complete and self.aim.backward else chain

    def confidence(self, chain: Chain) -> float:
        if not chain.complete:
            return 0.0
        links = [step for step in chain.steps if step.role in ("link", "deeper_cause", "further_effect")]
        lone = self.aim.mode == "general" and not links
        ceiling = DOUBTED if chain.doubt == "ambiguous" else UNCHECKED if lone else SURE
        return round(ceiling * self.goal.share(chain.cover) * EACH_LINK ** len(links), 4)

    def candidate(self, chain: Chain) -> Candidate:
        """The chain in words. One that is not complete only shows how far it got."""
        cited = list(dict.fromkeys(step.statement.source for step in chain.steps))
        numbered = [(step, cited.index(step.statement.source) + 1) for step in chain.steps]
        steps = [self._line(step.role, step.claim or step.statement.text, number) for step, number in numbered]
        if not chain.complete:
            gaps = self.goal.missing(chain.cover)
            return Candidate("", 0.0, route="deep", steps=steps, sources=cited, gaps=gaps)
        if help_ := self._help():
            steps.append(help_)
        return Candidate(
            self._worded(chain, numbered),
            self.confidence(chain),
            route="deep",
            value={"kind": "verdict", "verdict": "true"} if self.aim.end else None,
            steps=steps,
            sources=cited,
            warnings=[say(self.language, f"reasoning.{chain.doubt}")] if chain.doubt else [],
            memo={"cause": causes[0].partition(" → ")[0]} if (causes := _last_causes(chain)) else {},
        )

    def _worded(self, chain: Chain, numbered: Sequence[tuple[Step, int]]) -> str:
        once = {number: step for step, number in reversed(numbered)}
        rivals = len({step.statement.gene.document for step in chain.steps if step.role in FIRST}) > 1
        lines = {
            number: self._line(
                step.role, _titled(step) if rivals and step.role in FIRST else step.statement.text, number
            )
            for number, step in sorted(once.items())
        }
        if self.aim.mode == "general":  # the answer first, and then the way to it
            lines = {max(lines): lines[max(lines)]} | lines
        if len("\n".join(lines.values())) > SHORT[self.language]:
            lines = {number: line for number, line in lines.items() if once[number].role != "evidence"}
        text = "\n".join(lines.values()) if len(lines) > 1 else chain.steps[0].statement.text
        opening = "confirmed" if self.aim.end else "on_the_contrary" if chain.doubt == "reversed" else None
        return say(self.language, f"reasoning.{opening}", text=text) if opening else text

    def _line(self, role: str, text: str, number: int) -> str:
        label = say(self.language, f"reasoning.{role}")
        if fold(text).startswith(f"{label}:"):  # the document has labelled it already
            text = text[len(label) + 1 :].lstrip()
        return say(self.language, "reasoning.line", label=label, text=text, number=number)

    def _procedure(self, evidence: Evidence) -> Chain:
        items = [one for one in evidence.statements if one.is_item and one.gene.role == "procedure"]
        fitting = [
            item
            for item in items
            if self.goal.is_in(item.setting) and self.goal.is_in(item.heading, item.lead, item.title)
        ]
        for item in evidence.foremost(fitting, self._domain)[:1]:
            return Chain(self.goal.cover(item.setting), [Step(whole_list(item), "procedure")], complete=True)
        return Hops(self.goal, evidence).chain()

    def _supported(self, chain: Chain, evidence: Evidence) -> Chain:
        """A lone cause gets the principle behind it and the observation that shows it, where a gene has them."""
        if len({step.statement.key for step in chain.steps}) > 1 or chain.steps[0].statement.gene.id < 0:
            return chain
        cause = chain.steps[0].statement
        support = [*self._principles(cause, evidence)][:1] + [*self._observations(cause)][:1]
        wanted = [name for name in self._underlying(cause) if name not in evidence.pursued]
        return replace(chain, steps=[*chain.steps, *support], leads=[*chain.leads, *wanted])

    def _underlying(self, cause: Statement) -> list[str]:
        """The concepts on which, by the graph, something in the question depends."""
        declared = self._context.assembly.once(Graph).declared
        return [
            arc.target.name(self.language)
            for _, concept in declared.mentioned(self.goal.question.tokens)
            for arc in declared.around(concept)
            if arc.relation == "DEPENDS_ON" and arc.source is concept and (cause.gene.pooled or not arc.bundled)
        ]

    def _principles(self, cause: Statement, evidence: Evidence) -> Iterator[Step]:
        """The definition of such a concept, if it speaks of the same things as the stated cause."""
        reason = evidence.goal(cause.folded).query.words - self.goal.query.words
        openings = [one for one in evidence.statements if not one.start and one.gene.role in DEFINING]
        for name in self._underlying(cause):
            for one in openings:
                defines = one.gene != cause.gene and evidence.goal(name).is_in(one.heading)
                if defines and len(reason & evidence.goal(one.folded).query.words) > 1:
                    yield Step(one, "principle")

    def _observations(self, cause: Statement) -> Iterator[Step]:
        """The next sentence, if its section is about the question and it shows the same things at work."""
        explained = {edge.statement for edge in edges_in(cause.gene) if edge.relation == "CAUSES"}
        if self.goal.share(self.goal.cover(cause.heading)) >= BEARING:
            for one in [one for one in statements(cause.gene) if one.start >= cause.end][:1]:
                held = sum(map(bool, self.goal.cover(one.folded)))
                if one not in explained and held > 1 and found("showing", one.folded):
                    yield Step(one, "evidence")

    def _help(self) -> str | None:
        """The formula or the tool that would carry the question further."""
        folded = fold(self._text)
        if self._domain and self.aim.mode in ("causal", "back-tracing"):  # the packs are slow to load
            formulas = self._context.assembly.once(_formulas).meanings(tokenize(folded))
            for formula in formulas[:1]:
                return say(self.language, "reasoning.next_formula", formula=formula)
        for match in found("tools", folded)[:1]:
            return say(self.language, f"reasoning.next_{match.meanings[0]}")
        return None


def _formulas(assembly: "Assembly") -> Phrases[str]:
    """Each formula by its own names."""
    written = [formula.entry for formula in assembly.formulas.as_written()]
    return Phrases((name, f"{name} ({entry.equation})") for entry in written for name in entry.names)


def _titled(step: Step) -> str:
    """Where several documents speak, each may mean its own machine."""
    *_, title = step.statement.title.split("\n")
    return f"{step.statement.text} ({title or step.statement.gene.document})"


def _last_causes(chain: Chain) -> list[str]:
    return [step.claim or "" for step in reversed(chain.steps) if step.role in ("cause", "deeper_cause")]
