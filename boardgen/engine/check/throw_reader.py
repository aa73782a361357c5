"""Reads the `roll` or the `draw` of a step."""

from collections.abc import Collection

from boardgen.base.problems import Problem
from boardgen.engine.check.expression_reader import ExpressionReader
from boardgen.engine.check.sections import is_whole, key_place
from boardgen.engine.rules import Block, Expression, ThrowRule
from boardgen.layout.model import play as model
from boardgen.layout.yaml.tree import Node, Scalar, Seq

_DIE_COLORS = {
    "white": "#ffffff",
    "black": "#26262b",
    "grey": "#8b8f96",
    "gray": "#8b8f96",
    "red": "#d23b35",
    "orange": "#ef8a2b",
    "yellow": "#f5cd36",
    "green": "#2f9450",
    "blue": "#2b6cc4",
    "purple": "#7d4bb0",
    "pink": "#ee8fb8",
    "brown": "#8a5a34",
}


class ThrowReader:
    def __init__(self, play: model.PlaySection, expressions: ExpressionReader) -> None:
        self._play, self._expressions, self._refuse = play, expressions, expressions.refuse

    def throws(self, step: model.StepSection) -> list[ThrowRule]:
        """The step's draw, or a throw for each of its kinds of dice."""
        if step.roll == []:
            hint = "for example: roll: [{into: white, count: 2}, {into: red}]"
            self._refuse("this list has no dice", key_place(step, "roll"), hint)
        names = [roll.into for roll in step.rolls]
        for position, name in enumerate(names):
            if name and name in names[:position]:
                hint = "give each kind of dice its own name, or use count"
                self._refuse(f"this throw has {name} twice", name.place, hint)
        if isinstance(step.roll, model.RollSection) and step.roll.when:
            hint = "write when beside roll, not inside it"
            place = key_place(step.roll, "when")
            self._refuse("when goes with one of several named dice", place, hint)
        if step.rolls or not step.draw:
            return list(map(self._roll, step.rolls))
        return list(filter(None, [self._draw(step.draw)]))

    def _roll(self, roll: model.RollSection) -> ThrowRule:
        expressions = self._expressions
        if roll.keep is not None and not roll.count and is_whole(roll):
            self._refuse("keep goes with count", key_place(roll, "keep"), "add count:")
        faces = expressions.value(Scalar("d6", roll.place) if roll.faces is None else roll.faces)
        count = expressions.optional(roll.count)
        if roll.when:
            when = expressions.value(roll.when)
            full = count or expressions.value(Scalar("1", roll.place))
            code = f"({full.code} if {when.code} else {expressions.names.constant(0)})"
            source = f"({full.source}) if ({when.source}) else 0"
            count = Expression(code, full.reads | when.reads, (count or when).place, source)
        self.warn_of_names_as_text(roll.keep, ())
        if not roll.into and is_whole(roll):
            self._refuse(
                "into is missing here", roll.place, "name what holds the result: into: dice"
            )
        keep = expressions.optional(roll.keep)
        return ThrowRule(str(roll.into), count, faces, keep, None, color=self._color(roll))

    def with_face_taken(self, roll: model.RollSection, do: Node | None) -> Node | None:
        """The statements that follow a roll, ending with `do`.

        A single die with a `when` is thrown as a list of one die or none. So they begin by putting
        its face, or null, in the place of that list.
        """
        if roll.count or not (roll.when and roll.into in self._expressions.names.named_dice):
            return do
        texts = Seq(roll.place)
        texts.append(Scalar(f"{roll.into} = {roll.into}[0] if {roll.into} else null", roll.place))
        texts += do if isinstance(do, Seq) else [] if do is None else [do]
        return texts

    def _color(self, roll: model.RollSection) -> str | None:
        """The colour that is given, or else one that is a word of the dice's name."""
        if not (given := roll.color):
            words = (roll.into or "").lower().split("_")
            return next((_DIE_COLORS[word] for word in words if word in _DIE_COLORS), None)
        from tinycss2.color3 import RGBA, parse_color

        if isinstance(color := parse_color(_DIE_COLORS.get(given.lower(), given[:100])), RGBA):
            return "#" + "".join(f"{round(min(1, max(0, part)) * 255):02x}" for part in color[:3])
        self._refuse(f'"{given}" is not a colour', given.place, 'write a name, or "#b03060"')
        return None

    def _draw(self, draw: model.Draw) -> ThrowRule | None:
        expressions = self._expressions
        if not (draw.into or draw.add_to) and is_whole(draw):
            hint = "name what holds the result: into: card, or add_to: hand"
            self._refuse("into is missing here", draw.place, hint)
        if not draw.source:
            if is_whole(draw):
                self._refuse("from is missing here", draw.place, "name a list in state: from: bag")
            return None
        known = len(expressions.problems)
        self._check_piles(draw)
        piles = (draw.source, draw.top, draw.refill, draw.add_to)
        deck, top, refill, hand = map(self._pile, piles)
        removal = Block() if expressions.problems[known:] else self._removal(draw)
        count = draw.count or (None if draw.into else Scalar("1", draw.place))
        number = expressions.optional(count)
        if draw.up_to:
            number = self._lacking(draw, draw.up_to, hand)
        into = str(draw.into) if draw.into else None
        assert deck
        return ThrowRule(into, number, deck, None, removal, top, refill)

    def _lacking(self, draw: model.Draw, up_to: Scalar, hand: Expression | None) -> Expression:
        """How many cards a draw with `up_to` takes."""
        size = self._expressions.value(up_to)
        if draw.count or (not hand and is_whole(draw)):
            hint = "for example: draw: {add_to: market, from: deck, up_to: 4}"
            self._refuse("up_to goes with add_to, and takes the place of count", up_to.place, hint)
        if not hand:
            return size
        code = f"f_max((0), subtract({size.code}, f_len({hand.code})))"
        source = f"max(0, ({size.source}) - len({hand.source}))"
        return Expression(code, size.reads | hand.reads, size.place, source)

    def _check_piles(self, draw: model.Draw) -> None:
        """Refuses a list that has two parts in one draw, and a `top` that another draw forgets."""
        pairs = [("from", "top"), ("from", "refill"), ("top", "refill"), ("into", "add_to")]
        for one, other in pairs:
            if (name := getattr(draw, other)) and name == draw.origin.get(one):
                self._refuse(f"{one} and {other} cannot both be {name}", name.place)
        for step in self._play.steps if not draw.top else ():
            if step.draw and step.draw.source == draw.source and (top := step.draw.top):
                message = f"this draw would pass over the cards that lie on top of {draw.source}"
                self._refuse(message, draw.place, f"add top: {top}")
                break

    def _pile(self, name: Scalar | None) -> Expression | None:
        """A list that a draw changes, which must be in the state."""
        if not name:
            return None
        expressions, known = self._expressions, len(self._expressions.problems)
        items = expressions.value(name)
        if name.strip() in expressions.names.parameters:
            hint = "keep the piles in a map under `state`, and pass the key: from: decks[tier]"
            self._refuse(f"{name} is only a copy of the list that was passed", name.place, hint)
        if known == len(expressions.problems):
            expressions.block(expressions.statements(Scalar(f"{name} = []", name.place)), set())
            if expressions.problems[known:]:
                del expressions.problems[known:]
                hint = f"give a name under `state` the starting value {name}, and draw from that"
                self._refuse("a draw takes things out of a list in state", name.place, hint)
        return items

    def _removal(self, draw: model.Draw) -> Block:
        """The statements that move what was drawn, `_drawn`, from where it lay to where it goes."""
        deck, top, refill, hand = draw.source, draw.top, draw.refill, draw.add_to
        rest = f"without(_drawn, {top})" if top else "_drawn"
        texts = [
            (refill, f"if len({rest}) > len({deck}): {deck}, {refill} = {deck} + {refill}, []"),
            (deck, f"{deck} = without({deck}, {rest})"),
            (top, f"{top} = {top}[len(_drawn):]"),
            (hand, f"{hand} = {hand} + _drawn"),
        ]
        do = Seq(draw.place)
        do += [Scalar(text, pile.place) for pile, text in texts if pile]
        return self._expressions.block(self._expressions.statements(do, ["_drawn"]), set())

    def warn_of_names_as_text(self, node: Node | None, picks: Collection[str]) -> None:
        """Warn that the YAML list `[red, blue]` holds words, if dice have those names too."""
        if not isinstance(node, Seq):
            return
        thrown = {throw.into for step in self._play.steps for throw in step.throws}
        values = {*thrown, *picks, *self._expressions.names.definitions}
        if word := next((item for item in node if isinstance(item, Scalar) and item in values), ""):
            hint = f"""write "[{word}, ...]" for its value, or "['{word}', ...]" for the word"""
            message = f"in a YAML list, {word} is a word, not the value of that name"
            self._expressions.problems.append(Problem(message, node.place, hint, "warning"))
