"""Telling why: a proof in the user's sentences, or a world in which the conclusion fails."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import groupby, product

from brain.columns.logic.claims import Atom, Gap, atoms, names
from brain.columns.logic.grounding import CLOSED, Fact, Ground, facts, is_witness
from brain.columns.logic.prover import Instance, Problem, World
from brain.columns.logic.reading import Argument
from brain.columns.logic.wording import Wording

MOST_OPEN = 8  # atoms of one instance that are tried both ways
MOST_SHOWN = 12  # facts of a counter-example
Known = Mapping[Atom | Gap, bool]


class Telling:
    def __init__(self, argument: Argument, problem: Problem, words: Wording) -> None:
        self._argument, self._problem, self._words = argument, problem, words

    def proof(self, grounds: Sequence[Instance]) -> list[str]:
        """Forwards from the premises as far as that goes; then from the opposite of the verdict, to a contradiction."""
        verdict, asked = self._problem.verdict, self._argument.asked
        pending = [one for one in grounds if one.premise is not None]
        supposed = [one.says for one in grounds if one.premise is None]
        scales = {fact.atom.scale for one in grounds for fact in facts(one.says) if isinstance(fact.atom, Gap)}
        if scales:
            return self._by_order(pending, by_figures=any(map(is_witness, scales)))
        known: dict[Atom | Gap, bool] = {}
        steps: list[str] = []
        if self._advance(pending, known, steps):
            return steps
        if any(_follows(claim, known) is None for claim in supposed):
            return [*steps, self._words.say(f"so_{verdict}", asked=asked)]
        if supposed:
            opening = [fact for claim in supposed for fact in _follows(claim, known) or ()]
            known |= dict(opening)
            about_anyone = any(is_witness(term) for fact in opening for term in fact.atom.terms)
            told = self._told(opening) if about_anyone else ""
            steps.append(
                self._words.say(f"suppose_{verdict}", asked=asked) + (told and self._words.say("that_is", facts=told))
            )
            pending += [Instance(None, claim) for claim in supposed]
        if not self._advance(pending, known, steps):
            steps.append(self._words.say("by_cases", premises=self._quoted(pending)))
        return [*steps, self._words.say(f"so_{verdict}", asked=asked)] if supposed else steps

    def counter_example(self, conclusion_holds: bool) -> str:
        world = self._problem.world(conclusion_holds)
        asked = atoms(self._argument.conclusion)
        if scales := list(dict.fromkeys(atom.scale for atom in asked if isinstance(atom, Gap))):
            return self._words.say("joint").join(self._order(world, scale) for scale in scales)
        about = {
            term
            for claim in self._problem.supposition(conclusion_holds)
            for fact in facts(claim)
            for term in fact.atom.terms
        }
        about = set(names(self._argument.conclusion)) or about
        shown = [Fact(atom, holds) for atom, holds in world.truths.items() if set(atom.terms) <= about]
        predicates = {atom.predicate for atom in asked if isinstance(atom, Atom)}
        kept = sorted(shown, key=lambda fact: isinstance(fact.atom, Atom) and fact.atom.predicate not in predicates)
        return self._told(
            sorted((fact for fact in shown if fact in kept[:MOST_SHOWN]), key=lambda fact: fact.atom.terms)
        )

    def _advance(self, pending: list[Instance], known: dict[Atom | Gap, bool], steps: list[str]) -> bool:
        """Draw from one premise at a time whatever it yields. True if that ends in a contradiction."""
        while True:
            yields = [(one, _follows(one.says, known)) for one in pending]
            # Rules go before facts that are not yet needed, and a contradiction comes last.
            ready = sorted(((one, new) for one, new in yields if new != []), key=lambda entry: entry[1] is None)
            if not ready:
                return False
            instance, new = ready[0]
            used = self._told([Fact(atom, known[atom]) for atom, _ in facts(instance.says) if atom in known])
            premise = self._quoted([instance])
            if new is None:
                steps.append(self._words.say("clash", premise=premise, facts=used))
                return True
            if not used:  # the halves of "some A are B" are told together
                halves = (more for one, more in ready if one.premise == instance.premise and isinstance(one.says, Fact))
                new = list(dict.fromkeys([*new, *(fact for more in halves for fact in more or ())]))
            known |= dict(new)
            told = self._told(new)
            if used and told:
                steps.append(self._words.say("step", premise=premise, facts=used, result=told))
            elif any(is_witness(term) for fact in new for term in fact.atom.terms) and told:
                steps.append(self._words.say("instance", premise=premise, result=told))
            elif (given := self._words.say("given", premise=premise)) not in steps:
                steps.append(given)

    def _by_order(self, used: Sequence[Instance], by_figures: bool) -> list[str]:
        verdict = self._problem.verdict
        stated = [one for one in used if self._argument.premises[one.premise or 0].origin != "assumed"]
        premises = dict.fromkeys(self._quoted([one]) for one in stated)
        steps = [self._words.say("given", premise=premise) for premise in premises]
        if by_figures:
            return [
                *steps,
                self._words.say("by_figures") + self._words.say(f"so_{verdict}", asked=self._argument.asked),
            ]
        if verdict == "inconsistent":
            return [*steps, self._words.say("no_order")]
        world = self._problem.world(verdict == "true")
        scales = dict.fromkeys(atom.scale for atom in atoms(self._argument.conclusion) if isinstance(atom, Gap))
        steps += [self._words.say("an_order", order=self._order(world, scale)) for scale in scales]
        return [*steps, self._words.say(f"every_order_{verdict}", asked=self._argument.asked)]

    def _order(self, world: World, scale: str) -> str:
        places = {thing: place for (name, thing), place in world.places.items() if name == scale}
        levels = groupby(sorted(places, key=lambda thing: -places[thing]), key=places.get)
        order = " > ".join(" = ".join(map(self._argument.glossary.name, level)) for _, level in levels)
        return self._words.say("order", scale=self._argument.scales.labels[scale], order=order)

    def _told(self, known: Sequence[Fact]) -> str:
        plain = [(atom, holds) for atom, holds in dict.fromkeys(known) if isinstance(atom, Atom) and atom != CLOSED]
        return self._words.say("joint").join(self._argument.glossary.fact(*fact) for fact in plain)

    def _quoted(self, instances: Sequence[Instance]) -> str:
        premises = self._argument.premises
        texts = [
            self._words.say("supposition") if at is None else self._words.say("quote", text=premises[at].text)
            for at, _ in instances
        ]
        return self._words.say("joint").join(dict.fromkeys(texts))


def _follows(claim: Ground, known: Known) -> list[Fact] | None:
    """The new facts that a claim forces, given what is known; None if it cannot hold."""
    unknown = list(dict.fromkeys(fact.atom for fact in facts(claim) if fact.atom not in known))
    if len(unknown) > MOST_OPEN:
        return []
    seen: dict[Atom | Gap, set[bool]] = defaultdict(set)
    possible = False
    for values in product((True, False), repeat=len(unknown)):
        trial = dict(zip(unknown, values, strict=True))
        if _holds(claim, {**known, **trial}):
            possible = True
            for atom, value in trial.items():
                seen[atom].add(value)
    return [Fact(atom, *values) for atom, values in seen.items() if len(values) == 1] if possible else None


def _holds(claim: Ground, values: Known) -> bool:
    if isinstance(claim, Fact):
        return values[claim.atom] == claim.holds
    return sum(_holds(part, values) for part in claim.parts) >= claim.needed
