"""What the Streamlit server needs besides the pages: extra routes, start-up and the page frame."""

import gc
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import streamlit as st
from starlette.routing import BaseRoute, Route, WebSocketRoute
from threadpoolctl import threadpool_limits

from svm_app.board.assets import STATIC, board_path, serve_asset
from svm_app.board.previews import serve_previews
from svm_app.board.uploads import serve_upload


def routes() -> list[BaseRoute]:
    return [
        WebSocketRoute(f"{board_path()}/previews", serve_previews),
        Route(f"{board_path()}/upload", serve_upload, methods=["POST"]),
        Route(f"{board_path()}/{{version}}/{{name}}", serve_asset),
    ]


@asynccontextmanager
async def lifespan(app: st.App) -> AsyncIterator[None]:
    # The matrices are small and the users many: BLAS threads would only fight each other.
    with threadpool_limits(limits=1):
        gc.freeze()
        # Each array operation hands over the interpreter; beside a long solve, get it back soon.
        sys.setswitchinterval(0.0005)
        yield


def page_frame() -> None:
    st.set_page_config(page_title="SVM Lab", page_icon=str(STATIC / "icon.svg"), layout="wide")
    st.logo(str(STATIC / "logo.svg"), size="large")
