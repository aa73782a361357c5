"""The boards of a logged game, as its turns change them."""

from collections.abc import Callable, Iterable, Sequence

from boardgen.base import limits
from boardgen.games.pole_race.log import repairs
from boardgen.games.pole_race.log.checkpoints import compare
from boardgen.games.pole_race.log.noted import Noted
from boardgen.games.pole_race.log.player import BrokenRuleError, Player
from boardgen.games.pole_race.log.turns import Reading, legal_readings
from boardgen.games.pole_race.moves import Board
from boardgen.games.pole_race.state import State
from boardgen.games.pole_race.values import Values
from boardgen.games.refereeing import Entry, Fault


class Table:
    def __init__(self, values: Values, names: Sequence[str]) -> None:
        self.state = State(values, len(names))
        self.players = [Player(name) for name in names]
        self.blind_round = 0
        """A round whose Competitor is not known."""
        self._loose_goals: set[str] = set()
        """Goals that a slip has left neither surely open nor surely taken."""

    def turn(self, entry: Entry) -> list[Fault]:
        """Play a turn for the seat to move."""
        state, noted = self.state, entry.noted
        seat = state.waiting[0]
        player, before = self.players[seat], state.boards[seat]
        readings, faults = self._readings(noted, player)
        move, after = readings[0]
        if len(readings) > 1 or player.spares:
            self._keep_spares(readings, player)
        turn = state.apply(move, after)
        player.turns.append((entry.line, turn))
        if player.doubts:
            self._spread_doubts(player)
        for name, figure in noted.checkpoints:
            faults += compare(state, seat, player, before, entry, name, figure)
        return faults[:1]

    def _readings(self, noted: Noted, player: Player) -> tuple[list[Reading], list[Fault]]:
        """The turn on each board that the player may have. Only if none fits is it a fault."""
        state = self.state
        seat = state.waiting[0]
        own = state.boards[seat]
        readings: list[Reading] = []
        mistakes = []
        for board in (own, *player.spares):
            state.boards[seat] = board
            try:
                readings += legal_readings(state, noted, self.players)
            except BrokenRuleError as mistake:
                if self._follows_from_a_slip(mistake, noted, player):
                    readings.append(self._as_written(noted, player))
                mistakes.append(mistake)
        state.boards[seat] = own
        faults = []
        if not readings:
            rule = mistakes[0].fault.rule
            faults.append(mistakes[0].fault)
            player.doubts |= repairs.doubts_after(state, noted, rule)
            readings = self._repaired(noted, player, rule)
        if mistakes and player.doubts:
            self._loosen_goals(noted, readings[0][1], player, bool(faults))
        if self.blind_round == state.round:
            player.doubts |= {"supply", "rewards"}
            readings += [(move, repairs.with_other_wound(own, after)) for move, after in readings]
        return readings, faults

    def _repaired(self, noted: Noted, player: Player, rule: str) -> list[Reading]:
        state = self.state
        seat = state.waiting[0]
        own = state.boards[seat]
        readings = repairs.knock_outs(state, noted) if rule == "game-over" else []
        for board in (own, *player.spares):
            state.boards[seat] = board
            move, after = self._as_written(noted, player)
            others = repairs.other_boards(state.values, board, after, noted, rule)
            readings += [(move, other) for other in (after, *others)]
        state.boards[seat] = own
        return readings

    def _as_written(self, noted: Noted, player: Player) -> Reading:
        if repairs.is_slot_unclear(self.state, noted):
            player.doubts.add("slots")
        return repairs.as_written(self.state, noted)

    def _follows_from_a_slip(self, mistake: BrokenRuleError, noted: Noted, player: Player) -> bool:
        if mistake.rests_on == "goal" and not player.is_lost:
            return any(claim.goal in self._loose_goals for claim in noted.claims)
        if mistake.rests_on is None:
            return False
        is_blind = self.blind_round == self.state.round
        return is_blind or player.is_lost or mistake.rests_on in player.doubts

    def _loosen_goals(self, noted: Noted, after: Board, player: Player, is_slip: bool) -> None:
        claimed = {claim.goal for claim in noted.claims}
        missed = set(self.state.goals_met(after)) - claimed
        if missed:
            player.doubts.add("rewards")
        self.loosen(missed | claimed if is_slip else missed)

    def loosen(self, goals: Iterable[str]) -> None:
        """From now on anyone may claim these goals, and nobody has to."""
        self._loose_goals.update(goals)
        self.state.open_goals = tuple(
            g for g in self.state.open_goals if g not in self._loose_goals
        )

    def lose(self, seat: int) -> None:
        self.players[seat].lose()
        self.loosen(self.state.open_goals)

    def _keep_spares(self, readings: list[Reading], player: Player) -> None:
        boards = list(dict.fromkeys(self.state.with_claims(*reading) for reading in readings))
        player.spares = boards[1 : limits.LOG_READINGS]
        if len(boards) >= limits.LOG_READINGS:
            player.doubts.add("slots")

    def _spread_doubts(self, player: Player) -> None:
        """An unknown Upgrade could change any figure, in every turn from now on."""
        if "upgrades" in player.doubts:
            player.doubts |= {"supply", "rewards"}
            player.tallies["wounds"].unsure = True

    def reconsider(self, holds: Callable[[], object]) -> bool:
        """Switch a player to a spare board, if with it the log makes sense."""
        state = self.state
        waiting = state.waiting
        for seat, player in enumerate(self.players):
            own = state.boards[seat]
            for spare in player.spares:
                state.boards[seat], state.waiting = spare, waiting
                state.settle()
                if holds():
                    player.spares = [own, *(other for other in player.spares if other != spare)]
                    return True
            state.boards[seat] = own
        state.waiting = waiting
        state.settle()
        return False
