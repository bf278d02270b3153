"""The everyday tools, and the panels of `ask`."""

import pytest

from brain.core.errors import InputError

WARNING_CHECK = """
from brain import Finding, hookimpl

@hookimpl
def brain_checks():
    return [lambda question, candidate, context: Finding("Isolate the supply first.")]
"""


def test_a_document_is_added_found_listed_and_replaced(tools):
    call = tools()
    text = "# Parking\n\nVisitors park on level 3."
    assert call("add_document", name="访客 notes", text=text, domain="office")["id"] == "访客 notes.md"
    assert not call("add_document", name="访客 notes.md", text=text)["changed"]
    call("add_document", name="访客 notes", text=text.replace("3", "5"))
    [found] = call("search", query="where do visitors park", scope="访客 notes.md")["passages"]
    assert found["text"] == "Visitors park on level 5."
    page, rest = call("list_sources", limit=4), call("list_sources", offset=4)
    assert (page["has_more"], rest["has_more"]) == (True, False)
    assert {one["id"]: one["domain"] for one in page["sources"] + rest["sources"]}["访客 notes.md"] == "office"


def test_calculate_never_quotes_a_document(tools):
    call, question = tools(), "Where does Devin Achebe live?"
    assert call("ask", question=question)["status"] == "answered"
    refused = call("calculate", expression=question)
    assert (refused["status"], refused["sources"]) == ("unknown", [])
    assert call.brain.replay(refused["trace_id"]).identical
    assert call("calculate", expression="明天是几号", now="2026-02-28")["value"]["date"] == "2026-03-01"


def test_a_second_pass_brings_in_no_column_that_calculate_leaves_out(home, tools):
    (home / "plugins").mkdir()
    (home / "plugins" / "careful.py").write_text(WARNING_CHECK.replace('first."', 'first.", level="HIGH"'))
    call = tools()
    events = call("trace", trace_id=call("calculate", expression="6*7")["trace_id"])["events"]
    assert "second_pass" in [event["event"] for event in events]
    assert {e["details"]["column"] for e in events if e["event"] == "column"} <= {"tool", "algebra", "formula"}


def test_bad_arguments_are_named(tools):
    call = tools()
    for tool, arguments, param in [
        ("ask", {"question": " "}, "question"),
        ("ask", {"question": "x" * 4001}, "question"),
        ("ask", {"question": "1+1", "now": "soon"}, "now"),
        ("ask", {"question": "1+1", "sesion": "s"}, "sesion"),
        ("search", {"query": "x", "limit": 0}, "limit"),
        ("add_document", {"name": "../up", "text": "Words."}, "name"),
        ("add_document", {"name": "line\n", "text": "Words."}, "name"),
        ("add_document", {"name": "blank", "text": " \n"}, "text"),
        ("add_document", {"name": "half", "text": "\ud800"}, "text"),
        ("summon", {"goal": "1+1", "intensity": float("nan")}, "intensity"),
        ("status", {"session": ""}, "session"),
    ]:
        with pytest.raises(InputError) as refused:
            call(tool, **arguments)
        assert refused.value.param == param


@pytest.mark.parametrize(
    ("calm", "anxious"),
    [
        ("12V 100欧姆电流多少", "急死了，快点！12V 100欧姆电流多少"),
        ("12V across 100 ohm, current?", "Urgent!! 12V across 100 ohm, current?"),
    ],
)
def test_the_panel_narrows_with_strain_and_never_hides_a_warning(calm, anxious, home, tools, clock):
    (home / "plugins").mkdir()
    (home / "plugins" / "careful.py").write_text(WARNING_CHECK)
    call = tools()
    full, standard, _ = (call("ask", question=calm) for _ in range(3))
    minimal = call("ask", question=anxious)
    assert [one["panel"] for one in (full, standard, minimal)] == ["full", "standard", "minimal"]
    assert full["steps"][0] in full["text"] and full["steps"][0] not in standard["text"]
    assert standard["trace_id"] in standard["text"] and minimal["trace_id"] not in minimal["text"]
    assert all(
        one["answer"] in one["text"] and "Isolate the supply" in one["text"] for one in (full, standard, minimal)
    )
    assert standard["steps"] == full["steps"]
    assert call("psych")["panel"] == "minimal"
    assert (
        call("ask", question=calm, panel="full")["panel"] == call("ask", question=calm, session=None)["panel"] == "full"
    )
    clock.now += 3600
    assert call("psych")["b_mind"] < 0.01


def test_a_quick_caller_with_new_questions_keeps_the_full_panel(tools, clock):
    call = tools()
    assert {call("ask", question=f"What is the square root of {number}?")["panel"] for number in range(4, 9)} == {
        "full"
    }
    assert [call("psych")[signal] for signal in ("repetition", "haste", "anxiety", "b_mind")] == [0, 1, 0, 0.3]


def test_anxious_words_do_not_count_as_subject_matter(tools):
    call = tools()
    assert call("psych", text="急停按钮和应急预案在哪里？What is a kernel panic?")["cues"] == []
    assert call("psych", text="來不及了！！Please HELP")["cues"] == ["來不及", "！！", "please help"]
    assert call("psych")["b_mind"] == 0
