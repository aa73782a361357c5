"""Makes `search` and `cautious`: expectimax bots with much training and effort, or with little."""

from collections.abc import Callable, Iterable
from contextlib import closing
from dataclasses import dataclass
from typing import TypeGuard

from boardgen.base.workers import map_in_workers
from boardgen.bots.expectimax.graph import TurnGraphs
from boardgen.bots.expectimax.lookahead import Lookahead, SearchLimits
from boardgen.bots.learning.estimate import Estimate
from boardgen.bots.learning.self_play import EFFORTS, Budget, Training
from boardgen.bots.learning.solver import Solved, best_moves
from boardgen.bots.learning.store import Skill, read_skill, skill_file, write_skill
from boardgen.bots.protocol import Bot
from boardgen.design import Design, play_of

_BUDGETS = {
    "search": Budget(generations=8, generation=550_000, training_game=10_000, game=205_000),
    "cautious": Budget(generations=2, generation=40_000, training_game=0, game=0),
}
_NEAR_VARIANT = _BUDGETS["search"]._replace(generations=1)
_CAUTION = 0.12


def search_bot(
    design: Design, players: int, advance: Callable[[float], None], like: Bot | None
) -> Bot:
    game, learner = play_of(design), _Learner(design, "search", players)
    if isinstance(like, Lookahead) and isinstance(like.estimate, Estimate):
        skill = Training(game, players).learn(_NEAR_VARIANT, advance, like.estimate.weights)
        return learner.bot(skill)
    if known := learner.stored(0):
        advance(1)
        return learner.bot(known)
    training = Training(game, players)
    if training.seems_small() and (best := best_moves(game, players, training.estimate())):
        advance(1)
        return Solved(game, best, Lookahead(game, training.estimate(), EFFORTS[1]))
    return learner.bot(learner.learn(training, advance))


def cautious_bot(design: Design, players: int) -> Bot:
    learner = _Learner(design, "cautious", players)
    return learner.bot(learner.stored(0) or learner(0, lambda: False))


def common_effort(bots: Iterable[Bot]) -> SearchLimits | None:
    """Choose one search effort for all variants in a comparison. None if no bot had to learn.

    It is the most that any can afford, but only a step above the least, which keeps that one quick.
    """
    steps = [EFFORTS.index(bot.effort) for bot in bots if _has_learnt(bot)]
    return EFFORTS[min(max(steps), min(steps) + 1)] if steps else None


def _has_learnt(bot: Bot) -> TypeGuard[Lookahead]:
    return isinstance(bot, Lookahead) and isinstance(bot.estimate, Estimate)


def retrained(
    bot: Bot,
    design: Design,
    name: str,
    players: int,
    count: int,
    workers: int,
    effort: SearchLimits | None,
) -> list[Bot]:
    """Make `count` bots like this one, each trained with its own seed, to measure training luck.

    They all play with `effort`, or else with this bot's. There are none if the bot does not learn,
    or if it has solved the game and no effort is given.
    """
    if _has_learnt(bot):
        known, graphs, effort = [bot.estimate], bot.graphs, effort or bot.effort
    elif isinstance(bot, Solved) and effort:
        known, graphs = [], TurnGraphs(play_of(design))
    else:
        return []
    # `search_bot` plays whatever is stored for seed 0, so a solved game must never use that one.
    game, learner = play_of(design), _Learner(design, name, players)
    skills = {seed: learner.stored(seed) for seed in range(1, count + 1 - len(known))}
    missing = [seed for seed, skill in skills.items() if not skill]
    with closing(map_in_workers(learner, missing, max(1, min(workers, len(missing))))) as learnt:
        known += [Estimate(game, players, (s or next(learnt)).weights) for s in skills.values()]
    return [Lookahead(game, estimate, effort, graphs) for estimate in known]


@dataclass(frozen=True)
class _Learner:
    """Trains one kind of bot for one game, and keeps what each training has learnt."""

    design: Design
    name: str
    players: int

    def __call__(self, seed: int, is_stopped: Callable[[], bool]) -> Skill:
        def give_up_if_stopped(share: float) -> None:
            if is_stopped():
                raise KeyboardInterrupt

        return self.learn(Training(play_of(self.design), self.players, seed), give_up_if_stopped)

    def stored(self, seed: int) -> Skill | None:
        return read_skill(skill_file(self.design, self.name, self.players, seed))

    def learn(self, training: Training, advance: Callable[[float], None]) -> Skill:
        skill = training.learn(_BUDGETS[self.name], advance)
        write_skill(skill_file(self.design, self.name, self.players, training.seed), skill)
        return skill

    def bot(self, skill: Skill) -> Bot:
        game, effort = play_of(self.design), skill.effort
        if self.name == "cautious":
            effort = effort._replace(caution=_CAUTION)
        return Lookahead(game, Estimate(game, self.players, skill.weights), effort)
