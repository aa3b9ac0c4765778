"""Where imported points came from, and the names that came with them."""

import unicodedata
from dataclasses import dataclass

from svm_app.scene.classes import checked_label
from svm_engine import InvalidInput

_LONGEST = 200


def tidy_name(text: str, longest: int = _LONGEST) -> str:
    """On one line, with no control characters, and of a bounded length."""
    kept = (
        each
        for each in text[: 4 * longest]
        if each.isspace() or unicodedata.category(each) not in ("Cc", "Cs")
    )
    return " ".join(unicodedata.normalize("NFC", "".join(kept)).split())[:longest].strip()


def short(name: str, most: int = 28) -> str:
    """Cut in the middle, since long names tend to differ at their ends."""
    if len(name) <= most:
        return name
    tail = most // 3
    return f"{name[: most - tail - 1].rstrip()}…{name[len(name) - tail :].lstrip()}"


@dataclass(frozen=True)
class Source:
    """`columns` names x₁, x₂ and the label. `classes` pairs each label with its name."""

    title: str
    columns: tuple[str, ...]
    classes: tuple[tuple[int, str], ...]
    credit: str = ""

    def __post_init__(self) -> None:
        names = (self.title, self.credit, *self.columns, *(name for _, name in self.classes))
        if len(self.columns) != 3 or any(
            not isinstance(each, str) or each != tidy_name(each) for each in names
        ):
            raise InvalidInput(
                "Its names are not plain, short lines of text.", "Import the data again."
            )
        for label, _ in self.classes:
            checked_label(label)
