"""Work through the lessons page without a browser, by the same requests."""

from svm_app.board.desk import Desk
from svm_app.board.request import Request
from svm_app.board.workspace import Workspace
from tests.harness import page_named

PAGE = page_named("lessons")


def nodes(tree):
    if isinstance(tree, list):
        yield tree
        for child in tree[2:]:
            yield from nodes(child)


def text_of(tree):
    return (
        tree
        if isinstance(tree, str)
        else "".join(map(text_of, tree[2:] if isinstance(tree, list) else ()))
    )


class Student:
    def __init__(self, place, **query):
        self.workspace, self.place, self.phase = Workspace(query, PAGE), place, -1
        self.fields, self.count = {}, 0

    def edit(self, edit):
        self.count += 1
        request = Request(edits=((self.count, {"place": self.place, **edit}),))
        return self.workspace.commit(request)["saved"]

    def enter(self, fields):
        self.fields |= {f"{self.place}/{name}": text for name, text in fields.items()}

    def make(self, moves):
        for edit in moves.edits:
            self.edit(edit)
        self.enter(moves.fields)

    @property
    def frame(self):
        desk = Desk(place=self.place, phase=self.phase, fields=self.fields)
        return self.workspace.frame(Request(desk=desk))

    @property
    def words(self):
        return text_of(self.frame["tree"])

    def read(self, testid):
        found = (each for each in nodes(self.frame["tree"]) if each[1].get("data-testid") == testid)
        return text_of(next(found, ""))
