"""Tells what the words of a line in the general notation show, whatever the state of the game."""

from collections.abc import Iterable
from functools import cached_property

from boardgen.base.message_words import guess
from boardgen.engine.rules import Step
from boardgen.interfaces.reading import UnreadableError
from boardgen.referee.notation.general.context import LineContext
from boardgen.referee.notation.general.named_dice import named_dice, put_in_order
from boardgen.referee.notation.general.tokens import words_of


class LineWords:
    """The tokens of one line, with what can be told from them. A position is a token's index."""

    def __init__(
        self, context: LineContext, text: str, is_opening: bool, omits_names: bool = False
    ) -> None:
        """With `omits_names`, the line may start with a move's picks, without its name."""
        self.context, self.tokens, self.omits_names = context, context.tokens(text), omits_names
        self.checkpoints = self.tokens.checkpoints(() if is_opening else context.game.figures)
        """The checkpoints that end the line, by each position from which only they follow."""
        if named_dice(context.game):
            put_in_order(context.game, self.tokens, self.may_lack_picks)

    def check_known(self, start: int) -> None:
        """Raises UnreadableError for the first word from here on that the game does not have."""
        for word, span in zip(self.tokens.words[start:], self.tokens.spans[start:], strict=True):
            if not self.context.knows([word]):
                hint = guess(word, self.context.vocabulary)
                raise UnreadableError(f'unknown word "{word}"', hint, span)

    @cached_property
    def sure_end(self) -> int:
        """The first position from which the words can only be checkpoints, and no event."""
        steps = [step for step in self.context.game.steps if step.throw]
        parted = (at for at in self.checkpoints if not at or at in self.tokens.firm_stops)
        sure = (
            at
            for at in parted
            if not (self.starts_move(at) or any(self.starts_of_throw(s, at)[1:] for s in steps))
        )
        return min(sure, default=len(self.tokens))

    def named(self, at: int, moves: Iterable[str]) -> list[tuple[str, int]]:
        """Those of the moves whose name stands here, each with the position after it."""
        if self.omits_names and not at and self.sure_end and not self.starts_move(at):
            return self._only_with_picks(tuple(moves))
        return self.tokens.named(at, tuple(moves)) if self.is_word(at) else []

    def _only_with_picks(self, moves: tuple[str, ...]) -> list[tuple[str, int]]:
        """The move that needs no name: the only one of its step that has picks."""
        steps = (step for step in self.context.game.steps if tuple(step.moves) == moves)
        picking = {name for step in steps for name in moves if step.moves[name].picks}
        return [(name, 0) for name in picking] if len(picking) == 1 else []

    def is_word(self, at: int) -> bool:
        return at < len(self.tokens.words) and not self.tokens.words[at].isdigit()

    def starts_move(self, at: int) -> bool:
        steps = self.context.game.steps if self.is_word(at) else ()
        return any(self.tokens.named(at, tuple(step.moves)) for step in steps)

    def starts_other_dice(self, step: Step, at: int) -> bool:
        """Whether the name of later dice stands here than those of this step."""
        names = named_dice(self.context.game) if self.is_word(at) else ()
        others = (each for each in names if each.head != step.head or each.index > step.index)
        return any(self.starts_of_throw(each, at)[1:] for each in others)

    def earlier_dice(self, step: Step, at: int) -> str | None:
        """The name that stands here, if it is that of dice which come before this step's."""
        steps = self.context.game.steps[step.head : step.index]
        return next((each.name for each in steps if self.starts_of_throw(each, at)[1:]), None)

    def starts_of_throw(self, step: Step, at: int) -> list[int]:
        """Where the faces may begin, as a throw may start with the name of its step."""
        past_name = self.is_word(at) and self.tokens.after(at, words_of(step.name))
        return [at, past_name] if past_name else [at]

    def is_at_end(self, at: int) -> bool:
        """Whether the events that are written break off here."""
        return at in self.checkpoints or at in self.tokens.gaps

    def may_lack_picks(self, at: int) -> bool:
        return at in self.tokens.stops or at in self.checkpoints or self.starts_move(at)

    def end_of_picks(self, at: int) -> int:
        return next(end for end in range(at, len(self.tokens) + 1) if self.may_lack_picks(end))
