import base64
import zlib
from pathlib import Path

import orjson
import pytest

from svm_app.scene.link import decode, encode
from svm_app.scene.scene import Layer, Mode, Recipe, Scene
from svm_app.scene.view import View
from svm_engine import InvalidInput, Polynomial

EVERYTHING = Scene(
    points=((1 / 3, -2e-7, 1), (1e9, 0.1, -1)),
    mode=Mode.KERNEL,
    kernel=Polynomial(2, 0.5, 3),
    kernel_is_hard=True,
    held="C",
    penalty=1 / 7,
    view=View(-1.0, 2.0, -3.0, 4.0),
    recipe=Recipe("moons", 77, 0.5, 9),
    hidden=frozenset({Layer.GHOST, Layer.SLACK}),
    plus_b=True,
    snap=True,
)


def packed(text):
    return "1." + base64.urlsafe_b64encode(zlib.compress(text)).decode()


@pytest.mark.parametrize("scene", [Scene(), EVERYTHING])
def test_a_link_restores_the_scene_exactly(scene):
    assert decode(encode(scene)) == scene


def test_a_saved_version_1_link_opens_whole():
    assert decode(Path(__file__).with_name("link_v1.txt").read_text().strip()) == EVERYTHING


def test_every_cut_or_changed_letter_is_noticed_or_harmless():
    link = encode(EVERYTHING)
    for place in range(len(link)):
        for damaged in (link[:place], link[:place] + "A" + link[place + 1 :]):
            try:
                scene = decode(damaged)
            except InvalidInput:
                continue
            assert scene == EVERYTHING


def test_every_field_is_validated():
    record = orjson.loads(zlib.decompress(base64.urlsafe_b64decode(encode(EVERYTHING)[2:] + "==")))
    for name in record.keys() - {"kernel_is_hard", "plus_b", "snap", "standardise"}:
        for junk in (None, "<b>", [None], {"a": 1}, -1)[record[name] is None :]:
            with pytest.raises(InvalidInput, match="damaged"):
                decode(packed(orjson.dumps(record | {name: junk})))


@pytest.mark.parametrize("link", ["", "é.é", packed(b"[" * 5000), packed(b" " * 10**7)], ids=len)
def test_junk_is_called_damaged(link):
    with pytest.raises(InvalidInput, match="damaged"):
        decode(link)


def test_a_newer_format_is_named():
    with pytest.raises(InvalidInput, match="newer"):
        decode("2.abc")
