"""Checking Achievements and the use of their rewards."""

from collections.abc import Sequence

from boardgen.base.wording import counted, listed
from boardgen.games.pole_race.log.noted import Noted
from boardgen.games.pole_race.log.player import BrokenRuleError, Doubt, Player
from boardgen.games.pole_race.moves import Board
from boardgen.games.pole_race.rules import FACES
from boardgen.games.pole_race.state import State

_FIGURES = {
    "pole": ("Pole box", "Pole boxes"),
    "supply": ("Supply", "Supply"),
    "upgrades": ("Upgrade", "Upgrades"),
    "wounds": ("Wound", "Wounds"),
}


def why_not_held(state: State, board: Board, reward: str, player: Player) -> str:
    if state.solo:
        return "The solo game has no Achievements, so it has no rewards."
    if reward in board.picked:
        return f"{player.name} has used it, and each reward is used once."
    return f"{player.name} has not picked it. Rewards held: {listed(board.held)}."


def check_bonus(state: State, board: Board, noted: Noted, player: Player) -> None:
    at = noted.span("bonus")
    if len(noted.bonuses) > 1:
        raise BrokenRuleError("reward", "the bonus reward is used once", at=at, rests_on=None)
    if "bonus" not in board.held and all(claim.reward != "bonus" for claim in noted.claims):
        message = f"{player.name} holds no bonus reward"
        why = why_not_held(state, board, "bonus", player)
        raise BrokenRuleError("reward", message, why, at=at, rests_on="rewards")
    if noted.bonuses[0] not in FACES:
        message = f"a die shows 1 to 6, not {noted.bonuses[0]}"
        raise BrokenRuleError("dice", message, at=at, rests_on=None)


def check_claims(
    state: State, board: Board, noted: Noted, player: Player, players: Sequence[Player]
) -> None:
    """`board` is as the Pole left it."""
    due = state.goals_met(board)
    for index, claim in enumerate(noted.claims):
        if claim.goal not in due:
            raise _false_claim(state, board, noted, index, player, players)
        due.remove(claim.goal)
    if due:
        free = [reward for reward in state.values.rewards if reward not in board.picked]
        raise BrokenRuleError(
            "achievement",
            f"{player.name} has met the goal {due[0]} and must claim it",
            _progress(state, board, due[0], player),
            f"Add `claim {due[0]}`" + (f" and a reward: {listed(free, 'or')}." if free else "."),
            at=None,
            rests_on=_measure(state, due[0]),
        )
    if noted.claims:
        _check_picks(state, board, noted, player)


def _check_picks(state: State, board: Board, noted: Noted, player: Player) -> None:
    free = [reward for reward in state.values.rewards if reward not in board.picked]
    # Claims come in any order, so one with no reward is judged after those that pick one.
    for index, (goal, reward) in sorted(enumerate(noted.claims), key=lambda item: not item[1][1]):
        if reward in free:
            free.remove(reward)
        elif reward or free:
            message = f"the claim of {goal} picks no reward"
            if reward:
                message = f"{player.name} has picked {reward} before, and can pick it only once"
            if reward and reward not in state.values.rewards:
                message = f"these rules have no {reward} reward"
            fix = f"Pick {listed(free, 'or')}." if free else f"Write `claim {goal}` alone."
            at = noted.span("claim", index=index)
            raise BrokenRuleError("achievement", message, fix, at=at, rests_on="rewards")


def _false_claim(
    state: State, board: Board, noted: Noted, index: int, player: Player, players: Sequence[Player]
) -> BrokenRuleError:
    goal, at = noted.claims[index].goal, noted.span("claim", index=index)
    if state.solo:
        message = "the solo game has no Achievements"
        return BrokenRuleError("achievement", message, at=at, rests_on=None)
    if board.pole >= len(state.values.pole):
        message = "the last Pole box ends the game before goals are tested"
        return BrokenRuleError(
            "game-over", message, "Leave the claim out.", at=at, rests_on="board"
        )
    if goal in state.open_goals and goal not in state.goals_met(board):
        message = f"{player.name} has not met the goal {goal}"
        why = _progress(state, board, goal, player)
        return BrokenRuleError("achievement", message, why, at=at, rests_on=_measure(state, goal))
    takers = (
        f"{other.name} claimed it first, on line {line}."
        for other in players
        if (line := other.line_where(lambda turn: goal in dict(turn.move.claims)))
    )
    message = f"the goal {goal} is taken, and nobody else can have it"
    why = next(takers, "This line claims it twice.")
    return BrokenRuleError("achievement", message, why, at=at, rests_on="goal")


def _progress(state: State, board: Board, goal: str, player: Player) -> str:
    wanted = {key: least for key, least in state.values.goals[goal]._asdict().items() if least}
    has = {**board._asdict(), "upgrades": len(board.upgrades)}
    needs = listed(counted(least, *_FIGURES[key]) for key, least in wanted.items())
    figures = listed(has[key] for key in wanted)
    return f"It takes {needs}. Once the Pole is paid, {player.name} has {figures}."


def _measure(state: State, goal: str) -> Doubt:
    threshold = state.values.goals[goal]
    return "supply" if threshold.supply else "upgrades" if threshold.upgrades else "board"
