"""`search` and `cautious`: the same look-ahead, with much learning and effort or with little."""

from collections.abc import Callable

from boardgen.bots.protocol import Bot
from boardgen.bots.search.estimate import Estimate
from boardgen.bots.search.lookahead import Lookahead
from boardgen.bots.search.self_play import EFFORTS, Budget, Training
from boardgen.bots.search.solver import Solved, best_moves
from boardgen.bots.search.store import Skill, read_skill, skill_file, write_skill
from boardgen.design import Design, play_of
from boardgen.engine import Game

_SEARCH = Budget(generations=8, generation=550_000, training_game=10_000, game=205_000)
_NEAR_VARIANT = _SEARCH._replace(generations=1)
_CAUTIOUS = Budget(generations=2, generation=40_000, training_game=0, game=0)
_CAUTION = 0.12


def search_bot(
    design: Design, players: int, advance: Callable[[float], None], like: Bot | None
) -> Bot:
    game, file = play_of(design), skill_file(design, "search", players)
    if isinstance(like, Lookahead) and isinstance(like.estimate, Estimate):
        skill = Training(game, players).learn(_NEAR_VARIANT, advance, like.estimate.weights)
        return _playing(game, players, skill)
    if known := read_skill(file):
        advance(1)
        return _playing(game, players, known)
    training = Training(game, players)
    if training.seems_small() and (best := best_moves(game, players, training.estimate())):
        advance(1)
        return Solved(game, best, Lookahead(game, training.estimate(), EFFORTS[1]))
    write_skill(file, skill := training.learn(_SEARCH, advance))
    return _playing(game, players, skill)


def cautious_bot(design: Design, players: int) -> Bot:
    game, file = play_of(design), skill_file(design, "cautious", players)
    if not (skill := read_skill(file)):
        write_skill(file, skill := Training(game, players).learn(_CAUTIOUS, lambda share: None))
    return _playing(game, players, Skill(skill.weights, skill.effort._replace(caution=_CAUTION)))


def _playing(game: Game, players: int, skill: Skill) -> Bot:
    return Lookahead(game, Estimate(game, players, skill.weights), skill.effort)
