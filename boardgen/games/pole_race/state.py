"""A game in play.

While `outcome` is None: if `seat` is None, `open_round`; otherwise `apply` that seat's move.
Like a chess board's `push`, these trust their arguments: `legal.py` lists the legal ones.
"""

from boardgen.games.pole_race.moves import Board, Move, Opening, Turn
from boardgen.games.pole_race.values import (
    NO_EFFECT,
    Numbers,
    Values,
    income,
    is_scale_full,
    is_wound,
    marks_after,
    pole_price,
    solo_effect,
    turn_numbers,
    without,
)
from boardgen.games.protocol import Outcome, Played


class State:
    def __init__(self, values: Values, players: int) -> None:
        self.values = values
        self.solo = players == 1
        self.boards = [
            Board(supply, 0, 0, 0, values.slots) for supply in values.start_supply[:players]
        ]
        self.round = 0
        self.first = -1
        """The first player of this round."""
        self.waiting: tuple[int, ...] = ()
        """The seats yet to play in this round."""
        self.effect = NO_EFFECT
        """What the Competitors do in this round."""
        self.marks = (0,) * len(values.scale_boxes)
        """Solo: the boxes marked on each scale."""
        self.open_goals = () if self.solo else tuple(values.goals)
        self.history: list[Opening | Turn] = []
        self._outcome: Outcome | None = None

    def copy(self) -> "State":
        twin = object.__new__(State)
        vars(twin).update(vars(self), boards=self.boards[:], history=self.history[:])
        return twin

    @property
    def seat(self) -> int | None:
        """Whose turn it is; None between rounds."""
        return self.waiting[0] if self.waiting else None

    def is_out(self, seat: int) -> bool:
        return self.boards[seat].wounds >= self.values.wound_boxes

    def next_order(self) -> tuple[int, ...]:
        """The seats of the next round, from its first player."""
        seats = (*range(self.first + 1, len(self.boards)), *range(self.first + 1))
        return tuple([seat for seat in seats if not self.is_out(seat)])

    def open_round(self, opening: Opening) -> None:
        self.round += 1
        self.waiting = self.next_order()
        self.first = self.waiting[0]
        self.history.append(opening)
        if self.solo:
            self.marks = self.marks_after(opening)
            self.effect = solo_effect(self.values, self.marks)
            if is_scale_full(self.values, self.marks):
                self.settle()
            return
        self.effect = self.values.competitors.get(opening.placed[0], NO_EFFECT)
        if opening.chosen:
            board = self.boards[self.first]
            self.boards[self.first] = board._replace(held=_spend(board.held, "select"))

    def marks_after(self, opening: Opening) -> tuple[int, ...]:
        return marks_after(self.values, self.marks, opening.placed)

    def numbers(self, board: Board) -> Numbers:
        """The numbers in force this round, for the owner of a board."""
        return turn_numbers(self.values, self.effect, board.upgrades)

    def board_after(self, move: Move) -> Board:
        """The mover's board once Wound, Upgrades, Sponsors and Pole are settled, before claims.

        Its Supply is negative if the move cannot be paid for.
        """
        values = self.values
        supply, wounds, pole, last_die, slots, upgrades, picked, held = self.boards[self.waiting[0]]
        numbers = turn_numbers(values, self.effect, upgrades)
        if len(move.rolls) > numbers.rerolls + 1:
            held = _spend(held, "reroll")
        wounds += is_wound(numbers, move.rolls[-1])
        if wounds >= values.wound_boxes:
            return Board(supply, wounds, pole, last_die, slots, upgrades, picked, held)
        for slot, dice, reward in move.fills:
            slots = (*slots[:slot], without(slots[slot], dice) or (), *slots[slot + 1 :])
            if reward:
                upgrades += (reward,)
                numbers = turn_numbers(values, self.effect, upgrades)
        supply += income(numbers, move.sponsors)
        if move.bonus and "bonus" in held:
            supply += move.bonus
            held = _spend(held, "bonus")
        if move.pole:
            supply -= pole_price(values, numbers, pole, len(move.pole))
            pole += len(move.pole)
            last_die = move.pole[-1]
        return Board(supply, wounds, pole, last_die, slots, upgrades, picked, held)

    def goals_met(self, board: Board) -> list[str]:
        """The Achievements that a turn ending on this board must claim."""
        met: list[str] = []
        if board.wounds >= self.values.wound_boxes or board.pole >= len(self.values.pole):
            return met
        for key in self.open_goals:
            pole, supply, upgrades, wounds = self.values.goals[key]
            if (
                board.pole >= pole
                and board.supply >= supply
                and board.wounds >= wounds
                and len(board.upgrades) >= upgrades
            ):
                met.append(key)
        return met

    def apply(self, move: Move, settled: Board | None = None) -> Turn:
        """Play the turn. A caller who has `board_after(move)` already can pass it."""
        seat = self.waiting[0]
        before = self.boards[seat]
        board = settled or self.board_after(move)
        if move.claims:
            board = self.with_claims(move, board)
            claimed = [claim.goal for claim in move.claims]
            self.open_goals = tuple(key for key in self.open_goals if key not in claimed)
        self.boards[seat] = board
        self.waiting = self.waiting[1:]
        turn = Turn(seat, move, board.wounds > before.wounds, board)
        self.history.append(turn)
        if board.wounds >= self.values.wound_boxes or board.pole >= len(self.values.pole):
            self.settle()
        return turn

    def with_claims(self, move: Move, board: Board) -> Board:
        """`board_after(move)` with the rewards that the move picks."""
        rewards = tuple(claim.reward for claim in move.claims if claim.reward)
        supply, held = board.supply, board.held + rewards
        if move.bonus and "bonus" in rewards:
            supply, held = supply + move.bonus, _spend(held, "bonus")
        return board._replace(supply=supply, picked=board.picked + rewards, held=held)

    def settle(self) -> None:
        """Work out who is still in and whether the game is over, after a change to the boards."""
        seats = range(len(self.boards))
        standing = tuple(seat for seat in seats if not self.is_out(seat))
        at_pole = tuple(seat for seat in seats if self.boards[seat].pole >= len(self.values.pole))
        self.waiting = tuple(seat for seat in self.waiting if seat in standing)
        if at_pole:
            self._outcome = Outcome(at_pole[:1], "pole")
        elif self.solo and is_scale_full(self.values, self.marks):
            self._outcome = Outcome((), "scale")
        elif len(standing) < (1 if self.solo else 2):
            self._outcome = Outcome(standing, "wounds")
        else:
            self._outcome = None

    def outcome(self) -> Outcome | None:
        """The ending is "pole", "wounds" (in 2+, the last player in wins) or "scale"."""
        return self._outcome

    def played(self) -> Played:
        return Played(len(self.boards), self.history, self._outcome)


def _spend(held: tuple[str, ...], reward: str) -> tuple[str, ...]:
    return tuple(other for other in held if other != reward)
