"""The one local server. It shows a site, the preview or a game, until it is interrupted."""

import errno
import socket
import sys
import threading
import webbrowser
from contextlib import suppress
from typing import Protocol

import uvicorn
from starlette.applications import Starlette
from starlette.routing import BaseRoute

from boardgen.base import limits
from boardgen.base.problems import Place, error
from boardgen.web.access import LOOPBACK, Access, Guard

_EVERY_INTERFACE = "0.0.0.0"
_USUAL_PORTS = range(8360, 8380)


class Site(Protocol):
    """What the server can show: the preview or the play page."""

    routes: list[BaseRoute]

    def close(self) -> None:
        """Release the requests that are waiting, so that the server can stop."""


def listen(port: int | None, lan: bool = False) -> socket.socket:
    """A socket on this port or, with None, on the first usual one that is free."""
    host = _EVERY_INTERFACE if lan else LOOPBACK
    if port is None:
        for usual in _USUAL_PORTS:
            with suppress(OSError):
                return socket.create_server((host, usual))
    try:
        return socket.create_server((host, port or 0))
    except OSError as cause:
        trouble = "is in use" if cause.errno == errno.EADDRINUSE else "cannot be used"
        hint = "choose another, or leave --port out to take a free one"
        raise error(f"port {port} {trouble}", Place("--port"), hint) from None


def serve(site: Site, listener: socket.socket, access: Access, browser: bool | None) -> None:
    """Run until Ctrl-C. With `browser` None, one is opened only if there is a terminal."""
    sys.stdout.flush()
    if sys.stdout.isatty() if browser is None else browser:
        # Some browsers return only when they are closed.
        threading.Thread(target=webbrowser.open, args=[access.link()], daemon=True).start()
    # Connections inherit this. Without it, a small answer can wait 40 ms for its headers' ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    _Server(site, access).run([listener])


class _Server(uvicorn.Server):
    def __init__(self, site: Site, access: Access) -> None:
        self._site = site
        app = Guard(Starlette(routes=site.routes, max_body_size=limits.REQUEST_BYTES), access)
        super().__init__(
            uvicorn.Config(app, log_level="error", lifespan="off", ws="none", proxy_headers=False)
        )

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._site.close()
        await super().shutdown(sockets)
