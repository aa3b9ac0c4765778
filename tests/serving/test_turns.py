import asyncio
from threading import Event

from svm_app.board.turns import Turns
from tests.serving.running import run


class User:
    pass


def test_a_frame_that_never_ends_holds_up_no_other():
    turns, is_served = Turns(), Event()

    async def lesson():
        heavy = asyncio.create_task(turns.take(User(), False, lambda: is_served.wait(30)))
        await asyncio.sleep(0)
        await turns.take(User(), False, is_served.set)
        return await heavy

    assert run(lesson())


def test_a_click_does_not_wait_behind_the_drags():
    turns, order, is_clicked = Turns(), [], Event()

    def drag():
        is_clicked.wait(30)
        order.append("drag")

    def click():
        order.append("click")
        is_clicked.set()

    async def lesson():
        drags = [turns.take(User(), True, drag) for _ in range(300)]
        await asyncio.gather(*drags, turns.take(User(), False, click))

    run(lesson())
    assert order == ["click"] + ["drag"] * 300
