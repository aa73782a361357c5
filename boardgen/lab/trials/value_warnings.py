"""Warns of values and names that look wrong, though no trial game fails on them."""

from collections.abc import Iterator
from contextlib import suppress
from random import Random

from boardgen.base.problems import InputError, Problem, suggest
from boardgen.bots import play_game
from boardgen.bots.simple import RandomBot
from boardgen.engine import Game
from boardgen.engine.check.expression_uses import Role
from boardgen.engine.check.misfits import RulesCheck
from boardgen.engine.check.value_sources import Written
from boardgen.engine.rules import Ending
from boardgen.lab.trials.trial_runs import QUICK

_GAMES = 20


def ends_at_once(game: Game, check: RulesCheck, players: int) -> Iterator[Problem]:
    """Warn of a target of 0 or less, if games then end in their first round."""
    for ending in game.rules.endings:
        read = (each for each, _ in _values_read(ending, check))
        low = next((each for each in read if type(each.value) is int and each.value <= 0), None)
        if low and all(name == ending.name for name in _endings_met(game, players, players)):
            message = f"{low.name} is {low.value}, and games end in their first round"
            yield Problem(message, low.place, f"the ending at {ending.place} reads it", "warning")


def never_met(game: Game, check: RulesCheck, players: int) -> Iterator[Problem]:
    """Warn of an ending that is never met, as it waits for a count to equal -3 or 2.5."""
    for ending in game.rules.endings:
        least = 1 if ending.when and ending.when.reads == {"round_number"} else 0
        odd = [
            each
            for each, role in _values_read(ending, check)
            if role is Role.EQUALS_NUMBER and type(each.value) in (int, float)
            if each.value < least or each.value % 1
        ]
        if odd and ending.name not in _endings_met(game, players, QUICK.turns):
            message = f"{odd[0].name} is {odd[0].value}, and no trial game met the ending"
            hint = f"the ending at {ending.place} needs exactly this; to turn it off, write none"
            yield Problem(f"{message} {ending.name}", odd[0].place, hint, "warning")


def unknown_player_keys(game: Game, check: RulesCheck) -> Iterator[Problem]:
    """Warn of a look-up such as `foe.lief`, which trial games may never reach."""
    known = [*game.rules.own, "seat"]
    for place, key in check.player_keys.items():
        if key not in known:
            yield Problem(f"a player has no {key}", place, suggest(key, known), "warning")


def _values_read(ending: Ending, check: RulesCheck) -> Iterator[tuple[Written, Role]]:
    """The single values under `rules` that an ending's `when` reads."""
    for use in check.uses:
        if ending.when and use.caller == ending.when.place and use.source.is_fixed:
            yield from ((each, use.role) for each in check.values_of(use))


def _endings_met(game: Game, players: int, turns: int) -> Iterator[str | None]:
    """How a few random games end. It is None for one that fails, or outlasts so many turns."""
    for seed in range(_GAMES):
        outcome = None
        with suppress(InputError):
            outcome = play_game(game, [RandomBot(game)] * players, Random(seed), turns).outcome
        yield outcome.ending if outcome else None
