"""Set a formula: single letters in italics, `_i` and `_{12}` lowered, `^2` raised."""

import re
from functools import lru_cache

from svm_app.board.markup import Child, Node, el

_TOKEN = re.compile(
    r"([_^])(?:\{(.*?)\}|(.))|((?<![A-Za-z])[A-Za-z](?![A-Za-z]))|([^_^])", re.DOTALL
)


def _parts(formula: str) -> list[Child]:
    parts: list[Child] = []
    for shift, group, single, letter, other in _TOKEN.findall(formula):
        if shift:
            parts.append(el("sub" if shift == "_" else "sup", *_parts(group or single)))
        elif letter:
            parts.append(el("i", letter))
        elif parts and isinstance(parts[-1], str):
            parts[-1] += other
        else:
            parts.append(other)
    return parts


def prose(text: str) -> list[Child]:
    """Text with its formulas between dollars. For our own text only."""
    parts = re.sub(r"\$([^$]*)\$([.,:;?]?)", r"$\1\2$", text).split("$")  # a stop stays on its line
    return [maths(part) if place % 2 else part for place, part in enumerate(parts)]


@lru_cache(maxsize=256)
def maths(formula: str) -> Node:
    unbroken = re.sub("(?<=[Σ+−=]) ", "\u00a0", formula)  # a sign stays with what follows it
    return el("span.maths", *_parts(unbroken))
