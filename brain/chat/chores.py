"""What Open WebUI asks for in the background: a title, tags, follow-ups, search queries. None of it is a question."""

import json

from brain.core.question import Question

KEYS = ("title", "tags", "follow_ups", "queries", "text")
LONGEST_TITLE = 40
LONGEST_SUBJECT = 500


def chore_in(message: str) -> tuple[str, str] | None:
    """The key that such a prompt wants filled, and the user's words that it is about."""
    task, marker, history = message.rpartition("<chat_history>")
    if not marker or not message.startswith("### Task:"):
        return None
    asked = [key for key in KEYS if f'"{key}"' in task] or [
        key for key in KEYS if key.replace("_", "-") in task.lower()
    ]
    lines = [line.strip() for line in history.partition("</chat_history>")[0].splitlines()]
    said = [line.removeprefix("USER:").strip() for line in lines if line.startswith("USER:")] or [""]
    key = asked[0] if asked else "text"
    return key, said[0 if key == "title" else -1][:LONGEST_SUBJECT] or "Chat"


def done(key: str, question: Question) -> str:
    text = question.text
    title = text if len(text) <= LONGEST_TITLE else text[:LONGEST_TITLE].rsplit(" ", 1)[0] + "…"
    filled = {"title": title, "tags": [question.domain or "General"], "follow_ups": [], "queries": [text], "text": ""}
    return json.dumps({key: filled[key]}, ensure_ascii=False)
