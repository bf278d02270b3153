"""The one table of tools. MCP, the routes under /v1/loop/ and their OpenAPI entries are all made from it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Any, Literal

from pydantic import TypeAdapter

from brain.core.answer import Answer
from brain.core.caller import CALLER
from brain.learning.records import Taught
from brain.learning.requests import Checked, Pair
from brain.mcp import everyday
from brain.sessions import moves, reports

if TYPE_CHECKING:
    from brain.engine import Brain


@dataclass(frozen=True)
class Tool:
    """`changes` is the most that a call can change: its own session, or the answers that everyone gets."""

    name: str
    changes: Literal["nothing", "session", "shared"]
    takes: type[Checked]
    returns: type
    run: Callable[["Brain", Any], Any]
    description: str

    def call(self, brain: "Brain", arguments: Any) -> dict[str, Any]:
        """Every call comes through here, whatever carried it."""
        if self.changes == "shared":
            CALLER.get().require_admin(f"`{self.name}`")
        result = self.run(brain, self.takes.checked(arguments))
        return dict(adapter(self.returns).dump_python(result, mode="json", warnings=False, fallback=str))


@cache
def adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


EVERYDAY = [
    Tool(
        "ask",
        "session",
        everyday.Ask,
        everyday.Asked,
        everyday.ask,
        "Answer a question from the user's documents, tables, lessons and formulas, with quotes and a trace. Start "
        "here. Rely on `answer` only if `status` is `answered`; `clarify` says what to add, and `unknown` what is "
        "lacking.",
    ),
    Tool(
        "search",
        "nothing",
        everyday.Search,
        everyday.Passages,
        everyday.search,
        "Find the passages that best match a query, best first, to read them yourself. They may not hold the answer; "
        "for a checked one, use `ask`.",
    ),
    Tool(
        "calculate",
        "nothing",
        everyday.Calculate,
        Answer,
        everyday.calculate,
        "Work something out exactly, with its steps: arithmetic, units, dates, algebra, calculus, or an engineering, "
        "science or finance formula. It never answers from documents. `value` holds the result for programs.",
    ),
    Tool(
        "teach",
        "shared",
        Pair,
        Taught,
        everyday.teach,
        "Store one question with its answer, for every caller from now on. Only for what the user has confirmed.",
    ),
    Tool(
        "add_document",
        "shared",
        everyday.AddDocument,
        everyday.Stored,
        everyday.add_document,
        "Store a text as a document, which every caller can then search and ask about. It takes the text, not a path.",
    ),
    Tool(
        "list_sources",
        "nothing",
        everyday.Page,
        everyday.Holdings,
        everyday.list_sources,
        "List the tables and documents that were added, to see what can be asked about or to choose a `scope`.",
    ),
    Tool(
        "trace",
        "nothing",
        everyday.TraceId,
        everyday.Traced,
        everyday.trace,
        "Show how an answer came about: what was retrieved, which columns were tried, and each threshold.",
    ),
]

LOOP = [
    Tool(
        "summon",
        "session",
        moves.Summon,
        reports.Summoned,
        lambda brain, move: brain.loop.summon(move),
        "Start the self loop on a hard question, such as one whose answer is spread over several documents. If "
        "`looping` is true, call `tick`; if not, one pass was enough and `answer` is final.",
    ),
    Tool(
        "tick",
        "session",
        moves.Tick,
        reports.Ticked,
        lambda brain, move: brain.loop.tick(move),
        "Run one round of a summoned loop. Returns new evidence, the best answer so far, and `d1`, the share of the "
        "goal that is still `uncovered`. Repeat until `ended` is set; give a `drive` if `d1` stops falling.",
    ),
    Tool(
        "feedback",
        "shared",
        moves.Verdict,
        reports.Adapted,
        lambda brain, move: brain.loop.feedback(move),
        "Say whether an answer was right. It is learned from, and tunes how much later rounds in all sessions lean on "
        "earlier context. Only the first verdict on an answer counts.",
    ),
    Tool(
        "psych",
        "nothing",
        moves.Psych,
        reports.Barrier,
        lambda brain, move: brain.loop.barrier(move.session, move.text),
        "Estimate the caller's strain from repeated questions, short intervals and anxious wording, and pick how much "
        "detail to show. It is a proxy from text and timing, not a diagnosis.",
    ),
    Tool(
        "status",
        "nothing",
        moves.Move,
        reports.Status,
        lambda brain, move: brain.loop.status(move.session),
        "Show a session's loop: its state, the moves allowed, the calibration, the guards and B_mind.",
    ),
    Tool(
        "reset",
        "session",
        moves.Move,
        reports.Status,
        lambda brain, move: brain.loop.reset(move.session),
        "Give up the present goal and return to IDLE, so that another can be summoned. The d1 baseline is kept.",
    ),
    Tool(
        "snapshot",
        "nothing",
        moves.Move,
        reports.Snapshots,
        lambda brain, move: brain.loop.snapshots(move.session),
        "List the snapshots that a session's summons and ticks have left, newest first.",
    ),
    Tool(
        "recover",
        "session",
        moves.Recover,
        reports.Status,
        lambda brain, move: brain.loop.recover(move),
        "After a restart or a reset, restore a session's d1 baseline and tick count from a snapshot, in IDLE.",
    ),
]

TOOLS = {tool.name: tool for tool in [*EVERYDAY, *LOOP]}
