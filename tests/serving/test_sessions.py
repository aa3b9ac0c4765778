"""Several real sessions on one server."""

import asyncio
import time

import orjson
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from svm_app.board.previews import MOST_A_SECOND
from svm_app.scene.scene import Recipe, Scene
from tests.client import client_of
from tests.serving.running import run

SOUND = {"workspace": "unknown", "version": 1, "edits": [], "transient": None, "desk": {}}


def previews(url, origin=None):
    return connect(f"{url.replace('http', 'ws')}/board/previews", origin=origin or url, proxy=None)


def test_students_who_all_drag_and_click_at_once_keep_their_own_points_and_all_of_them(url):
    async def student(seat):
        scene = Scene(Recipe(size=20, seed=seat).points())
        async with client_of(url, scene) as client:
            added = tuple((seat / 10, step / 10, 1) for step in range(6))
            for point in added:
                client.edit({"op": "add", "to": point[:2], "pixel": 0.01, "label": 1})
                frame = await client.draw({"op": "move", "index": 0, "to": [9, 9], "pixel": 0.01})
                points = orjson.loads(frame)["points"]
                assert (points[0][:2], tuple(points[-1])) == ([9, 9], point)
            assert (await client.committed()).points == scene.points + added

    async def lesson():
        await asyncio.gather(*map(student, range(12)))

    run(lesson())


def test_the_preview_socket_turns_away_other_origins(url):
    with pytest.raises(InvalidStatus):
        previews(url, origin="http://127.0.0.1:1")


@pytest.mark.parametrize(
    "message",
    [
        "junk",
        b"bytes",
        "[" * 100_000,
        orjson.dumps(SOUND | {"workspace": []}).decode(),
        orjson.dumps(SOUND | {"desk": {"width": 10**9}}).decode(),
        orjson.dumps(SOUND | {"padding": "x" * 1_500_000}).decode(),
        " " * 20_000_000,
    ],
    ids=["junk", "bytes", "nested", "no key", "huge board", "long", "very long"],
)
def test_the_preview_socket_closes_on_what_our_page_would_not_send(url, message):
    def exchange():
        socket.send(message)
        socket.recv(timeout=20)

    with previews(url) as socket, pytest.raises(ConnectionClosed):
        exchange()


def test_the_preview_socket_answers_a_flood_no_faster_than_its_rate(url):
    with previews(url) as socket:
        started = time.monotonic()
        for _ in range(MOST_A_SECOND):
            socket.send(orjson.dumps(SOUND).decode())
        assert {socket.recv(timeout=20) for _ in range(MOST_A_SECOND)} == {b"null"}
        assert time.monotonic() - started > 0.9
