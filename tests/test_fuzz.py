"""Damaged and outsized input: each reader returns something sound, or refuses with a message."""

import base64
import copy
import random
import subprocess
import sys
import zlib
from contextlib import suppress

import orjson
import pytest

from svm_app.board.previews import packed
from svm_app.board.request import Request, read_request
from svm_app.board.workspace import Workspace
from svm_app.scene.deck import Slide, deck_file, read_deck_file
from svm_app.scene.edits import apply_edit
from svm_app.scene.link import PAGES, decode, encode
from svm_app.scene.record import record_of
from svm_app.scene.scene import Mode, Scene, opening_scene
from svm_app.scene.scene_file import read_scene_file, scene_file
from svm_engine import Polynomial, SVMError
from tests.board.walking import assert_sound, random_deck_edit, random_edit, random_fields
from tests.harness import ROOT, page_named
from tests.tables.files import imported

ROUNDS = 400
TABLE = "len,mass,kind\n3,3000,dog\n4,3100.5,dog\n1,1e3,cat\n2,2500,cat\n5,100,emu\n"
SCENES = [
    imported(TABLE).into(Scene(), "pets"),
    Scene(((0.0, 0.0, 1), (1.0, 2.0, -1), (2.0, 2.0, 1)), Mode.KERNEL, Polynomial()),
]
ODD = [
    *(None, True, False, "", "x", "nan", "inf", "1", "<b>$", "\0", "é" * 5000, "rest", "C"),
    *(0, 1, -1, 2, 9, 0.5, 10**9, 2**63, 1e15, -1e15, 1e308, -1e308, 5e-324, 1e-99),
    *([], {}, [[]], [0], [1, 1], [1, -1], [0, 0, 0, 0], ["a", "b"], [[1, "a"]], {"a": 1}),
]
TEXTS = [
    TABLE,
    'a;b;"c d"\n1,5;2,5;x\n3,25;1.000,5;y\n0;7;x\n',
    "1\t2\t1\n3\t4\t-1\n5\t0\t1\n",
    "+1 1:0.5 2:3\n-1 1:2 2:-1\n+1 2:4\n",
    "@relation r\n@attribute a numeric\n@attribute 'b c' real\n@attribute k "
    "{x,y}\n@data\n1,2,x\n3,?,y\n4,5,y\n",
]
SCRAPS = [
    *",;\t \"'\n\r:{}[]@%#?-.e\0",
    "1e999",
    "nan",
    "−",
    "\ufeff",
    "9" * 400,
    "99999999999:1",
    "sep=",
    "@data\n",
    "²",
    "٣",
]


def mutated(record, rng):
    """With one value, at any depth, replaced or removed."""
    holder = record = copy.deepcopy(record)
    while True:
        key = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if not (holder[key] and isinstance(holder[key], dict | list) and rng.random() < 0.8):
            break
        holder = holder[key]
    if rng.random() < 0.1:
        del holder[key]
    else:
        holder[key] = rng.choice(ODD)
    return record


def garbled(text, rng):
    for _ in range(rng.randint(1, 4)):
        at = rng.randrange(len(text) + 1)
        text = (
            text[:at]
            + rng.choice([*SCRAPS, "", text[: at // 2]])
            + text[at + rng.choice([0, 1, 5]) :]
        )
    return text


def link_of(content, level=6):
    return "1." + base64.urlsafe_b64encode(zlib.compress(content, level)).decode()


def assert_usable(scene):
    """It can be saved, and drawn."""
    assert decode(encode(scene)) == read_scene_file(scene_file(scene)) == scene
    for page in ("playground", "multiclass"):
        assert_sound(Workspace({"scene": encode(scene)}, page_named(page)), Request())


def outcomes(read, inputs):
    """What was read. Some of the inputs must be, and some refused, or the fuzzing is idle."""
    found = []
    for each in inputs:
        with suppress(SVMError):
            found.append(read(each))
    assert 0 < len(found) < len(inputs)
    return found


def test_a_link_with_an_odd_value():
    rng = random.Random(1)
    records = (orjson.loads(orjson.dumps(record_of(rng.choice(SCENES)))) for _ in range(ROUNDS))
    links = [link_of(orjson.dumps(mutated(each, rng))) for each in records]
    for scene in set(outcomes(decode, links + [garbled(each, rng) for each in links])):
        assert_usable(scene)


@pytest.mark.parametrize(
    ("read", "text"),
    [
        (read_scene_file, scene_file(SCENES[0])),
        (
            lambda text: (*read_deck_file(text), Slide(Scene()))[0].scene,
            deck_file((Slide(SCENES[1], "T", "N"),) * 2),
        ),
    ],
    ids=["scene", "deck"],
)
def test_a_damaged_file(read, text):
    rng = random.Random(2)
    odd = [orjson.dumps(mutated(orjson.loads(text), rng)).decode() for _ in range(ROUNDS)]
    for scene in set(outcomes(read, odd + [garbled(text, rng) for _ in range(ROUNDS)])):
        assert_usable(scene)


@pytest.mark.parametrize("text", TEXTS, ids=["csv", "commas", "tabs", "libsvm", "arff"])
def test_a_garbled_table(text):
    rng = random.Random(3)
    texts = [garbled(text, rng) for _ in range(ROUNDS // 2)]
    for scene in set(outcomes(lambda each: imported(each).into(Scene(), "file"), texts)):
        assert_usable(scene)


@pytest.mark.parametrize("page", PAGES)
def test_a_request_with_an_odd_value_is_ignored_or_drawn(page):
    rng, workspace, drawn = random.Random(page), Workspace({}, page_named(page)), 0
    for _ in range(ROUNDS // 2):
        edit = random_edit(rng, opening_scene()) if rng.random() < 0.85 else random_deck_edit(rng)
        edit |= {
            "place": rng.choice(["", "", "deck.1", "widest.band"]),
            "shown_at": "",
            "every_class": False,
        }
        fields = random_fields(rng)
        desk = {"width": 700, "selected": 1, "place": "deck.1", "phase": -1, "fields": fields}
        if rng.random() < 0.7:
            edit = mutated(edit, rng)
        elif rng.random() < 0.5:
            desk = mutated(desk, rng)
        else:
            fields |= {
                name: str(rng.choice(ODD))
                for name in rng.sample(list(fields), 8)
                if " tab" not in name
            }
        record = {"version": 1, "edits": [[1, edit]], "transient": None, "desk": desk}
        if request := read_request(orjson.loads(orjson.dumps(record))):
            drawn += 1
            assert b"A fault in" not in packed(workspace.frame(request)["tree"]), record
    assert drawn > ROUNDS // 3


def test_a_whole_number_is_not_raised_to_its_power_exactly():
    with pytest.raises(SVMError):
        apply_edit(SCENES[1], {"op": "scrub", "spot": [2**63, 0]})


OUTSIZED = {
    "link that unpacks to 500 MB": lambda: link_of(bytes(5 * 10**8), level=1),
    "nested link": lambda: link_of(b"[" * 10**6),
    "link of 200,000 points": lambda: link_of(
        orjson.dumps(record_of(SCENES[1]) | {name: [1] * 200_000 for name in ("x1", "x2", "y")})
    ),
    "nested scene": lambda: '{"format": "SVM Lab scene", "x1": ' + "[" * 10**6,
    "long scene": lambda: '{"format": "SVM Lab scene", "x1": [' + "{}," * 6 * 10**6 + "0]}",
    "nested deck": lambda: '{"format": "SVM Lab deck", "slides": ' + '{"a":' * 10**6,
    "long deck": lambda: (
        '{"format": "SVM Lab deck", "version": 1, "slides": [' + "{}," * 26 * 10**5 + "0]}"
    ),
    "one row of cells": lambda: "1," * 9 * 10**6,
    "far LIBSVM column": lambda: "1 1:1 20000000000000:1\n-1 1:2 2:1\n" * 50,
    "ten million rows": lambda: "1\n" * 10**7,
    "ragged rows": lambda: "1," * 50_000 + "\n" + "1\n" * 10**6,
}
UNDER_A_CAP = """
import psutil, resource, sys
from svm_app.scene.link import decode
from svm_engine import SVMError
from tests.tables.files import imported
import sklearn.datasets

text, used = sys.stdin.read(), resource.getrusage(resource.RUSAGE_SELF)
size = psutil.Process().memory_info().vms
resource.setrlimit(resource.RLIMIT_AS, (size + 400 * 2**20,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (int(used.ru_utime + used.ru_stime) + 8,) * 2)
try:
    (decode if "link" in sys.argv[1] else imported)(text)
except SVMError as refusal:
    print(refusal.remedy)
"""


@pytest.mark.parametrize("name", OUTSIZED)
def test_outsized_input_is_refused_under_a_cap_on_memory_and_time(name):
    done = subprocess.run(
        [sys.executable, "-c", UNDER_A_CAP, name],
        input=OUTSIZED[name](),
        cwd=ROOT,
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.strip()
