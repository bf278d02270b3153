"""These tests are about what is stored, so they run without the starter knowledge and the models."""

import pytest

from brain import Brain

BARE = "brain: 1\nknowledge: {starter: false}\nmodels: {enabled: false}\n"


@pytest.fixture
def home(home):
    (home / "config.yaml").write_text(BARE)
    return home


@pytest.fixture
def brain(open_brain):
    return open_brain()


@pytest.fixture
def write(tmp_path):
    """Write a file under the test's folder, and return its path."""

    def write(name, content, encoding="utf-8"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode(encoding))
        return path

    return write


@pytest.fixture(scope="session")
def library(tmp_path_factory, clean_environment):
    """One workspace for all the tests that only read a file."""
    folder = tmp_path_factory.mktemp("library")
    (folder / "config.yaml").write_text(BARE)
    with Brain.open(folder) as brain:
        yield brain


@pytest.fixture(scope="session")
def read(library):
    """Add a file, and return the genes that were stored for it."""

    def read(path, **options):
        added = library.add(path, **options)
        assert not added.errors
        stored = library.knowledge.documents.everything()
        return [gene for origin, document in stored if origin == str(path.resolve()) for gene in document.genes]

    return read


@pytest.fixture(scope="session")
def texts(read):
    return lambda path, **options: [gene.text for gene in read(path, **options)]


@pytest.fixture(scope="session")
def refusal(library):
    """Add a file that cannot be read, and return the message."""

    def refusal(path, **options):
        (error,) = library.add(path, **options).errors
        assert path.name in error.file
        return error.cause

    return refusal
