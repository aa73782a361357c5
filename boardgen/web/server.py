"""Running the preview on a loopback port until it is interrupted."""

import errno
import socket
from contextlib import suppress

import uvicorn

from boardgen.base.problems import Place, error
from boardgen.web.preview.app import Preview
from boardgen.web.preview.state import PreviewState

_LOOPBACK = "127.0.0.1"
_USUAL_PORTS = range(8360, 8380)


def listen(port: int | None) -> socket.socket:
    """On this port, or else on the first of the usual ones that is free."""
    if port is None:
        for usual in _USUAL_PORTS:
            with suppress(OSError):
                return socket.create_server((_LOOPBACK, usual))
    try:
        return socket.create_server((_LOOPBACK, port or 0))
    except OSError as cause:
        trouble = "is in use" if cause.errno == errno.EADDRINUSE else "cannot be used"
        hint = "choose another, or leave --port out to take a free one"
        raise error(f"port {port} {trouble}", Place("--port"), hint) from None


def address_of(listener: socket.socket) -> str:
    return f"http://{_LOOPBACK}:{listener.getsockname()[1]}/"


class Server(uvicorn.Server):
    def __init__(self, state: PreviewState) -> None:
        self._preview = Preview(state)
        config = uvicorn.Config(
            self._preview.app, log_level="error", lifespan="off", ws="none", proxy_headers=False
        )
        super().__init__(config)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._preview.close()
        await super().shutdown(sockets)
