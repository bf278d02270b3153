from typing import Any


class FormulaBook:
    files: Any = ()
    problems: Any = ()
    examples: Any = ()

    def __len__(self) -> int:
        return 0
