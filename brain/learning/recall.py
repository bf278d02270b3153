"""Finding the lesson that answers a question, and how sure that is."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from brain.learning import calibration
from brain.learning.associative import ASSOCIATIONS, Associations
from brain.learning.features import Vector, content_of, cosine, features_of
from brain.learning.index import Entry
from brain.learning.lookalikes import are_twins, difference, extra, lacking, phrase
from brain.learning.memory import Memory
from brain.learning.neighbourhood import Mask, Neighbourhood
from brain.learning.records import Lesson, Place
from brain.learning.wilson import interval
from brain.learning.wording import Wording, wording_of

CANDIDATES = 24  # by words, and as many by meaning
MOST_TRIES = 4  # classes that may be ruled out before the question is given up
MOST_RIVALS = 2  # near classes that are examined for being look-alikes
RIVAL = 0.8  # of the best similarity
LOOK_ALIKE = 0.45  # when a question shares this much with a lesson ...
KIN = 0.12  # ... a lesson that shares less than this with that one merely happens to have its answer
MOST_KIN = 12
TWIN = 0.5
DENIAL_REACH = 0.5
FEW = 3  # examples; with no more than these, it is worth embedding the words in which the question differs
EXACT = 0.99


@dataclass
class Recall:
    """`lesson` is None if none fits. `rival` is one that contradicts it, while that is not settled."""

    lesson: Lesson | None = None
    confidence: float = 0.0
    exact: bool = False
    rival: Lesson | None = None
    signals: dict[str, float] = field(default_factory=dict)
    ruled_out: dict[int, str] = field(default_factory=dict)  # the ids of lessons, and why


class Recalling:
    """One question, put to the memory."""

    def __init__(self, memory: Memory, asked: Wording, place: Place, *, associative: bool = False) -> None:
        self._memory = memory
        self._asked = asked
        self._place = place
        self._associative = associative
        self._features = features_of(asked)
        self._ruled_out: dict[int, str] = {}

    @cached_property
    def result(self) -> Recall:
        with self._memory.current() as index:
            hidden = self._memory.hidden(self._place)
            same = [index.entries[row] for row in index.by_key.get(self._asked.key, set()) - hidden]
            if same := [entry for entry in same if not self._withdrawn(entry)]:
                return self._exactly(same)
            if len(hidden) == len(index.rows):
                return Recall()
            by_meaning = not index.unembedded
        vector = self._memory.embed(self._asked.text) if by_meaning else None  # while others may use the index
        with self._memory.current() as index:
            vector = None if index.unembedded else vector
            count = CANDIDATES if vector is not None else CANDIDATES * 3 // 2
            rows = index.nearest(
                self._features, vector, count, self._memory.hidden(self._place), content_of(self._asked)
            )
            if not (entries := [index.entries[row] for row in rows if not self._withdrawn(index.entries[row])]):
                return Recall(ruled_out=self._ruled_out)
            near = Neighbourhood(index, entries, self._features, vector)
        return self._choose(near, vector)

    def denies(self, answer: str, examples: Sequence[Entry] = ()) -> bool:
        """Whether that answer was judged wrong for this question, or for one nearer to it than these examples are."""
        for denial in self._denials(answer):
            if denial.key == self._asked.key:
                return True
            if (likeness := cosine(self._features, denial.features)) >= DENIAL_REACH or denial.gist == self._asked.gist:
                kin = [wording_of(denial.lesson.question)]
                apart = (extra(self._asked, kin) and lacking(self._asked, kin)) or difference(self._asked, kin)
                if not apart and all(likeness >= cosine(self._features, one.features) for one in examples):
                    return True
        return False

    def corrects(self, answer: str) -> bool:
        """Whether the lesson that fits is one whose own question had that answer judged wrong."""
        lesson = self.result.lesson
        if not lesson or self.result.confidence < 0.5:
            return False
        return any(denial.key == wording_of(lesson.question).key for denial in self._denials(answer))

    def _denials(self, answer: str) -> list[Entry]:
        if not self._memory.index.denials.get(answer):
            return []
        with self._memory.current() as index:
            return [index.entries[row] for row in index.denials[answer] - self._memory.hidden(self._place)]

    def _withdrawn(self, entry: Entry) -> bool:
        """Whether the lesson's answer was judged wrong for its own question."""
        if withdrawn := any(denial.key == entry.key for denial in self._denials(entry.lesson.answer)):
            self._ruled_out[entry.lesson.id] = "denied"
        return withdrawn

    def _exactly(self, same: Sequence[Entry]) -> Recall:
        lesson = max((entry.lesson for entry in same), key=self._standing)
        return Recall(lesson, EXACT, True, self._rival(lesson), ruled_out=self._ruled_out)

    def _standing(self, lesson: Lesson) -> tuple[bool, float, float, int]:
        """Among lessons for one question: this conversation's own, then the best attested, then the newest."""
        attested = interval(lesson.rights, lesson.wrongs, 0.8)[0]
        return lesson.session is not None, attested, lesson.taught_at, lesson.id

    def _opponents(self, lesson: Lesson) -> dict[int, str]:
        """The lessons that contradict it, with the state of each contradiction."""
        pairs = self._memory.disputes.get(lesson.id, ())
        return {pair.first + pair.second - lesson.id: pair.state for pair in pairs}

    def _rival(self, lesson: Lesson) -> Lesson | None:
        if not (unsettled := [other for other, state in self._opponents(lesson).items() if state == "open"]):
            return None
        with self._memory.current() as index:
            return next((index.entries[index.rows[other]].lesson for other in unsettled if other in index.rows), None)

    def _choose(self, near: Neighbourhood, vector: Vector | None) -> Recall:
        among = near.plausible()
        for _ in range(MOST_TRIES):
            scores = near.scores(among)
            examples = near.examples(int(scores.argmax()), among)
            if not self._rule_out(near, examples, among):
                return self._weigh(near, examples, among, vector)
            if not among.any():
                break
        return Recall(ruled_out=self._ruled_out)

    def _rule_out(self, near: Neighbourhood, examples: Sequence[int], among: Mask) -> bool:
        """Take the class out of `among`, if it cannot be the answer."""
        entries = [near.entries[at] for at in examples]
        denied = self.denies(entries[0].lesson.answer, entries)
        if reason := "denied" if denied else difference(self._asked, self._kin(near, examples)):
            self._ruled_out[entries[0].lesson.id] = reason
            among[list(examples)] = False
        return bool(reason)

    def _kin(self, near: Neighbourhood, examples: Sequence[int]) -> list[Wording]:
        """The examples that show what may vary. None do, if only a figure or name tells it from another class."""
        nearest, alike = _wording(near, examples[0]), near.kernel[examples[0], :-1]
        others = np.where(near.classes == near.classes[examples[0]], 0, alike)
        if len(examples) > 1 and others.max() >= TWIN and are_twins(nearest, _wording(near, int(others.argmax()))):
            return [nearest]
        least = KIN if near.lexical[-1, examples[0]] >= LOOK_ALIKE else 0
        return [_wording(near, at) for at in examples[:MOST_KIN] if alike[at] >= least]

    def _weigh(self, near: Neighbourhood, examples: list[int], among: Mask, vector: Vector | None) -> Recall:
        examples = self._without_false_rivals(near, examples, among)
        lesson, kin = near.entries[examples[0]].lesson, [_wording(near, at) for at in examples[:MOST_KIN]]
        signals = near.signals(examples, among, near.scores(among)) | self._differences(kin, vector is not None)
        if self._associative and ASSOCIATIONS in self._memory.fitted:
            associations = Associations(self._memory.fitted[ASSOCIATIONS])
            signals["association"] = associations.strength(self._features, vector, lesson.answer)
        odds = calibration.log_odds(signals, self._asked.language, models=vector is not None)
        confidence = calibration.probability(odds, signals, self._memory.fitted.get(calibration.CORRECTION))
        return Recall(lesson, confidence, False, self._rival(lesson), signals | {"log_odds": odds}, self._ruled_out)

    def _without_false_rivals(self, near: Neighbourhood, examples: list[int], among: Mask) -> list[int]:
        """Look-alikes and contradicting lessons would halve the margin, though neither casts doubt on the match."""
        best = near.entries[examples[0]]
        if opponents := self._opponents(best.lesson):
            sides = [at for at in np.flatnonzero(among).tolist() if near.entries[at].lesson.id in opponents]
            same = [at for at in [examples[0], *sides] if near.entries[at].key == best.key]
            chosen = max(same, key=lambda at: self._standing(near.entries[at].lesson))
            among[[at for at in [examples[0], *sides] if at != chosen]] = False
            examples = near.examples(near.classes[chosen], among)
        own = near.classes == near.classes[examples[0]]
        if best.numbers and best.numbers == self._asked.numbers:
            among &= own | np.array([entry.numbers in ("", best.numbers) for entry in near.entries])
        close = np.flatnonzero(among & ~own & (near.similarity >= RIVAL * near.similarity[examples[0]]))
        passed: set[int] = set()
        for at in sorted(close, key=lambda at: -near.similarity[at]):
            number = near.classes[at]
            if among[at] and number not in passed and not self._rule_out(near, near.examples(number, among), among):
                passed.add(number)
            if len(passed) == MOST_RIVALS:
                break
        return examples

    def _differences(self, kin: Sequence[Wording], by_meaning: bool) -> dict[str, float]:
        asked = self._asked
        new, absent = extra(asked, kin), lacking(asked, kin)
        kinds = [one.kinds for one in kin if one.kinds]
        signals = {
            "extra": len(new) / max(len(asked.content), 1),
            "lacking": len(absent) / max(len(kin[0].content), 1),
            "any_extra": bool(new),
            "any_lacking": bool(absent),
            "swapped": bool(new and absent),
            "other_kind": bool(asked.kinds and kinds) and all(map(asked.kinds.isdisjoint, kinds)),
            "new_kind": bool(asked.kinds) and not kinds,
            "lost_kind": len(kinds) == len(kin) and not asked.kinds,
        }
        if kin[0].content and not asked.content:  # small words alone have nothing extra, and yet ask something else
            signals |= dict.fromkeys(("extra", "lacking", "any_extra", "any_lacking", "swapped"), 1)
        if by_meaning and new and absent and len(kin) <= FEW:
            one, other = self._memory.embed(phrase(asked, new)), self._memory.embed(phrase(kin[0], absent))
            signals["swap_distance"] = 1 - float(np.dot(one, other))  # type: ignore[arg-type]
        return {name: float(value) for name, value in signals.items()}


def _wording(near: Neighbourhood, at: int) -> Wording:
    return wording_of(near.entries[at].lesson.question)
