import re

import pytest

from svm_app.lessons.course import LESSONS
from svm_app.lessons.places import locate
from svm_app.scene.scene import Scene
from tests.harness import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLES = [
    pytest.param(code, id=f"{page.stem}{number}")
    for page in PAGES
    for number, code in enumerate(re.findall(r"```python\n(.*?)```", page.read_text("utf-8"), re.S))
]


@pytest.mark.parametrize("code", EXAMPLES)
def test_an_example_runs_and_uses_our_api(code):
    names = {}
    exec(code, names)
    assert any(getattr(each, "__module__", "").startswith("svm_") for each in names.values())


def test_the_lecture_plan_links_to_real_steps_of_every_lesson():
    text = (ROOT / "docs" / "lecture-plan.md").read_text("utf-8")
    places = [locate(code, (), Scene()) for code in re.findall(r"\?step=([\w.]+)", text)]
    assert [place.complaint for place in places if place.complaint] == []
    assert {place.lesson.name for place in places if place.lesson} == {
        each.name for each in LESSONS
    }
    assert sum(map(int, re.findall(r"^\| (\d+) \|", text, re.M))) == 90


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_every_link_leads_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]+)#?([^)]*)\)", page.read_text("utf-8")):
        assert (page.parent / target).exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", (page.parent / target).read_text("utf-8"), re.M)
            assert anchor in [
                re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings
            ]
