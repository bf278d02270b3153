"""From a statement to its connectives and quantifiers."""

from brain.columns.logic.claims import Among, Claim, If, Not, either, every, negated, same
from brain.columns.logic.comparisons import read_comparison
from brain.columns.logic.descent import Descent, denies
from brain.columns.logic.evidence import MARKER
from brain.columns.logic.trees import Clause, General, Towards, Unreadable
from brain.columns.logic.wording import Phrase, key, show


class Parser(Descent):
    """Each public method is an action of `statements` or `kinds` in logic.yaml. It returns None to reject a match."""

    def denial(self, a: Phrase) -> Claim:
        return Not(self._claim(a))

    def affirmation(self, a: Phrase) -> Claim:
        return self._claim(a)

    def sufficient(self, a: Phrase, b: Phrase, s: Phrase = (), otherwise: Phrase = ()) -> Claim:
        outer, self._in_condition = self._in_condition, True
        try:
            condition = self._claim(s + a)
        finally:
            self._in_condition = outer
        rule = If(condition, self._claim(b))
        return every([rule, If(Not(condition), self._claim(otherwise))]) if otherwise else rule

    def necessary(self, a: Phrase, b: Phrase, s: Phrase = ()) -> Claim:
        condition = self._claim(s + a)
        return If(self._claim(b), condition)

    def equivalent(self, a: Phrase, b: Phrase, s: Phrase = ()) -> Claim:
        return same(self._claim(s + a), self._claim(b))

    def unless(self, a: Phrase, b: Phrase, s: Phrase = ()) -> Claim:
        return If(Not(self._claim(s + a)), self._claim(b))

    def run_on(self, a: Phrase) -> Claim | None:
        """A condition and its result with nothing between them."""
        halves = [(a[:at], a[at:]) for at in range(1, len(a)) if a[at - 1].units and key(a[at:])]
        said = [pair for pair in halves if all(self._evidence.times_said(key(half)) > 1 for half in pair)]
        return self.sufficient(*said[0]) if len(said) == 1 else None

    def implied(self, a: Phrase, b: Phrase) -> Claim | None:
        """下雨就不去: a conditional without its "if"."""
        return None if self._is_subject(a) else self.sufficient(a, b)

    def implied_only(self, a: Phrase, b: Phrase) -> Claim | None:
        return None if self._is_subject(a) else self.necessary(a, b)

    def lacking(self, a: Phrase) -> Claim | None:
        """没有票不能进, 未成年人不得饮酒."""
        cut = self._evidence.cut(a)
        if not cut or not self._words.opening("consequence", cut.predicate):
            return None
        if self._words.opening("none", a) and self._is_kind(cut.subject):
            return None
        return General(True, self._kind(cut.subject), self._predicate(cut.predicate))

    def alternatives(self, a: Phrase, s: Phrase = ()) -> Claim | None:
        parts = self._coordinated("or", a, s)
        if parts and len(parts) > 1 and self._is_under_negation(s + a):
            return every(parts)
        return either(parts) if parts else None

    def one_of(self, a: Phrase, s: Phrase = ()) -> Claim | None:
        parts = self._coordinated("or", a, s)
        return Among(tuple(parts), 1, 1) if parts else None

    def one_by_custom(self, a: Phrase, s: Phrase = ()) -> Claim | None:
        if claim := self.one_of(a, s):
            self.exclusive.append(s + a)
        return claim

    def neither(self, a: Phrase, s: Phrase = ()) -> Claim | None:
        parts = self._coordinated("or", a, s)
        return Not(either(parts)) if parts else None

    def together(self, a: Phrase, s: Phrase = ()) -> Claim | None:
        parts = self._coordinated("and", a, s)
        return every(parts) if parts else None

    def not_together(self, a: Phrase, s: Phrase = ()) -> Claim | None:
        return (claim := self.together(a, s)) and Not(claim)

    def clauses(self, a: Phrase, b: Phrase) -> Claim | None:
        return None if self._in_predicate else every([self._claim(a), self._claim(b)])

    def clauses_or(self, a: Phrase, b: Phrase) -> Claim | None:
        return None if self._in_predicate else either([self._claim(a), self._claim(b)])

    def two_clauses(self, a: Phrase, b: Phrase) -> Claim | None:
        both_whole = not self._in_predicate and self._evidence.is_clause(a) and self._evidence.is_clause(b)
        return every([self._claim(a), self._claim(b)]) if both_whole else None

    def each_of(self, group: Phrase, b: Phrase) -> Claim | None:
        parts = self._distributed(group, b)
        return every(parts) if parts else None

    def not_each_of(self, group: Phrase, b: Phrase) -> Claim | None:
        return (claim := self.each_of(group, b)) and Not(claim)

    def at_least(self, group: Phrase, b: Phrase) -> Claim | None:
        return self._counted(group, b, least=True, most=False)

    def at_least_one(self, group: Phrase, b: Phrase) -> Claim | None:
        parts = self._distributed(group, b)
        return either(parts) if parts else None

    def at_most(self, group: Phrase, b: Phrase) -> Claim | None:
        return self._counted(group, b, least=False, most=True)

    def exactly(self, group: Phrase, b: Phrase) -> Claim | None:
        return self._counted(group, b, least=True, most=True)

    def mutual(self, a: Phrase, b: Phrase, link: Phrase, denied: Phrase = ()) -> Claim | None:
        """If one is the other's classmate, the other is the one's."""
        if not self._words.is_a("mutual", link) or not all(map(self._evidence.is_name, (a, b))):
            return None
        template = self._words.data["mutual"]
        said = [template.format(a=show(x), b=show(y), link=show(link)) for x, y in ((a, b), (b, a))]
        return every(negated(Clause(self._words.read(one)), bool(denied)) for one in said)

    def all_of(self, a: Phrase, b: Phrase = ()) -> Claim | None:
        return self._general(True, a, b)

    def all_bare(self, a: Phrase, b: Phrase = ()) -> Claim | None:
        """金属都导电 has no 所有. But 小明每天都跑步 is about one person."""
        is_personal = self._evidence.name(a) or self._words.opening("pronoun", a)
        if is_personal and key(a) not in self._evidence.nouns and not self._words.has("attributive", a):
            return None
        if self._words.fits("two_things", a) and not self._words.has("attributive", a):
            return None
        return None if self._words.ending("adverbial", a) else self._general(True, a, b)

    def all_owned(self, s: Phrase, a: Phrase, b: Phrase) -> Claim | None:
        """本店所有商品都… is about the goods, and 小明所有科目都… about 小明."""
        is_an_owner = (
            not self._is_subject(s) and not self._words.ending("preposition", s) and not self._evidence.is_clause(s + a)
        )
        return self._general(True, s + a, b) if is_an_owner else None

    def described(self, a: Phrase) -> Claim | None:
        """会飞的鸟有翅膀 and "people who smoke cough" are about all of them."""
        cut = None if self._in_predicate else self._evidence.cut(a)
        if cut and cut.score >= MARKER and self._words.fits("description", cut.subject):
            return self._general(True, cut.subject, cut.predicate)
        return None

    def not_all(self, a: Phrase, b: Phrase = ()) -> Claim | None:
        return (claim := self._general(True, a, b)) and Not(claim)

    def any_of(self, a: Phrase) -> Claim | None:
        return self._general(not self._in_condition, a, ())

    def some(self, a: Phrase, b: Phrase = ()) -> Claim | None:
        return self._general(False, a, b)

    def no(self, a: Phrase, b: Phrase = ()) -> Claim | None:
        claim = self._general(True, a, b)
        return claim and General(True, claim.subject, negated(claim.predicate))

    def only(self, a: Phrase, b: Phrase = ()) -> Claim | None:
        claim = None if self._evidence.name(a) else self._general(True, a, b)
        return claim and General(True, claim.predicate, claim.subject)

    def only_those(self, a: Phrase, head: Phrase, b: Phrase) -> Claim | None:
        """只有通过审查的企业才… speaks of a kind, and 只有机器的温度正常才… of a condition."""
        is_a_kind = self._is_kind(head) or self._evidence.times_said(key(head)) == 1
        is_a_kind &= not self._words.has("comma", head)
        return self.only(a + self._words.read(self._words.data["of"]) + head, b) if is_a_kind else None

    def some_if_kind(self, a: Phrase) -> Claim | None:
        """有蛇是… says "some", and 有通行证 only "has"."""
        return self.some(a) if self._opens_with_kind(a) else None

    def some_of_kind(self, a: Phrase, b: Phrase) -> Claim | None:
        is_whole = key(a) in self._evidence.nouns or self._words.is_a("generic", a)
        return self.some(a, b) if is_whole else None

    def none_of_kind(self, a: Phrase, b: Phrase) -> Claim | None:
        return (claim := self.some_of_kind(a, b)) and Not(claim)

    def no_if_kind(self, a: Phrase) -> Claim | None:
        return self.no(a) if self._opens_with_kind(a) else None

    def comparison(self, a: Phrase) -> Claim | None:
        return read_comparison(a, self._words, self._evidence)

    def towards_all(self, a: Phrase, b: Phrase, verb: Phrase = ()) -> Claim:
        if denies(a):
            raise Unreadable  # "does not like all cats" has two readings
        return Towards(self._leaf(a + verb), not denies(verb), self._kind(b))

    def towards_some(self, a: Phrase, b: Phrase) -> Claim | None:
        return None if denies(a) else Towards(self._leaf(a), False, self._kind(b))

    def towards_any(self, a: Phrase, b: Phrase) -> Claim:
        return Towards(self._leaf(a), not denies(a), self._kind(b))

    def modified(self, a: Phrase, head: Phrase = ()) -> Claim | None:
        if head and not self._words.is_a("generic", head):
            return every([self._predicate(a), Clause(head, "head")])
        return self._predicate(a)

    def adjectives(self, a: Phrase, b: Phrase) -> Claim:
        return every([self._predicate(a), self._kind(b)])

    def union(self, a: Phrase, b: Phrase) -> Claim:
        return either([self._kind(a), self._kind(b)])

    def owned(self, a: Phrase, head: Phrase) -> Claim:
        return Clause(head + self._words.read(self._words.data["of"]) + a, "kind")
