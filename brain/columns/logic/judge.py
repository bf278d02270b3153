"""Putting an argument to the prover, and the outcome into a reply."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from brain import Candidate
from brain.columns.logic.claims import Claim
from brain.columns.logic.fallacies import fallacy
from brain.columns.logic.proof import Telling
from brain.columns.logic.prover import Limits, Problem
from brain.columns.logic.reading import Argument, Premise
from brain.columns.logic.wording import Wording

# Confidences. The prover is sure; what may be wrong is the reading.
PROVED, UNDECIDED, ASSUMING, CITED, UNCLEAR = 0.99, 0.96, 0.92, 0.9, 0.9


def verdict(which: str, **more: str) -> dict[str, str]:
    return {"kind": "verdict", "verdict": which, **more}


@dataclass(frozen=True)
class Judge:
    words: Wording
    limits: Limits

    def problem(self, argument: Argument) -> Problem:
        return Problem(argument.claims, argument.conclusion, self.limits)

    def settles(self, premises: Sequence[Claim], conclusion: Claim) -> bool:
        return Problem(premises, conclusion, self.limits).verdict in ("true", "false")

    def used(self, argument: Argument, problem: Problem) -> list[Premise]:
        places = dict.fromkeys(instance.premise for instance in problem.grounds)
        return [argument.premises[at] for at in places if at is not None]

    def unclear(self, message: str, **values: str | list[str]) -> Candidate:
        return Candidate(self.words.say(message, **values), UNCLEAR, status="clarify")

    def settled(self, argument: Argument, problem: Problem) -> Candidate:
        """A proof of the conclusion, of its opposite, or that the premises cannot all hold."""
        used = self.used(argument, problem)
        steps = Telling(argument, problem, self.words).proof(problem.grounds)
        if problem.verdict == "inconsistent":
            texts = [premise.text for premise in used]
            return replace(self.unclear("inconsistent", premises=self._quoted(texts)), steps=steps, options=texts)
        assumptions = [*argument.assumptions, *dict.fromkeys(one.text for one in used if one.origin == "assumed")]
        sources = list(dict.fromkeys(premise.source for premise in used if premise.source))
        return Candidate(
            self.words.say(f"is_{problem.verdict}", asked=argument.asked),
            CITED if sources else ASSUMING if assumptions else PROVED,
            value=verdict(problem.verdict),
            steps=steps,
            assumptions=assumptions,
            sources=sources,
        )

    def undecided(self, argument: Argument, problem: Problem, unrelated: Sequence[str], is_enough: bool) -> Candidate:
        """A world in which the conclusion fails, and one in which it holds. For "could it be…?" that `is_enough`."""
        say, telling = self.words.say, Telling(argument, problem, self.words)
        steps = [say("world_true", facts=telling.counter_example(True))]
        if is_enough:
            text, value = say("is_possible", asked=argument.asked), verdict("true")
        else:
            steps.insert(0, say("world_false", facts=telling.counter_example(False)))
            text, value = say("is_unknown", asked=argument.asked), verdict("unknown")
            conclusion = argument.conclusion
            if name := fallacy(argument.claims, conclusion, lambda misread: self.settles(misread, conclusion)):
                text, value = text + say("fallacy", name=say(name)), verdict("unknown", fallacy=name)
        assumptions = [*argument.assumptions, *([say("unrelated", words=self._quoted(unrelated))] if unrelated else ())]
        return Candidate(
            text, ASSUMING if assumptions else UNDECIDED, value=value, steps=steps, assumptions=assumptions
        )

    def _quoted(self, texts: Sequence[str]) -> list[str]:
        return [self.words.say("quote", text=text) for text in texts]
