"""Who may use the server: which names it answers to, and the token that opens it to a network."""

import ipaddress
import secrets
import socket
from dataclasses import dataclass
from typing import Self

from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

LOOPBACK = "127.0.0.1"
_TOKEN_BYTES = 16


@dataclass(frozen=True)
class Access:
    port: int
    lan_hosts: tuple[str, ...] = ()
    token: str = ""
    """The secret with which every path must begin. It is empty without --lan."""

    @classmethod
    def of(cls, listener: socket.socket, lan: bool = False) -> Self:
        port = listener.getsockname()[1]
        return cls(port, _own_addresses(), secrets.token_hex(_TOKEN_BYTES)) if lan else cls(port)

    def link(self, host: str = LOOPBACK) -> str:
        return f"http://{host}:{self.port}/{self.token}{'/' if self.token else ''}"


class Guard:
    """Middleware that refuses requests for another host, from another site, or with no token."""

    def __init__(self, app: ASGIApp, access: Access) -> None:
        self._app, self._token = app, access.token
        self._hosts = {LOOPBACK, "localhost", *access.lan_hosts}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answer = self._refusal(scope["path"], Headers(scope=scope)) or self._app
        await answer({**scope, "root_path": self._token and f"/{self._token}"}, receive, send)

    def _refusal(self, path: str, headers: Headers) -> Response | None:
        # Another site could point its own name at this machine, and then read the pages.
        host = headers.get("host", "")
        if host.partition(":")[0].lower() not in self._hosts:
            return PlainTextResponse("Invalid host header", 400)
        if headers.get("origin", f"http://{host}") != f"http://{host}":
            return PlainTextResponse("Another site may not use this page.", 403)
        first_step = path.removeprefix("/").partition("/")[0]
        if self._token and not secrets.compare_digest(first_step.encode(), self._token.encode()):
            return PlainTextResponse("Use the link or the QR code in boardgen's terminal.", 403)
        return None


def _own_addresses() -> tuple[str, ...]:
    """This computer's IPv4 addresses, with those of a home network first."""
    import ifaddr

    named = (each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips)
    found = (ipaddress.IPv4Address(name) for name in named if isinstance(name, str))
    usable = [str(one) for one in found if not (one.is_loopback or one.is_link_local)]
    return tuple(sorted(usable, key=lambda name: not name.startswith("192.168.")))
