"""The PFC's goal templates, from genepool/**/*goals.yaml: which steps answer which kind of request."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import BeforeValidator, Field, field_validator

from brain.core.errors import FileError, suggestion
from brain.core.question import Language
from brain.core.settings import Word
from brain.core.yamlfile import Strict
from brain.knowledge.concepts.graph import Graph
from brain.knowledge.concepts.shelf import PoolFile, Shelf
from brain.language.folding import fold, language_of
from brain.language.terms import terms
from brain.language.tokens import Phrases
from brain.reasoning.wording import anchored, bare, without

if TYPE_CHECKING:
    from brain.assembly import Assembly

# One text, or one for each language.
Wordings = Annotated[list[Word], BeforeValidator(lambda given: [given] if isinstance(given, str) else given)]
RETRIEVE = "retrieve"
SUBJECT = "{subject}"


class TemplateStep(Strict):
    label: Wordings = Field(min_length=1)
    cognitive: Literal["recall", "understand", "apply", "analyse", "evaluate", "create"]
    tool: Word = RETRIEVE  # or the name of a column
    ask: Wordings = Field(default_factory=list, validate_default=True)  # the question for that column
    look_for: list[Word] = Field(default_factory=list)  # for `retrieve`, the words that mark this step's evidence
    lists: bool = False  # and whether any numbered list about the subject is evidence

    @field_validator("ask")
    @classmethod
    def _fits_the_tool(cls, ask: list[str], given: Any) -> list[str]:
        if given.data.get("tool", RETRIEVE) != RETRIEVE and not (ask and all(SUBJECT in one for one in ask)):
            raise ValueError(f"a step that goes to a column needs a question with {SUBJECT} in it")
        return ask


class Template(Strict):
    category: Word
    name: Wordings = Field(min_length=1)
    cues: list[Word] = Field(default_factory=list)  # with one of these, a request is surely for a plan
    hints: list[Word] = Field(default_factory=list)  # with these, only if several steps can be filled
    steps: list[Word] = Field(min_length=1)
    core: list[Word] = Field(default_factory=list)  # steps of which one must be filled; any, if none is named


class GoalFile(Strict):
    steps: dict[Word, TemplateStep] = Field(default_factory=dict)
    goals: dict[Word, Template] = Field(default_factory=dict)


@dataclass(frozen=True)
class Fit:
    id: str
    template: Template
    steps: dict[str, TemplateStep]
    subject: str
    sure: bool
    score: float


def in_language(wordings: Sequence[str], language: Language) -> str:
    return next((text for text in wordings if language_of(text.replace(SUBJECT, "")) == language), wordings[0])


class Library:
    """A step or goal replaces a bundled one with its id."""

    def __init__(self, files: Sequence[PoolFile[GoalFile]]) -> None:
        files = sorted(files, key=lambda file: not file.bundled)
        self.own_files = [file for file in files if not file.bundled]
        self.steps = {name: step for file in files for name, step in file.content.steps.items()}
        self.goals: dict[str, Template] = {}
        self.problems: list[FileError] = []
        for file in files:
            for name, goal in file.content.goals.items():
                unknown = [(step, self.steps) for step in goal.steps if step not in self.steps]
                unknown += [(step, goal.steps) for step in goal.core if step not in goal.steps]  # type: ignore[misc]
                for step, known in unknown:
                    cause = f"the goal `{name}` has no step `{step}`{suggestion(step, known)}"
                    self.problems.append(file.yaml.error(("goals", name), cause))
                if not unknown:
                    self.goals[name] = goal
        self._triggers = Phrases.of({name: [*goal.cues, *goal.hints] for name, goal in self.goals.items()})

    def triggered(self, folded: str) -> bool:
        return bool(self._triggers.longest(anchored(folded)))

    def match(self, text: str) -> Fit | None:
        """Of the templates with a phrase in the text, the one that BM25 ranks first."""
        folded = fold(text)
        tokens = anchored(folded)
        offered = dict.fromkeys(self._triggers.meanings(tokens))
        if not offered:
            return None
        scores = dict(zip(self.goals, map(float, self._index.get_scores(terms(folded))), strict=True))
        name = max(offered, key=scores.__getitem__)
        goal = self.goals[name]
        phrases = Phrases.of({"cue": goal.cues, "hint": goal.hints}).longest(tokens)
        sure = any("cue" in phrase.meanings for phrase in phrases)
        steps = {step: self.steps[step] for step in goal.steps}
        return Fit(name, goal, steps, bare(without(text, phrases)), sure, scores[name])

    @cached_property
    def _index(self) -> Any:
        from rank_bm25 import BM25Plus  # whose IDF, unlike Okapi's, stays positive for a word of most templates

        texts = (
            [*goal.name, *goal.cues, *goal.hints, *(label for step in goal.steps for label in self.steps[step].label)]
            for goal in self.goals.values()
        )
        return BM25Plus([terms(fold(" ".join(text))) for text in texts], delta=0)


def shelf_of_goals(assembly: "Assembly") -> Shelf[GoalFile, Library]:
    """Get it with `assembly.once`."""
    return Shelf(assembly, "goals.yaml", GoalFile, Library)


def pool_problems(assembly: "Assembly") -> list[FileError]:
    """What is wrong in the genepool's files of concepts and of goals."""
    goals = assembly.once(shelf_of_goals)
    tools = [RETRIEVE, *assembly.lanes]
    astray = [
        file.yaml.error(("steps", name, "tool"), f"no column `{step.tool}`{suggestion(step.tool, tools)}")
        for file in goals.content.own_files
        for name, step in file.content.steps.items()
        if step.tool not in tools
    ]
    return [*assembly.once(Graph).problems, *goals.problems, *goals.content.problems, *astray]
