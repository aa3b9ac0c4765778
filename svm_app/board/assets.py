"""The board's static files, at addresses that change whenever their content does."""

import hashlib
from functools import cache
from importlib.metadata import version
from importlib.resources import files
from pathlib import Path

import streamlit as st
from starlette.requests import Request
from starlette.responses import Response

from svm_app.figures.palette import THEME_CSS
from svm_app.figures.thumbnails import thumbnail
from svm_app.scene.datasets import DATA_SETS

STATIC = Path(__file__).with_name("static")
_FILES = {path.name: path for path in sorted(STATIC.iterdir())}
_FOREVER = {"Cache-Control": "public, max-age=31536000, immutable"}
# Windows can report .js as text/plain, which browsers refuse for a module.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


@cache
def board_path() -> str:
    return "/".join(["", *filter(None, st.get_option("server.baseUrlPath").split("/")), "board"])


@cache
def asset_path() -> str:
    content = [path.read_bytes() for path in _FILES.values()]
    content += [version("plotly").encode(), THEME_CSS.encode()]
    return f"{board_path()}/{hashlib.sha256(b''.join(content)).hexdigest()[:12]}"


def serve_asset(request: Request) -> Response:
    name = request.path_params["name"]
    if name.endswith(".svg") and name.removesuffix(".svg") in DATA_SETS:
        picture = thumbnail(name.removesuffix(".svg"))
        return Response(
            picture, media_type="image/svg+xml", headers={"Cache-Control": "max-age=3600"}
        )
    if name == "palette.css":
        return Response(f".svm-lab{{{THEME_CSS}}}", media_type="text/css", headers=_FOREVER)
    plotly = Path(str(files("plotly") / "package_data" / "plotly.min.js"))
    path = plotly if name == plotly.name else _FILES.get(name)
    if path is None:
        return Response(status_code=404)
    # In one piece: streamed, Plotly's megabytes would each wait for the interpreter.
    return Response(path.read_bytes(), media_type=_TYPES[path.suffix], headers=_FOREVER)
