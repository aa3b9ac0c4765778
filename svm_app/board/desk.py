"""What one browser has in hand. It is no part of the scene, and arrives with every request."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from svm_app.scene.classes import LABELS
from svm_engine.arrays import Floats

# Each tool, and the edit that it makes.
TOOLS = {"add": "add", "spray": "spray", "flip": "flip", "erase": "remove"}


@dataclass(frozen=True)
class Desk:
    """`fields` holds, as text, what a page's own controls are set to: a tab, a typed answer.

    `place` is on the lessons page. `phase` is how much the presenter view reveals; −1 outside it.
    """

    width: int = 720
    height: int = 540
    tool: str = "add"
    label: int = 1
    selected: int = -1
    hovered: int = -1
    place: str = ""
    phase: int = -1
    fields: Mapping[str, str] = field(default_factory=dict)

    def at(self, place: str) -> "Desk":
        """Each place has its own fields, under its code. Those of the others stay readable."""
        if not place:
            return self
        scoped = {name: text for name, text in self.fields.items() if "/" in name}
        prefix = f"{place}/"
        own = {
            name.removeprefix(prefix): scoped[name] for name in scoped if name.startswith(prefix)
        }
        return replace(self, fields=scoped | own)

    def number(self, name: str, low: float, high: float, default: float = 0) -> float:
        """A field that a slider or a button sets, kept within its range."""
        try:
            value = float(self.fields[name])
        except (KeyError, ValueError):
            value = default
        return min(high, max(low, value))

    def spot(self, name: str, default: Floats) -> Floats:
        """A field that a grip sets."""
        try:
            spot = np.array(self.fields[name].split(), dtype=np.float64).reshape(2)
        except (KeyError, ValueError):
            return default
        return spot if (np.abs(spot) < 1e12).all() else default

    def choice(self, name: str, options: Collection[str]) -> str:
        """A field with a few possible values, of which the first is the default."""
        return self.fields[name] if self.fields.get(name) in options else next(iter(options))


def read_desk(record: Any) -> Desk:
    desk = Desk(**record)
    counts = (desk.width, desk.height, desk.selected, desk.hovered, desk.label, desk.phase)
    is_sound = (
        all(type(count) is int for count in counts)
        and 50 <= min(desk.width, desk.height) <= max(desk.width, desk.height) <= 20_000
        and desk.tool in TOOLS
        and desk.label in LABELS
        and isinstance(desk.place, str)
        and isinstance(desk.fields, dict)
        and all(isinstance(text, str) for text in desk.fields.values())
    )
    if not is_sound:
        raise ValueError("not a desk")
    return desk
