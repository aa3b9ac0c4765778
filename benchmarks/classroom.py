"""A class on one server: real sessions on loopback. `python -m benchmarks.classroom MINUTES`
follows the server's memory for that long instead."""

import asyncio
import math
import random
import sys
import time
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass, field

import numpy as np
import psutil

from svm_app.scene.datasets import DATA_SETS
from svm_app.scene.scene import Mode, Recipe, Scene
from svm_engine import Gaussian
from tests.client import Client, client_of
from tests.harness import Server, streamlit_run

_POINTS, _SECONDS = 100, 15
_HEAVY = Scene(DATA_SETS["overlapping"].points(2500, 1, 0), Mode.KERNEL, Gaussian(60), penalty=1e-5)


@dataclass
class Tally:
    pictures: list[float] = field(default_factory=list)
    commits: list[float] = field(default_factory=list)
    previews: int = 0
    lost: int = 0


Habit = Callable[[Client, Tally, float], Awaitable[None]]


def _move(row: int, spot: list[float]) -> dict[str, object]:
    return {"op": "move", "index": row, "to": spot, "pixel": 0.01}


async def _waiting(client: Client, tally: Tally, until: float) -> None:
    await asyncio.sleep(until - time.monotonic())


async def _dragging(client: Client, tally: Tally, until: float) -> None:
    angle = 3 * time.monotonic()
    await asyncio.gather(
        client.draw(_move(0, [math.sin(angle), math.cos(angle)])), asyncio.sleep(1 / 60)
    )
    tally.previews += 1


async def _student(
    url: str, seat: int, seconds: int, habit: Habit, tally: Tally, seated: asyncio.Barrier
) -> None:
    """Moves a point once a second, and follows the `habit` in between."""
    rng, scene = (
        random.Random(seat),
        Scene(Recipe("moons", _POINTS, seed=seat).points(), Mode.KERNEL),
    )
    expected = [list(point[:2]) for point in scene.points]

    await asyncio.sleep(3 * rng.random())
    async with client_of(url, scene) as client:
        await seated.wait()
        await asyncio.sleep(rng.random())
        started, made = time.monotonic(), 0
        while made < seconds:
            # Edits made while a picture is awaited go along with the next request.
            due = range(made, min(seconds, int(time.monotonic() - started) + 1))
            for second in due:
                spot = expected[second % _POINTS] = [round(rng.uniform(-2.5, 2.5), 2) for _ in "xy"]
                client.edit(_move(second % _POINTS, spot))
            if due:
                await client.draw()
                tally.pictures += [time.monotonic() - started - second for second in due]
                made = due.stop
            else:
                await habit(client, tally, started + made)
        kept = (list(point[:2]) for point in (await client.committed()).points)
        tally.lost += sum(one != other for one, other in zip(kept, expected, strict=True))
        tally.commits += client.commit_seconds


async def _heavy_user(url: str) -> None:
    """Asks for one dense solve after another, each of which takes seconds."""
    async with client_of(url, _HEAVY) as client:
        for turn in range(10_000):
            client.edit(
                {"op": "parameter", "name": "gamma", "text": str((90, 20)[turn % 2] + turn)}
            )
            await client.draw()


async def _lesson(
    url: str, count: int, seconds: int, habit: Habit = _waiting, is_heavy: bool = False
) -> Tally:
    tally, seated = Tally(), asyncio.Barrier(count)
    heavy = [asyncio.create_task(_heavy_user(url)) for _ in range(is_heavy)]
    await asyncio.gather(
        *(_student(url, seat, seconds, habit, tally, seated) for seat in range(count))
    )
    for each in heavy:
        each.cancel()
    return tally


def report() -> Iterator[str]:
    yield (
        "| Students | Lone median, ms | Picture, median ms | Picture, p95 ms | p95 ÷ lone median "
        "| Commit, p95 ms | "
        "Previews a second, each | Edits lost |"
    )
    yield "|---" * 8 + "|"
    with Server(streamlit_run("app.py")) as server:
        for name, count, habit, is_heavy in (
            ("30", 30, _waiting, False),
            ("100", 100, _waiting, False),
            ("30, all dragging", 30, _dragging, False),
            ("30, beside a heavy solve", 30, _waiting, True),
        ):
            lone = 1000 * np.median(asyncio.run(_lesson(server.url, 1, 8)).pictures)
            tally = asyncio.run(_lesson(server.url, count, _SECONDS, habit, is_heavy))
            median, slow = 1000 * np.percentile(tally.pictures, (50, 95))
            rate = f"{tally.previews / count / (_SECONDS - 1):.1f}" if tally.previews else ""
            yield (
                f"| {name} | {lone:.0f} | {median:.0f} | {slow:.0f} | {slow / lone:.1f}× | "
                f"{1000 * np.percentile(tally.commits, 95):.0f} | {rate} | {tally.lost} |"
            )


async def _endurance(server: Server, minutes: int) -> None:
    lesson = asyncio.create_task(_lesson(server.url, 30, 60 * minutes))
    for minute in range(1, minutes + 1):
        await asyncio.sleep(60)
        print(
            f"minute {minute}: {psutil.Process(server.pid).memory_info().rss / 2**20:.0f} MB",
            flush=True,
        )
    print(f"edits lost: {(await lesson).lost}")


if __name__ == "__main__":
    with Server(streamlit_run("app.py")) as running:
        asyncio.run(_endurance(running, int(sys.argv[1])))
