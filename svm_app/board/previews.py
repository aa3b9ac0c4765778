"""The preview socket: frames without a Streamlit rerun. It reads a workspace, never changes it."""

import asyncio
import time
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

import orjson
from starlette.requests import HTTPConnection
from starlette.status import WS_1008_POLICY_VIOLATION
from starlette.websockets import WebSocket, WebSocketDisconnect

from svm_app.board.request import Request, read_request
from svm_app.board.turns import Turns
from svm_app.board.workspace import WORKSPACES, Workspace

_LONGEST_MESSAGE = 1_500_000
MOST_A_SECOND = 120
_TURNS = Turns()


def packed(payload: dict[str, Any] | None) -> bytes:
    """JSON, with arrays as lists and NaN (a gap in a line) as null."""
    return orjson.dumps(payload, option=orjson.OPT_SERIALIZE_NUMPY)


def is_foreign(connection: HTTPConnection) -> bool:
    """Does it come from a page of another site?"""
    origin = connection.headers.get("origin")
    return origin is not None and urlsplit(origin).netloc != connection.headers.get("host")


def _asked(text: str) -> tuple[Workspace | None, Request | None]:
    """The workspace is None after a restart, and the request if it is not one of ours."""
    try:
        record = orjson.loads(text if len(text) <= _LONGEST_MESSAGE else "")
        return WORKSPACES.get(record["workspace"]), read_request(record)
    except (ValueError, TypeError, LookupError):
        return None, None


async def _frame(workspace: Workspace | None, request: Request) -> bytes:
    if workspace is None:
        return packed(None)
    is_gesture = request.transient is not None
    return await _TURNS.take(workspace, is_gesture, lambda: packed(workspace.frame(request)))


async def serve_previews(socket: WebSocket) -> None:
    if is_foreign(socket):
        await socket.close(WS_1008_POLICY_VIOLATION)
        return
    await socket.accept()
    with suppress(WebSocketDisconnect):
        while (message := await socket.receive())["type"] == "websocket.receive":
            next_at = time.monotonic() + 1 / MOST_A_SECOND
            workspace, request = _asked(message.get("text") or "")
            if request is None:
                await socket.close(WS_1008_POLICY_VIOLATION)
                return
            await socket.send_bytes(await _frame(workspace, request))
            await asyncio.sleep(next_at - time.monotonic())
