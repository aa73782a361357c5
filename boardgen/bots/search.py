"""Makes `search` and `cautious`: bots that learn a game, with much effort or with little.

`search` solves a small game, looks to the end of its turn in a dice game, and otherwise searches a
tree of all players' moves. `cautious` always looks a little way into its own turn.
"""

from collections.abc import Callable, Iterable
from contextlib import closing
from dataclasses import dataclass
from typing import TypeGuard

from boardgen.base.workers import map_in_workers
from boardgen.bots.dice_games import is_dice_game
from boardgen.bots.expectimax.graph import TurnGraphs
from boardgen.bots.expectimax.lookahead import Lookahead, SearchLimits
from boardgen.bots.learning.estimate import Estimate
from boardgen.bots.learning.self_play import EFFORTS, Budget, Training
from boardgen.bots.learning.solver import Solved, best_moves
from boardgen.bots.learning.store import Effort, Skill, read_skill, skill_file, write_skill
from boardgen.bots.protocol import Bot
from boardgen.bots.tree.method_trial import DECISION_WORK, TRIAL_WORK, tree_effort
from boardgen.bots.tree.player import TreeSearch
from boardgen.bots.tree_limits import TreeLimits
from boardgen.design import Design, play_of

_BUDGETS = {
    "search": Budget(generations=8, generation=550_000, training_game=10_000, game=205_000),
    "tree": Budget(generations=6, generation=400_000, training_game=0, game=0),
    "cautious": Budget(generations=2, generation=40_000, training_game=0, game=0),
}
_NEAR_VARIANT = _BUDGETS["search"]._replace(generations=1)
_CAUTION = 0.12


def search_bot(
    design: Design, players: int, advance: Callable[[float], None], like: Bot | None
) -> Bot:
    game, learner = play_of(design), _Learner(design, "search", players)
    if like and (earlier := _estimate_of(like)):
        skill = Training(game, players).learn(_NEAR_VARIANT, advance, earlier.weights)
        return learner.bot(skill._replace(effort=like.effort) if _is_tree(like) else skill)
    if known := learner.stored(0):
        advance(1)
        return learner.bot(known)
    training = Training(game, players)
    estimate, heaviness = training.estimate(), training.event_heaviness
    if training.seems_small() and (best := best_moves(game, players, estimate, heaviness)):
        advance(1)
        return Solved(game, best, Lookahead(game, estimate, EFFORTS[1]))
    return learner.bot(learner.learn(training, advance))


def cautious_bot(design: Design, players: int) -> Bot:
    learner = _Learner(design, "cautious", players)
    return learner.bot(learner.stored(0) or learner(0, lambda: False))


def needs_tree(design: Design, players: int) -> bool:
    """Whether `search` is likely to search a tree, which is slow. It learns nothing to tell."""
    game = play_of(design)
    if is_dice_game(game) or not any(step.moves for step in game.steps):
        return False
    return any(step.is_together for step in game.steps) or not Training(game, players).seems_small()


def method_of(bot: Bot) -> str:
    """How a `search` bot plays, in a few words. It is empty for any other kind."""
    if isinstance(bot, TreeSearch):
        return "tree search with playouts" if bot.effort.horizon else "tree search"
    return {Solved: "perfect play", Lookahead: "turn search"}.get(type(bot), "")


def unhurried(bot: Bot) -> Bot:
    """The same bot for a game against people, where one decision may take most of a second."""
    return bot.with_work(DECISION_WORK) if isinstance(bot, TreeSearch) else bot


def common_effort(bots: Iterable[Bot]) -> Effort | None:
    """Choose one search effort for all variants in a comparison. None if no bot had to learn.

    It is the most that any can afford, but only a step above the least, which keeps that one quick.
    Where all search a tree, they do so as the first does.
    """
    efforts = [bot.effort for bot in bots if _has_learnt(bot)]
    if steps := [EFFORTS.index(each) for each in efforts if isinstance(each, SearchLimits)]:
        return EFFORTS[min(max(steps), min(steps) + 1)]
    return efforts[0] if efforts else None


def learns(bot: Bot) -> TypeGuard[Lookahead | TreeSearch]:
    """Whether a bot is of a kind that can be the `like` from which a near variant's bot learns."""
    return isinstance(bot, Lookahead | TreeSearch)


def _estimate_of(bot: Bot) -> Estimate | None:
    """What a bot has learnt by playing the game, if it has."""
    estimate = bot.estimate if learns(bot) else None
    return estimate if isinstance(estimate, Estimate) else None


def _has_learnt(bot: Bot) -> TypeGuard[Lookahead | TreeSearch]:
    return _estimate_of(bot) is not None


def _is_tree(bot: Bot) -> TypeGuard[TreeSearch]:
    return isinstance(bot, TreeSearch)


def retrained(
    bot: Bot,
    design: Design,
    name: str,
    players: int,
    count: int,
    workers: int,
    effort: Effort | None,
) -> list[Bot]:
    """Make `count` bots like this one, each trained with its own seed, to measure training luck.

    They all play with `effort`, or else with this bot's. There are none if the bot does not learn,
    or if it has solved the game and no effort is given.
    """
    known = list(filter(None, [_estimate_of(bot)]))
    if _has_learnt(bot):
        effort = effort or bot.effort
    elif not (isinstance(bot, Solved) and effort):
        return []
    game, learner = play_of(design), _Learner(design, name, players)
    if isinstance(effort, TreeLimits) and effort.horizon:  # Playouts use nothing that is learnt.
        estimate = known[0] if known else Training(game, players).estimate()
        return [TreeSearch(game, estimate, effort)] * count
    # `search_bot` plays whatever is stored for seed 0, so a solved game must never use that one.
    skills = {seed: learner.stored(seed) for seed in range(1, count + 1 - len(known))}
    missing = [seed for seed, skill in skills.items() if not skill]
    with closing(map_in_workers(learner, missing, max(1, min(workers, len(missing))))) as learnt:
        known += [Estimate(game, players, (s or next(learnt)).weights) for s in skills.values()]
    if isinstance(effort, TreeLimits):
        return [TreeSearch(game, estimate, effort) for estimate in known]
    graphs = bot.graphs if isinstance(bot, Lookahead) else TurnGraphs(game)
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
        game = play_of(self.design)
        if self.name == "cautious" or is_dice_game(game):
            skill = training.learn(_BUDGETS[self.name], advance)
        else:
            skill = training.learn(_BUDGETS["tree"], lambda share: advance(share / 2))
            # Further trainings play with the effort of the first, so they need no trial.
            tries = 0 if training.seed else TRIAL_WORK
            effort = tree_effort(game, training.estimate(), tries, lambda share: advance(share / 2))
            skill = skill._replace(effort=effort)
        write_skill(skill_file(self.design, self.name, self.players, training.seed), skill)
        return skill

    def bot(self, skill: Skill) -> Bot:
        game, effort = play_of(self.design), skill.effort
        estimate = Estimate(game, self.players, skill.weights)
        if isinstance(effort, TreeLimits):
            return TreeSearch(game, estimate, effort)
        if self.name == "cautious":
            effort = effort._replace(caution=_CAUTION)
        return Lookahead(game, estimate, effort)
