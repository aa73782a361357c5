"""What a layout reads as `{game.…}`."""

from contextlib import suppress

from boardgen.base.problems import InputError
from boardgen.design.loader import Design
from boardgen.design.play_section import bundled_play
from boardgen.engine import Game


def facts_of(design: Design) -> dict[str, object]:
    """The definitions that read only `rules` and, for a bundled game, its worked examples."""
    if not (game := design.play):
        return {}
    if not (helpers := design.helpers):
        return game.constants()
    if design.own_play and helpers.shorthand.fits(game):
        # House rules can take away what an example needs. It is then played without them.
        with suppress(InputError, LookupError, TypeError, ValueError, StopIteration):
            return {**game.constants(), **helpers.facts(game, design.rules)}
    plain = Game(bundled_play(helpers.game), game.values) if design.own_play else game
    return {**game.constants(), **helpers.facts(plain, design.rules)}
