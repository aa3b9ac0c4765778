"""Page content as a tree that the browser patches into place. Text in it can only be text."""

from functools import lru_cache
from typing import Any

import orjson

Node = list[Any]
Child = Node | str | None


def el(tag: str, *children: Child, **attributes: Any) -> Node:
    """`el("p.note", "Hi", aria_live="polite")` is <p class="note" aria-live="polite">Hi</p>.

    A control says what it does in `data_edit` (a scene edit), `data_desk` (a change of tool,
    selection or fields) or `data_field` (the field that takes its value). Attributes that are
    None are left out.
    """
    name, classes = _split(tag)
    written = {"class": classes} if classes else {}
    for key, value in attributes.items():
        if value is not None:
            text = value if isinstance(value, str) else orjson.dumps(value).decode()
            written[key.replace("_", "-")] = text
    if None in children:
        return [name, written, *(child for child in children if child is not None)]
    return [name, written, *children]


@lru_cache(maxsize=1024)
def _split(tag: str) -> tuple[str, str]:
    name, _, classes = tag.partition(".")
    return name, classes.replace(".", " ")
