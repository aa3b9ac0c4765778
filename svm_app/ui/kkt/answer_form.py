"""Boxes for a typed answer. What was typed stays there, number or not."""

from collections.abc import Mapping

from svm_app.board.markup import Node, el
from svm_app.figures.numbers import exact
from svm_app.scene.entry import typed_number
from svm_app.ui.widgets import number_box
from svm_engine import InvalidInput, Parameter

_ANSWER = Parameter("", "A number in an answer.", (-10, 10), least=-1e30, most=1e30)


class AnswerForm:
    def __init__(self, fields: Mapping[str, str], prefix: str) -> None:
        self._fields, self._prefix = fields, prefix
        self._faults: dict[str, str] = {}

    def field(self, name: str) -> str:
        return f"{self._prefix} {name}"

    def cleared(self) -> dict[str, str]:
        return {field: "" for field in self._fields if field.startswith(self.field(""))}

    def number(self, name: str, default: float = 0.0) -> float:
        """The number in a box. An empty or unreadable one counts as `default`."""
        text = self._fields.get(self.field(name), "")
        try:
            return _ANSWER.checked(name, typed_number(text, name)) if text.strip() else default
        except InvalidInput as fault:
            self._faults[name] = str(fault)
            return default

    def box(self, name: str, default: float = 0.0) -> Node:
        entry = number_box(
            f"Your {name}",
            self._fields.get(self.field(name), ""),
            placeholder=exact(default),
            aria_invalid=name in self._faults,
            data_field=self.field(name),
        )
        return el("label", name, entry, data_key=name)

    def complaint(self) -> Node | None:
        first = next(iter(self._faults.values()), None)
        return None if first is None else el("p.box.fails", first, role="alert")
