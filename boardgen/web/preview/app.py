"""The addresses that the preview answers. None of them names a file on disk."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing
from functools import partial
from typing import TypeVar
from urllib.parse import quote

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response, StreamingResponse
from starlette.routing import BaseRoute, Mount, Route, Router
from starlette.types import Receive, Scope, Send

from boardgen.base.limits import MB
from boardgen.base.problems import InputError, printable
from boardgen.draw.digests import digest
from boardgen.press.svg import svg_bytes
from boardgen.web.file_changes import file_changes
from boardgen.web.page_files import HEADERS, PRIVATE, page_routes
from boardgen.web.preview.proof import Proof
from boardgen.web.preview.state import PreviewState, View
from boardgen.web.server import Site

T = TypeVar("T")
PAPERS = ("a4", "letter", "a3", "a5", "legal", "tabloid")
_INKS = ("full", "low")
_LONGEST_WAIT = 10.0


class Preview:
    def __init__(self, state: PreviewState) -> None:
        self._proofs = state
        self._worker = ThreadPoolExecutor(max_workers=1)
        self._closing = asyncio.Event()
        self._game: Site | None = None
        self.routes: list[BaseRoute] = [
            *page_routes(__package__),
            Mount("/play", self._play),
            Route("/state", self._state),
            Route("/kit.pdf", self._pdf),
            Route("/proofs/{proof}/sheets/{number:int}", self._picture),
            Route("/proofs/{proof}/pieces/{number:int}/{side:int}", self._picture),
        ]

    def close(self) -> None:
        """Release the requests that are waiting for a change or for a long PDF."""
        self._closing.set()
        if self._game:
            self._game.close()

    async def _play(self, scope: Scope, receive: Receive, send: Send) -> None:
        """The play page, which is set up when its link is first followed."""
        if not self._game:
            from boardgen.web.play.app import PlaySite
            from boardgen.web.play.setup import open_session

            try:
                self._game = PlaySite(open_session(self._proofs.layout, self._proofs.options))
            except InputError as mistake:
                await Response(str(mistake), 409, HEADERS, "text/plain")(scope, receive, send)
                return
        await Router(self._game.routes)(scope, receive, send)

    async def _work(self, task: Callable[[], T]) -> T:
        return await asyncio.wrap_future(self._worker.submit(task))

    async def _state(self, request: Request) -> Response:
        """Answers once the state is not the one tagged `seen`, or with 204 after a while."""
        view, seen = _view(request), request.query_params.get("seen", "")
        deadline = time.monotonic() + _LONGEST_WAIT
        while time.monotonic() < deadline and not self._closing.is_set():
            proof = await self._work(lambda: self._proofs.current(view))
            if news := await self._work(partial(self._proofs.news, proof, seen)):
                return JSONResponse(news, headers=HEADERS)
            if proof.is_checked:
                await self._until_stale(proof, deadline)
        return Response(status_code=204, headers=HEADERS)

    async def _until_stale(self, proof: Proof, deadline: float) -> None:
        folders = await self._work(proof.sources.folders)
        async with aclosing(file_changes(folders, self._closing)) as changes:
            async for _ in changes:
                if time.monotonic() > deadline or await self._work(proof.is_stale):
                    return

    async def _picture(self, request: Request) -> Response:
        """A sheet or a face as SVG. With its ETag, the page fetches only what has changed."""
        steps = request.path_params

        def draw() -> Response:
            page = None
            if proof := self._proofs.with_id(steps["proof"]):
                number, side = steps["number"], steps.get("side")
                page = proof.sheet(number) if side is None else proof.face(number, side)
            if page is None:
                raise HTTPException(404)
            headers = HEADERS | {"ETag": f'"{digest(page)}"'}
            if request.headers.get("If-None-Match") == headers["ETag"]:
                return Response(status_code=304, headers=headers)
            try:
                return Response(svg_bytes(page, ""), media_type="image/svg+xml", headers=headers)
            except InputError:
                # A picture's file has changed since this proof was drawn.
                raise HTTPException(404) from None

        return await self._work(draw)

    async def _pdf(self, request: Request) -> Response:
        view = _view(request)
        try:
            data = await self._work(lambda: self._proofs.pdf(view, self._stop_if_closing))
        except InputError as mistake:
            return Response(str(mistake), 409, HEADERS, "text/plain")
        name = quote(printable(f"{self._proofs.layout.stem}-{view.paper}.pdf"))
        headers = PRIVATE | {"Content-Disposition": f"inline; filename*=UTF-8''{name}"}
        # In parts, as the server would copy the whole of an illustrated deck twice over.
        parts = (data[start : start + MB] for start in range(0, len(data), MB))
        headers["Content-Length"] = str(len(data))
        return StreamingResponse(parts, media_type="application/pdf", headers=headers)

    def _stop_if_closing(self) -> None:
        if self._closing.is_set():
            raise HTTPException(503)


def _view(request: Request) -> View:
    query = request.query_params
    view = View(query.get("paper", PAPERS[0]), query.get("ink", _INKS[0]))
    if view.paper not in PAPERS or view.ink not in _INKS:
        raise HTTPException(400, "There is no such paper or ink.")
    return view
