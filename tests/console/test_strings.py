"""The console says everything in both languages."""

import json
import re

from brain.server.console import FILES

EN, ZH, HELP = (json.loads(FILES[f"strings/{name}.json"].read_text("utf-8")) for name in ("en", "zh", "settings.zh"))


def flat(table, under=""):
    pairs = (
        flat(value, f"{under}{key}.") if isinstance(value, dict) else {under + key: value}
        for key, value in table.items()
    )
    return {key: value for pair in pairs for key, value in pair.items()}


def settings(schema, under=""):
    for key, shape in schema["properties"].items():
        yield from settings(shape, f"{under}{key}.") if "properties" in shape else [(under + key, shape)]


def test_both_languages_have_the_same_strings_with_the_same_placeholders():
    en, zh = ({key: set(re.findall(r"\{\w+\}", str(text))) for key, text in flat(one).items()} for one in (EN, ZH))
    assert en == zh


def test_every_string_that_a_script_names_exists():
    scripts = "".join(path.read_text("utf-8") for path in FILES.values() if path.suffix == ".js")
    calls = re.findall(r"\bt\(([^(){}]*)", scripts)
    named = {key for call in calls for key in re.findall(r'"(\w+\.[\w.]+)"', call)}
    assert len(named) > 100
    assert named - flat(EN).keys() == set()


def test_every_setting_has_help_in_both_languages(default_brain):
    """Chinese help goes in brain/console/strings/settings.zh.json. A column's rules share that of `dispatch`."""
    found = dict(settings(default_brain.settings()["schema"]))
    assert [name for name, shape in found.items() if not shape.get("description")] == []
    own = {name for name in found if not (name.startswith("columns.") and f"dispatch.{name.split('.')[2]}" in found)}
    assert own == HELP.keys()


def test_every_bundled_column_and_section_has_a_name(default_brain):
    assert default_brain.assembly.lanes.keys() <= ZH["columns"].keys()
    sections = {name.partition(".")[0] for name, _ in settings(default_brain.settings()["schema"]) if "." in name}
    assert sections - {"columns"} <= ZH["sections"].keys()


def test_the_examples_are_answered(default_brain):
    questions = [example["question"] for strings in (EN, ZH) for example in strings["ask"]["examples"]]
    assert [question for question in questions if default_brain.ask(question).status != "answered"] == []
