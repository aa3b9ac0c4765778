"""Frames are made in turns, since threads that share one interpreter slow each other down.

Edits, drags and slow scenes wait in separate queues. A page asks for one frame at a time, so when
many drag at once their previews thin out, and no one's click waits behind them.
"""

import asyncio
import time
from collections import defaultdict
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from weakref import WeakSet

# A frame that takes longer goes on beside the next turn, so that no one waits for a heavy solve.
_TURN_SECONDS = 0.15
_SLOW_SECONDS = 0.07


class Turns:
    def __init__(self) -> None:
        self._queues: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._slow_users: WeakSet[Hashable] = WeakSet()
        # At worst one for each socket. They are started only as they are needed.
        self._threads = ThreadPoolExecutor(256, "frame")

    async def take(self, user: Hashable, is_gesture: bool, draw: Callable[[], bytes]) -> bytes:
        def timed() -> tuple[bytes, float]:
            started = time.thread_time()
            return draw(), time.thread_time() - started

        queue = "slow" if user in self._slow_users else "drag" if is_gesture else "edit"
        async with self._queues[queue]:
            job = asyncio.get_running_loop().run_in_executor(self._threads, timed)
            await asyncio.wait([job], timeout=_TURN_SECONDS)
        frame, seconds = await job
        (self._slow_users.add if seconds > _SLOW_SECONDS else self._slow_users.discard)(user)
        return frame
