"""Plays one of our games and OpenSpiel's together, and stops at the first disagreement."""

from importlib.util import find_spec
from random import Random

from boardgen.engine import Kind


def agree(ours: object, theirs: object) -> None:
    if ours != theirs:
        raise SystemExit(f"boardgen has {ours}, but OpenSpiel has {theirs}")


def has_openspiel() -> bool:
    if not (is_installed := bool(find_spec("pyspiel"))):
        print("open_spiel is not installed, so this was skipped")
    return is_installed


class SideBySide:
    """One game in both engines. Events are drawn from ours, and checked against OpenSpiel's."""

    def __init__(self, game, theirs, random: Random) -> None:
        self.game, self.theirs, self.random, self.events = game, theirs, random, 0
        self.state = self._settled(game.start(theirs.num_players()))

    def _settled(self, state):
        while self.game.kind(state) is Kind.BETWEEN:
            state = self.game.apply(state, None)
        return state

    @property
    def is_over(self) -> bool:
        return self.game.kind(self.state) is Kind.END

    def values(self, name: str) -> list:
        return [self.game.value(self.state, name, seat) for seat in range(len(self.state.players))]

    def apply(self, event) -> None:
        self.state, self.events = self._settled(self.game.apply(self.state, event)), self.events + 1

    def choose(self, action_of, seat: int) -> int:
        """Make a random move in our game, where `seat` must be the actor. Gives its action."""
        agree((self.game.kind(self.state), self.state.actor), (Kind.CHOICE, seat))
        moves = self.game.moves(self.state)
        agree(sorted(map(action_of, moves)), self.theirs.legal_actions(seat))
        self.apply(move := self.random.choice(moves))
        return action_of(move)

    def move(self, action_of) -> None:
        """Make a random move in both games. `action_of` gives OpenSpiel's number for a move."""
        self.theirs.apply_action(self.choose(action_of, self.theirs.current_player()))

    def draw(self, action_of) -> None:
        """Draw one card in both games, which must give each card the same chance."""
        throw = self.game.throw(self.state)
        ours = {action_of(card): round(chance, 9) for (card,), chance in throw.outcomes}
        agree(ours, {action: round(chance, 9) for action, chance in self.theirs.chance_outcomes()})
        self.apply(drawn := throw.sample(self.random.random))
        self.theirs.apply_action(action_of(drawn[0]))

    def finish(self) -> None:
        """Both games must be over, with the same winners. In a draw, nobody or everybody wins."""
        agree(self.is_over, self.theirs.is_terminal())
        returns = self.theirs.returns()
        best = tuple(seat for seat, value in enumerate(returns) if value == max(returns))
        agree(self.game.outcome(self.state).winners or tuple(range(len(returns))), best)
