"""CSV files and workbooks as text, for `--as document`: each row with its column names."""

from collections.abc import Iterator
from pathlib import Path

from brain import Document, Loader, Passage, hookimpl


def load(path: Path) -> Iterator[Document]:
    from brain.knowledge.layout.blocks import tidy
    from brain.knowledge.layout.grids import row_text
    from brain.knowledge.tables.sheets import read_sheets

    passages = []
    for sheet in read_sheets(path):
        tab = [sheet.name] if sheet.name else []
        passages += [Passage(title, tab, sheet.name or None) for title in sheet.titles]
        for number, cells in sheet.lines():
            text = row_text([(name, tidy(cell)) for name, cell in zip(sheet.full_columns, cells, strict=True) if cell])
            passages.append(Passage(text, [*tab, *sheet.titles[:1]], ", ".join([*tab, f"row {number}"]), alone=True))
    yield Document(path.stem, passages)


@hookimpl
def brain_loaders() -> list[Loader]:
    return [Loader([".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods"], load)]
