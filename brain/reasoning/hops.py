"""Questions that take several documents: each statement names something that the next one is about."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from brain.knowledge.concepts.statements import Statement, statements
from brain.language.folding import is_han, language_of
from brain.language.quantities import read_spans
from brain.reasoning.bridges import Bridge, Reading, names, pattern
from brain.reasoning.evidence import Chain, Evidence, Step
from brain.reasoning.goal import FIRM, Cover, Goal, Need, joined
from brain.reasoning.wording import found

BEAM = 6  # the trails that are carried on at each hop
LONGEST = {"zh": 70, "en": 200}  # characters; a longer statement has too many names to be sure of one
TERSE, NEAR_START = 20, 4  # Chinese characters
COUNTED = ("number", "date", "duration", "money")


@dataclass(frozen=True)
class Trail:
    statements: Sequence[Statement]
    names: Sequence[str]  # by which each statement led to the next
    cover: Cover
    gained: Sequence[int]  # the needs that its last statement added
    reading: Reading  # of that statement


class Hops:
    def __init__(self, goal: Goal, evidence: Evidence) -> None:
        self._goal = goal
        self._evidence = evidence

    def chain(self) -> Chain:
        """The shortest trail that covers the goal; failing that, the one that has come furthest."""
        trails, best = self._ranked(self._openings()), Chain(self._goal.nothing)
        leads: list[str] = []
        while trails:
            if finished := [trail for trail in trails if self._answers(trail)]:
                return self._settled(finished)
            bridged = [(trail, bridges) for trail in trails if (bridges := self._bridges(trail))][:BEAM]
            furthest = bridged[0][0] if bridged else trails[0]
            if self._goal.share(furthest.cover) > self._goal.share(best.cover):
                best = Chain(furthest.cover, _steps(furthest, "link"))
            following: list[Trail] = []
            for trail, bridges in bridged:
                for bridge in bridges:
                    lead = " ".join([bridge.forms[0], *self._goal.missing(trail.cover)])
                    if lead in self._evidence.pursued:  # until then, a rival to what is at hand could be missed
                        following += self._onward(trail, bridge)
                    else:
                        leads.append(lead)
            trails = self._ranked(following)
        return Chain(best.cover, best.steps, leads=list(dict.fromkeys(leads)))

    def _openings(self) -> list[Trail]:
        goal, opened = self._goal, []
        for statement in self._evidence.statements:
            cover = self._cover(statement)
            if self._holds_anchor(cover) and (gained := self._gained(goal.nothing, goal.cover(statement.folded))):
                opened.append(Trail([statement], [], cover, gained, Reading(statement.folded, goal)))
        return opened

    def _holds_anchor(self, cover: Cover) -> bool:
        """A trail starts from what the question names, and never from a noun without the word that says which."""
        goal, needs = self._goal, self._goal.needs
        for one, other in pairwise(goal.essential):
            if not goal.text[needs[one].end : needs[other].start].strip() and not cover[one] and cover[other]:
                return False
        capitals = [at for at in goal.essential if _is_proper(goal.text, needs[at].start)]
        return any(cover[at] for at in capitals) if capitals else sum(map(bool, cover)) > 1

    def _bridges(self, trail: Trail) -> list[Bridge]:
        statement, is_open = trail.statements[-1], self._goal.missing(trail.cover) or self._goal.query.kind == "place"
        if not (is_open and self._goal.is_nested) or _is_prose(statement):
            return []
        from_above = bool(self._gained(self._goal.cover(statement.folded), self._cover(statement)))
        related = bool(trail.gained) if trail.names else trail.reading.mentions + from_above > 1
        offered = trail.reading.bridges(related=related)
        return [
            bridge
            for bridge in offered
            if (related or not trail.names or any(trail.cover[at] < FIRM for at in bridge.classes))
            and not any(name in bridge.forms for name in trail.names)
        ]

    def _onward(self, trail: Trail, bridge: Bridge) -> Iterator[Trail]:
        goal = self._goal
        so_far = tuple(1.0 if at in bridge.classes else held for at, held in enumerate(trail.cover))
        for statement in self._evidence.statements:
            if (
                statement.key in [one.key for one in trail.statements]
                or statement.gene.pooled != trail.statements[0].gene.pooled
            ):
                continue
            for name in bridge.forms:
                if (cited := self._about(statement, name)) and (
                    name == bridge.forms[0] or self._stands_alone(cited, name)
                ):
                    cover = joined(so_far, self._cover(statement, so_far))
                    reading = Reading(statement.folded, goal, name)
                    gained = self._gained(so_far, cover)
                    if not reading.gives_away(gained):
                        yield Trail([*trail.statements, cited], [*trail.names, name], cover, gained, reading)
                    break

    def _about(self, statement: Statement, name: str) -> Statement | None:
        """The statement if it speaks of the name, with the sentence before it if it says only "she"."""
        if names(name, statement.folded, self._goal):
            return statement if _is_subject(name, statement) else None
        if statement.cells:
            return None
        if names(name, statement.setting, self._goal):
            return statement
        earlier = [one for one in statements(statement.gene) if one.start < statement.start][-1:]
        if earlier and found("referring_back", statement.folded) and pattern(name).match(earlier[0].folded):
            return Statement(statement.gene, earlier[0].start, statement.end)
        return None

    def _stands_alone(self, statement: Statement, name: str) -> bool:
        """A name that was cut short must be whole here, or 华东泵业 would lead to 华东电气."""
        return any(name in Reading(text, self._goal).news for text in (statement.folded, statement.setting))

    def _answers(self, trail: Trail) -> bool:
        goal = self._goal
        if goal.missing(trail.cover) or not trail.reading.news:
            return False
        if goal.query.kind == "place":  # by a word of place, or by the verb of "where does she work"
            verb, said = goal.essential[-1], trail.statements[-1].folded
            need = goal.needs[verb]
            as_asked = verb >= goal.query.slot or goal.question.folded[need.start : need.end + 1] in said  # 部署在
            return bool(found("placing", said)) or (verb in trail.gained and as_asked)
        return bool(trail.gained) and (goal.query.kind not in COUNTED or any(map(_has_number, trail.reading.news)))

    def _settled(self, finished: Sequence[Trail]) -> Chain:
        """Trails that end in different statements with different news leave the question open."""
        best = min(finished, key=lambda trail: (-self._goal.share(trail.cover), len(trail.reading.news)))
        rivals = [
            trail
            for trail in finished
            if self._goal.share(trail.cover) >= self._goal.share(best.cover) or trail.names != best.names
            if not set(best.reading.news) <= set(trail.reading.news)
        ]
        return Chain(best.cover, _steps(best, "answer"), True, doubt="ambiguous" if rivals else None)

    def _cover(self, statement: Statement, so_far: Cover | None = None) -> Cover:
        """One word is one hop: of "the manager of the manager", a statement covers the inner that is still open."""
        goal = self._goal
        cover = list(goal.cover(statement.folded, statement.setting))
        taken: list[Need] = []
        for phrase in goal.phrases if goal.question.language == "zh" else reversed(goal.phrases):
            fresh = [at for at in phrase if cover[at] and not (so_far and so_far[at])]
            twins = [at for at in fresh if any(_are_twins(goal.needs[at], other) for other in taken)]
            for at in twins if len(twins) == len(phrase) else ():
                cover[at] = 0.0
            taken += (goal.needs[at] for at in fresh)
        return tuple(held if held >= FIRM else 0.0 for held in cover)

    def _gained(self, before: Cover, after: Cover) -> list[int]:
        return [at for at in range(len(after)) if before[at] < FIRM <= after[at] and not self._goal.needs[at].optional]

    def _ranked(self, trails: Sequence[Trail]) -> list[Trail]:
        return sorted(trails, key=lambda trail: -self._goal.share(trail.cover))


def _steps(trail: Trail, last: str) -> list[Step]:
    links = [
        Step(statement, "link", f"→ {name}") for statement, name in zip(trail.statements, trail.names, strict=False)
    ]
    return [*links, Step(trail.statements[-1], "answer" if last == "answer" else "link")]


def _is_prose(statement: Statement) -> bool:
    return not statement.cells and len(statement.text) > LONGEST[language_of(statement.folded)]


def _is_subject(name: str, statement: Statement) -> bool:
    """With no capital to mark it as a name, it must open the sentence, unless that is very short."""
    if statement.cells or _is_prose(statement):
        return bool(statement.cells)
    return not is_han(name) or len(statement.text) <= TERSE or statement.folded.find(name) <= NEAR_START


def _are_twins(one: Need, other: Need) -> bool:
    return one.term == other.term or frozenset([one.term]) in other.rewordings


def _is_proper(text: str, start: int) -> bool:
    return text[start].isdigit() or bool(start and text[start].isupper())


def _has_number(text: str) -> bool:
    return any(map(str.isdigit, text)) or bool(read_spans(text))
