"""An answer as text, at three levels of detail. All three show every warning."""

from collections.abc import Sequence

from brain.core.answer import Answer, Source
from brain.core.question import Language
from brain.language.lexicon import say
from brain.sessions.reports import Panel


def shown(answer: Answer, panel: Panel, language: Language) -> str:
    cited = "sources" if answer.status == "answered" else "nearest"
    sections: dict[str, Sequence[str]] = {"warnings": answer.warnings}
    if panel == "standard":
        sections |= {"assumptions": answer.assumptions, cited: list(map(_place, answer.sources[:1]))}
    elif panel == "full":
        quotes = [f"{_place(source)}: {' '.join(source.quote.split())}" for source in answer.sources]
        sections |= {"steps": answer.steps, "assumptions": answer.assumptions, cited: quotes}
    blocks = [
        "\n".join([say(language, f"chat.{name}"), *(f"- {item}" for item in items)])
        for name, items in sections.items()
        if items
    ]
    blocks.append(say(language, "loop.next", step=_next_step(answer, language)))
    if panel != "minimal":
        who = answer.column or answer.intent
        blocks.append(say(language, "loop.footer", confidence=answer.confidence, column=who, trace=answer.trace_id))
    return "\n\n".join([answer.answer, *blocks])


def _place(source: Source) -> str:
    return " · ".join(dict.fromkeys(filter(None, (source.document, source.title, source.location))))


def _next_step(answer: Answer, language: Language) -> str:
    if answer.status == "answered":
        return say(language, "loop.check" if answer.warnings else "loop.use")
    if answer.status == "unknown":
        return say(language, "loop.deepen")
    if answer.confirmation:
        return say(language, "loop.confirm", confirmation=answer.confirmation)
    if answer.options:
        return say(language, "loop.choose", options=list(answer.options))
    return (
        say(language, "loop.supply", missing=list(answer.missing)) if answer.missing else say(language, "loop.rephrase")
    )
