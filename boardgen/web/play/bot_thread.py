"""The strong bot, on a thread of its own, so that taps are answered while it thinks."""

import asyncio
import copy
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from random import Random

from boardgen.bots import Bot, make_bot
from boardgen.design import Design, play_of
from boardgen.engine import Move, State


class BotThread:
    def __init__(self) -> None:
        self.learnt: float | None = None
        """Its progress from 0 to 1 while it learns a new game, and otherwise None."""
        self._thread = ThreadPoolExecutor(max_workers=1)
        self._wanted: tuple[str, int] | None = None
        self._bot: Future[Bot] = Future()

    def prepare(self, design: Design, players: int) -> Future[Bot]:
        """Start to learn this game, and give up any other."""
        if (key := (design.revision, players)) != self._wanted:
            self._wanted = key
            self._bot = self._thread.submit(self._learn, design, key)
        return self._bot

    async def move(self, design: Design, state: State, random: Random) -> Move | None:
        """The bot's move; None if it was told to learn another game in the meantime."""
        bot = self.prepare(design, len(state.players))
        known = play_of(design).before_choices(state)
        try:
            choice = self._thread.submit(lambda: bot.result().choose(known, random))
            return await asyncio.wrap_future(choice)
        except _UnwantedError:
            return None

    def close(self) -> None:
        self._wanted = None

    def _learn(self, design: Design, key: tuple[str, int]) -> Bot:
        from boardgen.bots.search import unhurried

        def advance(share: float) -> None:
            if self._wanted != key:
                raise _UnwantedError
            self.learnt = share

        try:
            # A game compiles as it goes, so two threads cannot share one.
            own = replace(design, play=copy.copy(design.play))
            return unhurried(make_bot(own, "strong", key[1], advance))
        finally:
            self.learnt = None


class _UnwantedError(Exception):
    """Stops the bot from learning a game that is no longer being played."""
