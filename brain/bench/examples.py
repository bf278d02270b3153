"""Running the worked examples of the formula packs."""

from collections.abc import Iterator

from brain.bench.cases import Expectation
from brain.core.errors import FileError
from brain.core.request import Request
from brain.engine import Brain


def failed_examples(brain: Brain) -> Iterator[FileError]:
    """Each is asked as a user would ask it, with all packs loaded, so a pack that changes an old answer is caught."""
    brain.warm()
    for file, keys, example in brain.assembly.formulas.examples:
        answer = brain.rehearse(Request.checked({"question": example.q}))
        expected = Expectation(number=example.number, unit=example.unit, rel_tol=example.rel_tol)
        if answer.status != "answered" or not expected.accepts(answer):
            wanted = f"{example.number:g} {example.unit or ''}".strip()
            yield file.error(keys, f"`{example.q}` should give {wanted}, but gave: {answer.answer}")
