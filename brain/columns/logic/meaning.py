"""From parsed statements to claims: who each clause is about, and which words stand for a variable."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import count

from brain.columns.logic.claims import TRUE, Among, Atom, Claim, Each, If, Not, Some, every, negated, nodes
from brain.columns.logic.comparisons import Comparison
from brain.columns.logic.evidence import Evidence
from brain.columns.logic.glossary import Glossary, symbol
from brain.columns.logic.puzzle import Puzzle
from brain.columns.logic.scales import Scales
from brain.columns.logic.subjects import Subjects
from brain.columns.logic.trees import Clause, General, Towards, Unreadable
from brain.columns.logic.wording import Key, Phrase, Wording, content, key, show


@dataclass
class Scope:
    """What a clause without a subject of its own may be about."""

    subjects: list[str]  # those named in the statement
    variable: str | None = None
    noun: Key = ()  # which also stands for the variable: "if a number …, the number …"
    in_rule: bool = False
    unspoken: list[str] = field(default_factory=list)  # a rule's variable that no word stands for, once it is needed


def leaves(claim: Claim) -> list[Claim]:
    found: list[Claim] = []
    for node in nodes(claim):
        match node:
            case General(_, subject, predicate):
                found += [node, *leaves(subject), *leaves(predicate)]
            case Towards(clause, _, kind):
                found += [node, clause, *leaves(kind)]
            case Clause() | Comparison():
                found.append(node)
    return found


class Interpreter:
    def __init__(self, trees: Sequence[Claim], puzzle: Puzzle, words: Wording, evidence: Evidence) -> None:
        self._words, self._evidence = words, evidence
        found = [leaf for tree in trees for leaf in leaves(tree)]
        clauses = [leaf for leaf in found if isinstance(leaf, Clause)]
        verbs = [leaf.clause for leaf in found if isinstance(leaf, Towards)]
        self._parts = Subjects(clauses, verbs, words, evidence)
        self._relations = {self._parts[clause].says for clause in verbs}
        self._nouns = self._parts.nouns
        self.glossary = Glossary(words, self._nouns)
        self._variables = (f"?{at}" for at in count())
        self._topics: list[str] = []
        self._compared = ""

        self._uses: dict[Key, list[Clause]] = defaultdict(list)
        self._owners: dict[Key, list[str]] = defaultdict(list)
        self._quantified: set[Key] = set()
        self._propositions: set[Key] = set()
        for clause in clauses:
            self._uses[self._parts[clause].says].append(clause)
        for clause in clauses:
            subject, _, says = self._parts[clause]
            if clause.role != "clause" or self._is_general(subject, in_rule=True):
                self._quantified.add(says)
            elif thing := self._named(subject):
                self._owners[says] += [] if thing in self._owners[says] else [thing]
        for rule in (node for tree in trees for node in nodes(tree) if isinstance(node, If) and self._binder(node)):
            said = [self._parts[leaf] for leaf in leaves(rule) if isinstance(leaf, Clause)]
            self._relations |= {one.says[:-1] for one in said if self._points_back(one.predicate)}
            self._quantified |= {one.says for one in said if words.is_a("pronoun", content(one.subject))}

        said_of_things = [says for says in self._uses if self._owners[says] or says in self._quantified]
        for says, uses in self._uses.items():  # 年满18岁 is said of someone, if 15岁 is
            if len(uses) == 1 and says not in said_of_things and any(says[-1] == other[-1] for other in said_of_things):
                self._quantified.add(says)

        comparisons = [leaf for leaf in found if isinstance(leaf, Comparison)]
        self.scales = Scales(comparisons, words, evidence)
        self._enrol(comparisons, puzzle)

    def claim(self, tree: Claim, asked: bool = False) -> Claim:
        """Call it on the statements in order, since a pronoun looks back."""
        said = [self._parts[leaf].subject for leaf in leaves(tree) if isinstance(leaf, Clause)]
        subjects = [
            thing
            for subject in said
            if not self._is_general(subject, isinstance(tree, If)) and (thing := self._named(subject))
        ]
        if not asked:
            placed = [leaf for leaf in leaves(tree) if isinstance(leaf, Comparison) and leaf.relation == "place"]
            self.scales.ranked |= {self.scales.placed(leaf).scale for leaf in placed}
        claim = self._claim(tree, Scope(subjects))
        self._topics = [*subjects, *self._topics]
        return claim

    def _claim(self, tree: Claim, scope: Scope) -> Claim:
        match tree:
            case Not(body):
                return negated(self._claim(body, scope))
            case Among(parts):
                return replace(tree, parts=tuple(self._claim(part, scope) for part in parts))
            case If():
                return self._rule(tree, scope)
            case General(universal, subject, predicate):
                inner = Scope(scope.subjects, variable := next(self._variables))
                return _quantified(universal, variable, self._claim(subject, inner), self._claim(predicate, inner))
            case Towards(clause, universal, kind):
                inner = Scope(scope.subjects, variable := next(self._variables))
                verb = self._about(clause, scope, variable)
                body = _quantified(universal, variable, self._claim(kind, inner), verb)
                return negated(body, _is_negative(clause))
            case Comparison():
                _, _, a, b = self.scales.placed(tree)
                self._compared = self._named(a) or scope.variable or self._compared
                if not self._compared:
                    raise Unreadable
                return self.scales.meaning(tree, self._compared, self._named(b) or scope.variable or "")
            case Clause():
                return self._about(tree, scope)
        raise TypeError(tree)

    def _rule(self, rule: If, scope: Scope) -> Claim:
        """In "if someone is late, they pay", the "someone" reaches over the whole rule and means everyone."""
        inner = replace(scope, in_rule=True, unspoken=[])
        binder = None if scope.variable else self._binder(rule)
        condition, kind = rule.condition, TRUE
        if binder:
            inner.variable = next(self._variables)
        if isinstance(binder, General):
            inner.noun = next((key(leaf.words) for leaf in leaves(binder.subject) if isinstance(leaf, Clause)), ())
            opened = every(part for part in (binder.subject, binder.predicate) if part != TRUE)
            condition = every(opened if part is binder else part for part in _conjuncts(condition))
        elif isinstance(binder, Clause):
            inner.noun = key(subject := content(self._parts[binder].subject))
            kind = self._kind(subject, inner.variable or "") if inner.noun in self._uses else TRUE
        condition = self._claim(condition, inner)
        claim: Claim = If(condition if kind == TRUE else every([kind, condition]), self._claim(rule.result, inner))
        for variable in [*inner.unspoken, *([inner.variable] if binder and inner.variable else [])]:
            claim = Each(variable, claim)
        return claim

    def _binder(self, rule: If) -> Claim | None:
        for part in _conjuncts(rule.condition):
            if isinstance(part, General) and not part.universal:
                return part
        before, after = (
            [leaf for leaf in nodes(side) if isinstance(leaf, Clause)] for side in (rule.condition, rule.result)
        )
        looks_ahead = any(not self._named(self._parts[clause].subject) for clause in before)
        clauses = [*before, *(after if looks_ahead else ())]
        return next((clause for clause in clauses if self._is_general(self._parts[clause].subject, True)), None)

    def _about(self, clause: Clause, scope: Scope, *objects: str) -> Claim:
        subject, predicate, says = self._parts[clause]
        negative = _is_negative(clause) and not objects
        self.glossary.learn(says, predicate, is_kind=clause.role in ("kind", "head"))
        for at in range(len(predicate)):
            if width := self._evidence.name(predicate[at:]):
                self.glossary.objects.add(symbol(key(predicate[at : at + width])))
        if scope.variable and says[:-1] in self._relations and self._points_back(predicate):
            says, objects = says[:-1], (scope.variable,)  # "if something hunts the vole, the vole fears it"
            self.glossary.learn(says, predicate[:-1], is_kind=False)
        if clause.role == "head" and len(self._uses[says]) == 1:
            self.glossary.granted.append(show(predicate))
            return TRUE
        if scope.variable and (clause.role != "clause" or (subject and key(content(subject)) == scope.noun)):
            return negated(self._predicate(says, clause, scope.variable, *objects), negative)
        if self._is_general(subject):
            variable = next(self._variables)
            body = negated(self._predicate(says, clause, variable, *objects), negative)
            return Each(variable, If(self._kind(subject, variable), body))
        thing = self._named(subject) or self._implied(clause, scope)
        claim = self._predicate(says, clause, thing, *objects) if thing else Atom(symbol(says))
        is_whole = bool(self._named(subject) or not thing) and not self._words.fits("inverted", clause.words)
        if isinstance(claim, Atom) and is_whole:
            self.glossary.sentences.setdefault((claim, not negative), show(self._words.trim("loose", clause.words)))
        return negated(claim, negative)

    def _implied(self, clause: Clause, scope: Scope) -> str | None:
        """Whom a pronoun, or a missing subject, stands for. None makes the clause a proposition."""
        subject, _, says = self._parts[clause]
        owners, persons = self._owners[says], self.glossary.persons
        is_open = bool(owners) or says in self._quantified
        if scope.variable and (subject or is_open):
            return scope.variable
        if not is_open:
            is_personal = all(self._words.ending("personal", self._parts[use].subject) for use in self._uses[says])
            person = next((thing for thing in [*scope.subjects, *self._topics] if thing in persons), None)
            if person and is_personal and says not in self._propositions:
                return person
            self._propositions.add(says)
            return None
        for among in (owners, persons, scope.subjects if subject or not scope.in_rule else ()):
            if thing := next((thing for thing in scope.subjects if thing in among), None):
                return thing
        sole = owners[0] if len(owners) == 1 and owners[0] not in persons and says not in self._quantified else None
        if scope.in_rule and not (sole and not self._has_a_peer(sole)):
            scope.unspoken[:] = scope.unspoken or [next(self._variables)]
            return scope.unspoken[0]
        topics = [thing for thing in self._topics if thing in persons and self._words.ending("personal", subject)]
        thing = sole or next(iter([*topics, *self._topics, *owners]), None)
        if not thing:
            return self.glossary.thing(subject or self._words.read(self._words.data["it"]), is_person=False)
        if len({*self._topics, *owners}) > 1 and not sole:
            self.glossary.referred[show(clause.words)] = thing
        return thing

    def _points_back(self, predicate: Phrase) -> bool:
        return len(key(predicate)) > 1 and bool(self._words.ending("object_pronoun", predicate))

    def _has_a_peer(self, thing: str) -> bool:
        """一号灯 has one in 二号灯, so what is said of no lamp in particular is said of both."""
        last = thing.split()[-1]
        return any(other != thing and other.split()[-1] == last for other in self.glossary.things)

    def _kind(self, subject: Phrase, term: str) -> Claim:
        noun = content(subject)
        if self._words.is_a("someone", noun):
            return TRUE
        self.glossary.learn(key(noun), noun, is_kind=True)
        return self._predicate(key(noun), Clause(noun, "kind"), term)

    def _predicate(self, says: Key, clause: Clause, term: str, *objects: str) -> Claim:
        if objects:
            return Atom(symbol(says), (term, *objects))
        for verb in self._relations:
            if says[: len(verb)] == verb != says:
                at = next(
                    at
                    for at in reversed(range(len(clause.words)))
                    if len(key(clause.words[at:])) >= len(says) - len(verb)
                )
                return Atom(symbol(verb), (term, self.glossary.thing(clause.words[at:], is_person=False)))
        whole = Atom(symbol(says), (term,))
        if says not in self._nouns and clause.role != "kind":
            return whole
        for at in range(1, len(says)):  # a 会飞的鸟 is a 鸟 that 会飞
            modifier, head = says[:at], says[at:]
            if modifier in self._uses and modifier not in self._nouns and self._divides(clause.words, head):
                if head not in self._uses and len({other for other in self._uses if other[:at] == modifier}) == 2:
                    self.glossary.granted.append(show(self._divides(clause.words, head)))
                    return Atom(symbol(modifier), (term,))
                self.glossary.learn(head, self._divides(clause.words, head), is_kind=True)
                return every([Atom(symbol(modifier), (term,)), Atom(symbol(head), (term,))])
        return whole

    def _divides(self, phrase: Phrase, head: Key) -> Phrase:
        """The words of a head, if the phrase has a joint before them."""
        for at in reversed(range(1, len(phrase))):
            if key(phrase[at:]) == head:
                is_joint = self._words.language == "en" or self._words.ending("attributive", phrase[:at])
                return phrase[at:] if is_joint or head in self._nouns else ()
        return ()

    def _is_general(self, subject: Phrase, in_rule: bool = False) -> bool:
        """Whether a subject is a kind of thing, and not one thing."""
        words, noun = self._words, content(subject)
        if not noun or words.has("definite", subject) or words.is_a("pronoun", noun):
            return False
        if words.is_a("someone", noun) or (in_rule and words.opening("indefinite", subject)):
            return True
        uses = self._uses.get(key(noun), ())
        is_a_complement = any(use.role != "clause" or words.has("copula", self._parts[use].predicate) for use in uses)
        is_plural = key(noun) in self._evidence.nouns and key(noun)[-1:] in self._nouns and words.language == "en"
        return key(noun) in self._nouns or is_plural or is_a_complement

    def _named(self, subject: Phrase) -> str | None:
        noun = content(subject)
        if not noun or self._words.is_a("pronoun", noun):
            return None
        return self.glossary.thing(subject, self._evidence.is_name(noun) and not self._words.has("definite", subject))

    def _enrol(self, comparisons: Sequence[Comparison], puzzle: Puzzle) -> None:
        for comparison in comparisons:
            scale, _, *sides = self.scales.placed(comparison)
            sides = [side for side in sides if not self._words.fits("who", side)]
            self.scales.enrol(scale, [thing for side in sides if (thing := self._named(side))])
        for scale, things in self.scales.members.items():
            if puzzle.no_ties:
                self.scales.ranked.add(scale)
            listed = [thing for member in puzzle.roster if (thing := self._named(member))]
            if 0 < puzzle.size < len(things):
                raise Unreadable  # one of them has been taken for two
            if set(things) <= set(listed):
                self.scales.enrol(scale, listed)
            self.scales.enrol(scale, [f"#other{at}" for at in range(min(puzzle.size, 99) - len(things))])


def _quantified(universal: bool, variable: str, kind: Claim, body: Claim) -> Claim:
    if universal:
        return Each(variable, body if kind == TRUE else If(kind, body))
    return Some(variable, body if kind == TRUE else every([kind, body]))


def _conjuncts(claim: Claim) -> Sequence[Claim]:
    return claim.parts if isinstance(claim, Among) and claim.least == len(claim.parts) else [claim]


def _is_negative(clause: Clause) -> bool:
    return sum(word.negates for word in clause.words) % 2 == 1
