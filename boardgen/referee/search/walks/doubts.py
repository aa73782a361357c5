"""Works out what a phase leaves open, given the events in it that the log does not tell."""

from collections.abc import Collection, Iterable

from boardgen.engine import Phase, State, Turn
from boardgen.engine.language.names import IN_TURN, PLAYERS
from boardgen.engine.rules import Step, read_by
from boardgen.referee.search.logged_game import LoggedGame
from boardgen.referee.search.positions import ORDER, Name

_ROUND_NUMBER: Name = (None, "round_number")


class Doubts:
    """The open names of one game as a line is played. Doubt spreads along the flow of values."""

    def __init__(self, logged_game: LoggedGame, names: Iterable[Name]) -> None:
        self._logged_game, self._rules = logged_game, logged_game.game.rules
        self.names = set(names)

    def begin(self, before: State, phase: Phase, seat: int, round_number: int) -> None:
        """Start afresh the names that a new turn, or a new round, starts afresh."""
        if not self.names:
            return
        rules = self._rules
        scopes = ("round", "turn") if round_number > before.round_number else ("turn",)
        for name in rules.under(*scopes):
            self.names.discard((None, name))
            if name in rules.starts and self._is_open(rules.starts[name].reads, seat):
                self.names.add((None, name))

    def spread(
        self, turn: Turn, guessed: Collection[tuple[int, int]], silent: Collection[int]
    ) -> None:
        """Add all that the phase so far can have derived from what is open, or was `guessed`."""
        steps, count = self._rules.steps_in(turn.phase), None
        while count != len(self.names) and (self.names or guessed):
            count = len(self.names)
            for step in steps:
                for seat in self._seats(step, turn):
                    is_guessed = (step.index, seat) in guessed
                    if self._take(step, seat, is_guessed, step.index in silent):
                        self.open_phase(turn)
                        return
        self._spread_to_order()

    def _take(self, step: Step, seat: int, is_guessed: bool, is_silent: bool) -> bool:
        """Spread doubt through one player's step. True if it is in doubt which step follows."""
        deciding = read_by([self._rules.steps[step.head].when, step.who])
        if is_silent or step.stuck:
            deciding |= step.legality_reads
        is_doubtful = is_guessed or self._is_open(deciding, seat)
        if is_doubtful and step.throw and step.throw.into:
            self._open([step.throw.into], seat)
        if step.throw and step.throw.into and self._is_open(read_by([step.throw.keep]), seat):
            self._open([step.throw.into], seat)
        for block in step.blocks():
            others = block.inputs.keys() & {PLAYERS}
            for name, reads in block.inputs.items():
                if is_doubtful or self._is_open(reads, seat):
                    self._open([name, *others], seat)
        if is_doubtful and _may_jump(step):
            return True
        if step.calls and (is_doubtful or self._is_open(step.effect_reads, seat)):
            return True  # It is in doubt which actions it calls, and with what.
        return self._is_open(read_by(step.jump_conditions()), seat)

    def open_phase(self, turn: Turn) -> None:
        """Add all that a phase can change."""
        for step in self._rules.steps_in(turn.phase):
            for seat in self._seats(step, turn):
                self._open(step.writes, seat)
        self._spread_to_order()

    def _spread_to_order(self) -> None:
        """If it is open who plays when, it is also open how many rounds have begun and ended."""
        rules = self._rules
        if not (rules.order_rules and self._is_open(read_by(rules.order_rules), None)):
            return
        self.names.add((None, ORDER))
        if self._is_open(read_by([rules.round_over, rules.skip]), None):
            self.names.add(_ROUND_NUMBER)
            for phase in (Phase.ROUND, Phase.ROUND_END):
                self.names |= self._logged_game.seated(
                    self._logged_game.game.flow.writes(phase), None
                )

    def _seats(self, step: Step, turn: Turn) -> Iterable[int]:
        """The seats that may take a step."""
        is_anyones = turn.phase is not Phase.TURN and (None, ORDER) in self.names
        is_anyones |= bool(step.action) and any(
            each.who for each in self._rules.steps_in(turn.phase)
        )
        return range(len(self._logged_game.names)) if step.who or is_anyones else [turn.seat]

    def _open(self, names: Iterable[str], seat: int) -> None:
        self.names |= self._logged_game.seated(names, seat)

    def _is_open(self, reads: Iterable[str], seat: int | None) -> bool:
        if not self.names:
            return False
        names, out = self._logged_game.game.flow.spelled_out(reads), self._rules.out
        if not names.isdisjoint(("first", IN_TURN)):
            names.add(ORDER)
        if "in_play" in names and out and self._is_open(out.reads - {"in_play"}, None):
            return True
        return not self.names.isdisjoint(self._logged_game.seated(names, seat))


def _may_jump(step: Step) -> bool:
    """Whether the step that follows can depend on whether this one is taken, and how."""
    own = step.then if step.index == step.last else ()
    stuck = step.stuck and (step.stuck.then or step.stuck.finish is not None)
    return bool(own or stuck or any(move.then for move in step.moves.values()))
