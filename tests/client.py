"""A student without a browser: a real Streamlit session, and the page's preview socket."""

import asyncio
import time
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from typing import Any

import orjson
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import ClientConnection, connect

from svm_app.scene.link import decode, encode
from svm_app.scene.scene import Scene

Edit = Mapping[str, Any]


class Client:
    def __init__(self, stream: ClientConnection, previews: ClientConnection) -> None:
        self._stream, self._previews = stream, previews
        self._edits: list[tuple[int, Edit]] = []
        self._edit_count = self._message_count = 0
        self._element = self._fragment = self._page = ""
        self._reply: dict[str, Any] = {}
        self._committing: asyncio.Task[None] | None = None
        self.commit_seconds: list[float] = []

    async def _run(self, order: BackMsg) -> None:
        await self._stream.send(order.SerializeToString())
        while True:
            news = ForwardMsg.FromString(await self._stream.recv(decode=False))
            component = news.delta.new_element.bidi_component
            if news.HasField("navigation"):
                self._page = news.navigation.page_script_hash
            if component.bytes:
                self._element, self._fragment = component.id, news.delta.fragment_id
                self._reply = orjson.loads(component.bytes)
            if news.HasField("script_finished"):
                return

    async def open(self, scene: Scene) -> None:
        order = BackMsg()
        order.rerun_script.query_string = f"scene={encode(scene)}"
        await self._run(order)

    def _request(self, transient: Edit | None = None) -> dict[str, Any]:
        return {
            "workspace": self._reply["workspace"],
            "version": 1,
            "edits": self._edits,
            "transient": transient,
            "desk": {},
        }

    async def draw(self, transient: Edit | None = None) -> bytes:
        await self._previews.send(orjson.dumps(self._request(transient)), text=True)
        return await self._previews.recv(decode=False)

    def edit(self, edit: Edit) -> None:
        """It is committed in the background."""
        self._edit_count += 1
        self._edits.append((self._edit_count, edit))
        if self._committing is None or self._committing.done():
            self._committing = asyncio.create_task(self._commit())

    async def committed(self) -> Scene:
        """The scene on the server, once it has acknowledged every edit."""
        if self._committing:
            await self._committing
        return decode(self._reply["saved"]["link"])

    async def _commit(self) -> None:
        while self._edits:
            await asyncio.sleep(self._reply["commitDelayMs"] / 1000)
            self._message_count += 1
            message = self._request() | {"number": self._message_count, "drawn": True}
            order, started = BackMsg(), time.monotonic()
            order.rerun_script.fragment_id = self._fragment
            order.rerun_script.page_script_hash = self._page
            state = order.rerun_script.widget_states.widgets.add(id=self._element)
            state.json_value = orjson.dumps({"message": message}).decode()
            await self._run(order)
            self.commit_seconds.append(time.monotonic() - started)
            self._edits = [each for each in self._edits if each[0] > self._reply["acknowledged"]]


@asynccontextmanager
async def client_of(url: str, scene: Scene) -> AsyncIterator[Client]:
    base = url.replace("http", "ws", 1)
    options: dict[str, Any] = {
        "origin": "/".join(url.split("/")[:3]),
        "proxy": None,
        "max_size": None,
        "open_timeout": 60,
    }
    async with (
        connect(f"{base}/_stcore/stream", subprotocols=["streamlit"], **options) as stream,  # type: ignore[list-item]
        connect(f"{base}/board/previews", **options) as previews,
    ):
        client = Client(stream, previews)
        await client.open(scene)
        yield client
