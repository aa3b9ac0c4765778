"""The route that takes a file from the browser into its user's workspace."""

from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, Response

from svm_app.board.previews import is_foreign
from svm_app.board.workspace import WORKSPACES
from svm_app.scene.bench import Upload
from svm_app.scene.source import tidy_name
from svm_app.tables.table import MOST_BYTES, too_large


async def serve_upload(request: Request) -> Response:
    """Answers with the upload's key, or with a message for the user."""
    workspace = WORKSPACES.get(request.headers.get("x-workspace", ""))
    if workspace is None or is_foreign(request):
        return PlainTextResponse("The server does not know this page. Reload it and retry.", 403)
    content = bytearray()
    try:
        async for chunk in request.stream():
            content += chunk
            if len(content) > MOST_BYTES:
                return PlainTextResponse(str(too_large()), 413)
    except ClientDisconnect:
        return Response(status_code=400)
    name = tidy_name(request.query_params.get("name", ""))
    return PlainTextResponse(workspace.receive(Upload(name, bytes(content))))
