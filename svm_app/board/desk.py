"""What one browser has in hand. It is no part of the scene, and arrives with every request."""

from dataclasses import dataclass
from typing import Any

TOOLS = ("add", "spray", "flip", "erase")


@dataclass(frozen=True)
class Desk:
    width: int = 720
    height: int = 540
    tool: str = "add"
    label: int = 1
    selected: int = -1
    hovered: int = -1
    tab: str = "sets"
    page: int = 0


def read_desk(record: Any) -> Desk:
    desk = Desk(**record)
    counts = (desk.width, desk.height, desk.selected, desk.hovered, desk.page, desk.label)
    is_sound = (
        all(type(count) is int for count in counts)
        and 50 <= min(desk.width, desk.height) <= max(desk.width, desk.height) <= 20_000
        and desk.tool in TOOLS
        and desk.label in (1, -1)
    )
    if not is_sound:
        raise ValueError("not a desk")
    return desk
