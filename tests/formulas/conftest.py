"""Questions go to one brain with the bundled packs. Units in answers are converted by pint, as a user would."""

import uuid

import pint
import pytest


@pytest.fixture(scope="session")
def book(default_brain):
    return default_brain.assembly.formulas


@pytest.fixture
def ask(default_brain):
    """The answer to the last of some messages in one conversation."""

    def converse(*messages):
        session = uuid.uuid4().hex
        return [default_brain.ask(message, session=session) for message in messages][-1]

    return converse


@pytest.fixture(scope="session")
def result():
    """The number that the formula column answered with, in a unit."""
    units = pint.UnitRegistry()

    def number(answer, unit=""):
        assert (answer.status, answer.column) == ("answered", "formula"), answer.answer
        return units.Quantity(answer.value["number"], answer.value["unit"] or "").m_as(unit)

    return number
