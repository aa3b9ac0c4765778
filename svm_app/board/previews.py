"""The preview socket: frames without a Streamlit rerun. It reads a workspace, never changes it."""

from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

import orjson
from starlette.concurrency import run_in_threadpool
from starlette.requests import HTTPConnection
from starlette.status import WS_1008_POLICY_VIOLATION
from starlette.websockets import WebSocket, WebSocketDisconnect

from svm_app.board.request import read_request
from svm_app.board.workspace import WORKSPACES

_LONGEST_MESSAGE = 1_500_000


def packed(payload: dict[str, Any] | None) -> bytes:
    """JSON, with arrays as lists and NaN (a gap in a line) as null."""
    return orjson.dumps(payload, option=orjson.OPT_SERIALIZE_NUMPY)


def is_foreign(connection: HTTPConnection) -> bool:
    """Does it come from a page of another site?"""
    origin = connection.headers.get("origin")
    return origin is not None and urlsplit(origin).netloc != connection.headers.get("host")


def _preview(text: str) -> bytes | None:
    try:
        record = orjson.loads(text)
        workspace = WORKSPACES.get(record["workspace"])
    except (ValueError, TypeError, LookupError):
        return None
    request = read_request(record)
    return None if request is None else packed(workspace.frame(request) if workspace else None)


async def serve_previews(socket: WebSocket) -> None:
    if is_foreign(socket):
        await socket.close(WS_1008_POLICY_VIOLATION)
        return
    await socket.accept()
    with suppress(WebSocketDisconnect):
        while (message := await socket.receive())["type"] == "websocket.receive":
            text = message.get("text") or ""
            reply = (
                await run_in_threadpool(_preview, text) if len(text) <= _LONGEST_MESSAGE else None
            )
            if reply is None:
                await socket.close(WS_1008_POLICY_VIOLATION)
                return
            await socket.send_bytes(reply)
