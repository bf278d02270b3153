"""Writes the last part of configuration.md from config.yaml and the settings' schema: `python docs/settings.py`."""

import json
import tempfile
from pathlib import Path

import yaml

from brain import Brain
from brain.core.workspace import DEFAULTS

PAGE = Path(__file__).with_name("configuration.md")
MARK = "<!-- The rest is written by `python docs/settings.py`. -->\n"
HEADER = "| Setting | Default | Takes | Meaning |\n|---|---|---|---|\n"
BOUNDS = {"minimum": "≥", "exclusiveMinimum": ">", "maximum": "≤", "exclusiveMaximum": "<"}
TYPES = {"integer": "whole number", "string": "text", "boolean": "true or false", "array": "list", "object": "mapping"}


def page():
    with tempfile.TemporaryDirectory() as home, Brain.open(home) as brain:
        shapes = brain.settings()["schema"]["properties"]
    bundled = yaml.safe_load((DEFAULTS / "config.yaml").read_text("utf-8"))
    loose = {key: shape for key, shape in shapes.items() if "properties" not in shape}
    sections = {key: shape for key, shape in shapes.items() if key not in {*loose, "columns"}}
    parts = [section("At the top level", {"properties": loose}, bundled)]
    parts += [section(f"`{key}`", shape, bundled[key]) for key, shape in sections.items()]
    parts += [
        section(f"`columns.{key}`", shapes["columns"]["properties"][key], own)
        for key, own in bundled["columns"].items()
    ]
    return "\n".join([PAGE.read_text("utf-8").partition(MARK)[0] + MARK, *parts])


def section(title, shape, defaults):
    about = f"{shape['description']}\n\n" if "description" in shape else ""
    return f"### {title}\n\n{about}{HEADER}{''.join(rows(shape, defaults))}"


def rows(shape, defaults, under=""):
    """Only what the bundled file has, so a column's row of `dispatch` is shown where it differs."""
    for key, own in ((key, shape["properties"][key]) for key in defaults if key in shape["properties"]):
        if "properties" in own and "default" not in own:
            yield from rows(own, defaults[key], f"{under}{key}.")
            continue
        default = json.dumps(defaults[key], ensure_ascii=False).replace('"', "")
        default = f"`{default}`" if len(default) < 80 else "see [config.yaml](../config.yaml)"
        cells = [f"`{under}{key}`", default, takes(own), own.get("description", "").strip()]
        yield f"| {' | '.join(cell.replace('|', '&#124;') for cell in cells)} |\n"


def takes(shape):
    if "anyOf" in shape:
        return " or ".join(map(takes, shape["anyOf"]))
    if "enum" in shape:
        return ", ".join(f"`{choice}`" for choice in shape["enum"])
    bounds = ", ".join(f"{sign} {shape[key]:g}" for key, sign in BOUNDS.items() if key in shape)
    return f"{TYPES.get(kind := shape.get('type', 'object'), kind)} {bounds}".strip()


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
