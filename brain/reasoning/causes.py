"""Chains of cause and effect: back from an effect, on from a cause, or from one to the other."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from brain.knowledge.concepts.extraction import Edge, alternatives, is_advice
from brain.knowledge.concepts.graph import Graph
from brain.knowledge.concepts.statements import Statement
from brain.language.folding import language_of
from brain.language.terms import codes
from brain.reasoning.evidence import Chain, Evidence, Step, StepRole
from brain.reasoning.goal import FIRM, Goal
from brain.reasoning.wording import found

OWN_SHARE = 0.4  # of a goal, what a statement must say itself; its headings may say the rest
MUTUAL = 0.6  # of a stated cause or effect, what must be the thing sought
ENDING_ALIKE = 0.3  # less will do if it ends in the thing sought: "a bearing gives a shrill squeal"
NEGATION_REACH = {"zh": 3, "en": 12}  # characters


@dataclass(frozen=True)
class Link:
    """An edge as it is walked: from its `near` end to its `far` one."""

    edge: Edge
    backward: bool
    before: "Link | None" = None

    @property
    def near(self) -> str:
        return self.edge.target if self.backward else self.edge.source

    @property
    def far(self) -> str:
        return self.edge.source if self.backward else self.edge.target

    @property
    def path(self) -> list["Link"]:
        return [*self.before.path, self] if self.before else [self]

    @property
    def step(self) -> Step:
        roles: tuple[StepRole, StepRole] = ("cause", "deeper_cause") if self.backward else ("effect", "further_effect")
        return Step(self.edge.statement, roles[bool(self.before)], f"{self.edge.source} → {self.edge.target}")


class Walk:
    def __init__(self, goal: Goal, evidence: Evidence, domain: str | None, *, backward: bool) -> None:
        self._goal = goal
        self._evidence = evidence
        self._domain = domain
        self._backward = backward
        self._links = [Link(edge, backward) for edge in evidence.causes if backward or not is_advice(edge.target)]
        self._most = evidence.context.config.reasoning.max_steps

    def chain(self) -> Chain:
        """All that is known to lead to the goal, or to follow from it. Each link is followed by its own."""
        links, leads = self._explored()
        if not links:
            return self._nearest()
        kept = links[: self._most]  # the nearest matter most
        steps = [link.step for link in sorted(kept, key=lambda link: [*map(links.index, link.path)])]
        doubt = "reversed" if all(self._is_reversed(link) for link in links if not link.before) else None
        return Chain(self._cover(links[0]), steps, True, leads if len(links) < self._most else (), doubt)

    def to(self, end: Goal) -> Chain:
        """The shortest way to another phrase."""
        links, leads = self._explored()
        for link in links:
            if self._says(end, link.far, link.edge.statement, self._goal.question.folded):
                return Chain(self._cover(link.path[0]), [one.step for one in link.path], True)
        return Chain(self._cover(links[0]), leads=leads) if links else self._nearest()

    def _explored(self) -> tuple[list[Link], list[str]]:
        """Breadth first, over the leads that have been retrieved for; and the leads that have not."""
        links, leads = self._first(), []
        for link in links:  # which grows as it is read
            for phrase in self._ends(link):
                following = self._following(link, phrase)
                if phrase not in self._evidence.pursued:
                    leads.append(phrase)
                    following = [one for one in following if one.edge.statement.gene == link.edge.statement.gene]
                links += [one for one in following if all(one.edge != known.edge for known in links)]
        return links, list(dict.fromkeys(leads))

    def _first(self) -> list[Link]:
        stated = [link for link in self._links if self._says(self._goal, link.near, link.edge.statement)]
        foremost = self._evidence.foremost((link.edge.statement for link in stated), self._domain)
        same_language = [one for one in foremost if language_of(one.folded) == self._goal.question.language]
        kept = [link for link in stated if link.edge.statement in (same_language or foremost)]
        return sorted(kept, key=lambda link: link.edge.statement.key) or self._declared(self._goal, None)

    def _following(self, link: Link, phrase: str) -> list[Link]:
        goal, statement = self._evidence.goal(phrase), link.edge.statement
        known = (statement.folded, statement.setting, self._goal.question.folded)
        stated = [
            Link(other.edge, self._backward, link)
            for other in self._links
            if self._may_follow(statement, other.edge.statement)
            and (self._says(goal, other.near, other.edge.statement, *known) or self._takes_up(link, other))
            and not any(self._evidence.goal(passed.near).is_in(other.far) for passed in link.path)  # a circle
        ]
        own = [one for one in stated if one.edge.statement.gene.document == statement.gene.document]
        return own or stated or self._declared(goal, link)

    def _ends(self, link: Link) -> list[str]:
        """The things that a link's far end lists. In "because it uses A and B", neither is a cause by itself."""
        if found("referring_back", link.far):
            return []
        return [phrase for phrase in alternatives(link.far) if self._evidence.goal(phrase).essential]

    def _says(self, goal: Goal, phrase: str, statement: Statement, *known: str) -> bool:
        """Whether a stated cause or effect is the goal itself, and not something else that mentions it."""
        own = goal.cover(phrase)
        if not any(own[at] for at in goal.essential) or _is_denied(goal, phrase):
            return False
        members = [self._evidence.goal(member) for member in _members(phrase)]
        if not goal.is_in(phrase, statement.setting):
            # "This outage" leaves its subject to the sentences before it, and adds nothing of its own.
            recalled = own[goal.essential[-1]] and goal.is_in(phrase, statement.setting, statement.preceding)
            return bool(recalled) and any(member.is_in(goal.question.folded) for member in members[:2])
        titled = goal.cover(statement.title)
        rest = [at for at in goal.essential if own[at] or titled[at] < FIRM]
        enough = sum(own[at] for at in rest) >= OWN_SHARE * len(rest)
        return enough and any(_is_about(member, goal, statement, known) for member in members)

    def _takes_up(self, link: Link, other: Link) -> bool:
        """Whether the very next sentence is about "that slow query", which this one gave as the cause."""
        first, second = link.edge.statement, other.edge.statement
        adjacent = first.gene.id == second.gene.id and 0 <= second.start - first.end <= 1
        return adjacent and bool(found("pointing", second.folded)) and self._evidence.goal(other.near).is_in(link.far)

    def _may_follow(self, first: Statement, second: Statement) -> bool:
        """General knowledge does not explain the user's own machine, nor does the manual of another."""
        ours, theirs = (set(codes(one.title)) for one in (first, second))
        return first.gene.pooled == second.gene.pooled and not (ours and theirs and ours.isdisjoint(theirs))

    def _declared(self, goal: Goal, before: Link | None) -> list[Link]:
        """Where no text speaks, the YAML graph may."""
        if self._evidence.context.question.scope:
            return []
        declared, language = self._evidence.context.assembly.once(Graph).declared, goal.question.language
        passed = {declared.named(link.near) for link in before.path} if before else set()
        from_text = bool(before and before.edge.statement.gene.id > 0)  # which our general edges would only pad
        arcs = [
            arc
            for match, concept in declared.mentioned(goal.question.tokens)
            if goal.is_in(goal.question.folded[match.start : match.end])
            for arc in declared.around(concept)
            if arc.relation == "CAUSES" and concept is (arc.target if self._backward else arc.source)
            if not (arc.bundled and from_text) and passed.isdisjoint([arc.source, arc.target])
        ]
        edges = (arc.edge(language) for arc in arcs)
        return [Link(edge, self._backward, before) for edge in edges if self._evidence.admits(edge.statement.gene)]

    def _is_reversed(self, link: Link) -> bool:
        """Why is copper more reactive than iron? The same words, the other way round."""
        asked, said = (list(_around_comparison(text)) for text in (self._goal.question.folded, link.near))
        if not (asked and said and link.near):
            return False
        subject = self._evidence.goal(asked[0])
        before, after = (subject.share(subject.cover(side)) for side in said)
        return after > before

    def _cover(self, link: Link) -> tuple[float, ...]:
        return self._goal.cover(link.near, link.edge.statement.setting, link.edge.statement.preceding)

    def _nearest(self) -> Chain:
        covers = [self._goal.nothing, *(self._goal.cover(link.near) for link in self._links)]
        return Chain(max(covers, key=self._goal.share))


def _members(phrase: str) -> list[str]:
    """The phrase, the same without its "for two hours", and each thing that it lists."""
    core = next((phrase[: match.start] for match in found("circumstances", phrase)), phrase)
    return [phrase, core, *alternatives(phrase)]


def _is_about(stated: Goal, goal: Goal, statement: Statement, known: Sequence[str]) -> bool:
    """ "A bearing overheats" holds all of "why use a bearing", but is about something more."""
    asked = goal.question.folded
    if not stated.essential or not any(goal.cover(stated.question.folded)[at] for at in goal.essential):
        return False
    if known:  # within a chain, nobody has vouched for the subject
        return stated.share(stated.cover(asked, *known, statement.title)) >= FIRM
    held = stated.cover(asked)
    ending = stated.essential[-1:] if stated.question.language == "en" else range(len(held))[-2:]
    return sum(held) >= (MUTUAL if all(held[at] < FIRM for at in ending) else ENDING_ALIKE) * len(held)


def _is_denied(goal: Goal, phrase: str) -> bool:
    """Whether the phrase negates what the goal says without a negation."""
    if found("negations", goal.question.folded):
        return False
    reach = NEGATION_REACH[goal.question.language]
    after = (goal.cover(phrase[match.end : match.end + reach]) for match in found("negations", phrase))
    return any(cover[at] for cover in after for at in goal.essential)


def _around_comparison(folded: str) -> Iterator[str]:
    for match in found("than", folded)[:1]:
        yield from (folded[: match.start], folded[match.end :])
