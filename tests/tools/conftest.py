import pytest

from brain import Brain

NOW = "2025-09-17T14:30:00+08:00"  # a Wednesday
# No other column can stand in for a tool that declines, and no busy machine can make one miss its deadline.
CONFIG = """
brain: 1
thinking: {deadline: 120}
columns: {tool: {timeout: 60}, algebra: {timeout: 60}}
plugins: {disabled: [columns.fact, columns.formula, columns.data]}
"""


@pytest.fixture
def home(home):
    (home / "config.yaml").write_text(CONFIG)
    return home


@pytest.fixture(scope="session")
def tools_only(tmp_path_factory, clean_environment):
    home = tmp_path_factory.mktemp("tools")
    (home / "config.yaml").write_text(CONFIG)
    with Brain.open(home) as brain:
        yield brain


@pytest.fixture(scope="session")
def ask(tools_only):
    return lambda question, now=NOW, **options: tools_only.ask(question, now=now, **options)
