"""The addresses that the play page answers, and the clock that moves its bots."""

import asyncio
import time
from contextlib import suppress

from pydantic import ValidationError
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import BaseRoute, Route

from boardgen.base.bundled import FONTS
from boardgen.base.problems import InputError
from boardgen.engine import Kind
from boardgen.table.actions import ACTION
from boardgen.table.choices import Choice
from boardgen.table.match import Match, RefusedError
from boardgen.table.session import Session
from boardgen.table.view.viewer import Json
from boardgen.table.view.whole_view import view_of
from boardgen.web.page_files import HEADERS, page_routes
from boardgen.web.play.bot_thread import BotThread
from boardgen.web.play.pieces import Pieces

_LONGEST_WAIT = 10.0
_WATCH_SECONDS = 0.4
_SECONDS_AN_EVENT = {"slow": 1.8, "steady": 0.9, "quick": 0.05}
_FONTS = {
    "regular": "SourceSans3-Regular.ttf",
    "bold": "SourceSans3-Bold.ttf",
    "heading": "Vollkorn-Bold.ttf",
}
_CACHED = HEADERS | {"Cache-Control": "private, max-age=86400"}


class PlaySite:
    """Serves one session to any number of pages.

    The session is used only on the event loop, and no change to it spans an `await`.
    """

    def __init__(self, session: Session) -> None:
        self._session, self._bot = session, BotThread()
        self._version, self._changed = 0, asyncio.Event()
        self._view: Json | None = None
        self._tasks: list[asyncio.Task[None]] = []
        self._is_closing = False
        self.routes: list[BaseRoute] = [
            *page_routes(__package__),
            Route("/state", self._state),
            Route("/act", self._act, methods=["POST"]),
            Route("/pictures/{name}", self._picture),
            Route("/fonts/{name}.ttf", _font),
        ]

    def close(self) -> None:
        self._is_closing = True
        self._changed.set()
        self._bot.close()
        for task in self._tasks:
            task.cancel()

    def _announce(self) -> None:
        """Wake the requests and tasks that are waiting for a change."""
        self._version, self._view = self._version + 1, None
        self._changed.set()
        self._changed = asyncio.Event()

    def _current(self) -> Json:
        """The present view. The first call, on the event loop, starts the background tasks."""
        if not self._tasks:
            self._tasks = [asyncio.create_task(job) for job in (self._watch(), self._move_bots())]
            for task in self._tasks:  # A bug in one is then printed, as it is in a request.
                task.add_done_callback(lambda done: done.cancelled() or done.result())
        if self._view is None:
            stamp = {"version": self._version, "tag": f"{self._session.id}.{self._version}"}
            self._view = view_of(self._session, self._bot.learnt) | stamp
        return self._view

    async def _state(self, request: Request) -> Response:
        """Answers once the state is not the one tagged `seen`, or with 204 after a while."""
        seen = request.query_params.get("seen")
        if seen == self._current()["tag"]:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._changed.wait(), _LONGEST_WAIT)
        if self._is_closing:
            raise HTTPException(503)
        if seen == self._current()["tag"]:
            return Response(status_code=204, headers=HEADERS)
        return JSONResponse(self._current(), headers=HEADERS)

    async def _act(self, request: Request) -> Response:
        # Another site's form can post without asking, but not as JSON.
        if request.headers.get("content-type", "").partition(";")[0] != "application/json":
            raise HTTPException(415)
        try:
            action = ACTION.validate_json(await request.body())
        except ValidationError as failure:
            refusal = f"that cannot be used: {failure.errors()[0]['msg']}"
            return JSONResponse({"refusal": refusal}, 400, HEADERS)
        try:
            self._session.do(action)
        except (RefusedError, InputError) as reason:
            return JSONResponse({"refusal": str(reason), "state": self._current()}, 409, HEADERS)
        self._announce()
        return JSONResponse({"state": self._current()}, headers=HEADERS)

    async def _picture(self, request: Request) -> Response:
        match = self._session.match
        pieces = match and self._session.loaded.screen(len(match.seats)).pictures
        if not isinstance(pieces, Pieces) or not (data := pieces.svg(request.path_params["name"])):
            raise HTTPException(404)
        return Response(data, media_type="image/svg+xml", headers=_CACHED)

    async def _watch(self) -> None:
        """Announce each change to the layout, and the bot's progress in learning it."""
        while True:
            learnt = self._bot.learnt
            await asyncio.sleep(_WATCH_SECONDS)
            if self._session.follow_layout() or self._bot.learnt != learnt:
                self._announce()

    async def _move_bots(self) -> None:
        session = self._session
        while True:
            match = session.match
            if match and any(seat.is_bot for seat in match.seats):
                self._bot.prepare(session.loaded.design, len(match.seats))
            is_due = match and match.is_bot_to_act and session.pace != "paused"
            if not match or session.fault or not (is_due or session.wants_hint):
                await self._changed.wait()
                continue
            try:
                await (self._move_bot(match) if is_due else self._give_hint(match))
            except InputError as mistake:
                if session.match is match:
                    session.fault, session.wants_hint = str(mistake), False
            self._announce()

    async def _move_bot(self, match: Match) -> None:
        session, began, move = self._session, time.monotonic(), None
        if match.kind is Kind.CHOICE:
            move = await self._bot.move(session.loaded.design, match.state, session.random("bot"))
        await asyncio.sleep(began + _SECONDS_AN_EVENT.get(session.pace, 0) - time.monotonic())
        if session.match is match and session.pace != "paused":
            session.play_bot(move)

    async def _give_hint(self, match: Match) -> None:
        """Ask the bot for a move. If it picks an idle move, ask what it would do after that."""
        session, hint = self._session, None
        for state, idle in Choice(match.game, match.state).steps.values():
            move = await self._bot.move(session.loaded.design, state, session.random("hint"))
            hint = (state, move) if move else None
            if move != idle or session.match is not match:
                break
        if session.match is match:
            session.hint, session.wants_hint = hint, False


def _font(request: Request) -> Response:
    if not (name := _FONTS.get(request.path_params["name"])):
        raise HTTPException(404)
    return FileResponse(FONTS / name, media_type="font/ttf", headers=_CACHED)
