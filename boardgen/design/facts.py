"""What a layout reads as `{game.…}`."""

from contextlib import suppress

from boardgen.base.problems import InputError
from boardgen.design.helpers_section import _bundled
from boardgen.design.model import Design
from boardgen.engine import Game


def facts_of(design: Design) -> dict[str, object]:
    """The definitions that read only `rules` and, for a bundled game, its worked examples."""
    if not (game := design.play):
        return {}
    if not (helpers := design.helpers):
        return game.constants()
    rules = helpers.rules_model.model_validate(design.values)
    if design.has_house_rules and helpers.shorthand.fits(game):
        # House rules can take away what an example needs. It is then played without them.
        with suppress(InputError, LookupError, TypeError, ValueError, StopIteration):
            return {**game.constants(), **helpers.facts(game, rules)}
    play = _bundled(helpers.game, "play")["play"]
    plain = Game(play, game.values) if design.has_house_rules else game
    return {**game.constants(), **helpers.facts(plain, rules)}
