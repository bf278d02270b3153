"""Each test has a workspace with the fact column alone, and no starter knowledge unless it asks for it."""

import pytest

OTHER_COLUMNS = [f"columns.{name}" for name in ("algebra", "data", "formula", "tool")]


@pytest.fixture
def library(tmp_path, configure, open_brain):
    """A brain that has read some Markdown files: `library({"name": "text"}, thinking={...})`."""

    def make(files, *, wait=True, **sections):
        knowledge = {"starter": False, **sections.pop("knowledge", {})}
        configure(knowledge=knowledge, plugins={"disabled": OTHER_COLUMNS}, **sections)
        folder = tmp_path / "documents"
        for name, text in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / f"{name}.md").write_text(text, "utf-8")
        brain = open_brain()
        assert not (files and brain.add(folder, wait=wait).errors)
        return brain

    return make


@pytest.fixture
def events():
    """The details of the events of one name in an answer's trace."""
    return lambda brain, answer, name: [
        event["details"] for event in brain.trace(answer.trace_id)["events"] if event["event"] == name
    ]
