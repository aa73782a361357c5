"""The keys of `play`. Expressions stay as typed here; the engine checks and compiles them."""

from typing import Annotated, ClassVar

from pydantic import Discriminator, Field, Tag

from boardgen.layout.model import fields as f
from boardgen.layout.model.maps import MapSection
from boardgen.layout.model.section import Section
from boardgen.layout.yaml.tree import Map, Node, Null, Scalar, Seq


class _MayBeEmpty(Section):
    @classmethod
    def spelled_out(cls, node: Node) -> Node:
        return Map(node.place) if isinstance(node, Null) else node


class RollSection(Section):
    """A throw of dice."""

    MISPLACED: ClassVar = {
        "do": "write do beside roll, not inside it",
        "sides": "for eight sides, write faces: d8",
    }

    into: f.Name = Field(None, description="The name that holds what was thrown.")
    count: f.Name = Field(None, description="How many dice. With it, `into` is a sorted list.")
    faces: f.Value = Field(None, description="The faces of one die. Default `d6`.")
    keep: f.Value = Field(None, description="Dice that are not thrown again, and join `into`.")
    color: f.Name = Field(None, description="The dice's colour. Default: one that `into` names.")
    when: f.Name = Field(None, description="In a list of dice: throw these only if this holds.")


Rolls = Annotated[
    Annotated[RollSection, Tag("one")] | Annotated[list[RollSection], Tag("several")],
    Discriminator(lambda node: "several" if isinstance(node, Seq) else "one"),
]


class Draw(Section):
    """Taking things out of a bag or deck, unseen."""

    into: f.Name = Field(None, description="The name that holds what was drawn.")
    add_to: f.Name = Field(None, description="A list that what is drawn joins, such as a hand.")
    source: f.Name = Field(None, alias="from", description="The bag or deck: a list in `state`.")
    count: f.Name = Field(None, description="How many. With it, `into` is a sorted list.")
    up_to: f.Name = Field(None, description="Instead of `count`: fill `add_to` to so many.")
    refill: f.Name = Field(None, description="A list that is shuffled in when `from` runs out.")
    top: f.Name = Field(None, description="A list of what lies on top of `from`, topmost first.")


class RequireSection(Section):
    """A condition for a move to be legal."""

    that: f.Name = Field(None, description="The condition.")
    because: f.Name = Field(
        None, description="What the referee says when it fails. It may hold `{expressions}`."
    )

    @classmethod
    def spelled_out(cls, node: Node) -> Node:
        return Map.of("that", node) if isinstance(node, Scalar) else node


class PlayMove(_MayBeEmpty):
    """Something that a player may choose to do."""

    MISPLACED: ClassVar = {
        key: f"give the {key} a step of its own, and send this move there with `then: that step`; "
        "or set a name in the move's `do`, and give the next step `when: that name`"
        for key in ("roll", "draw")
    } | {"when": "to allow a move only at times, write require: {rule: condition}"}

    pick: dict[str, f.Value] = Field({}, description="Names, each with the list to pick it from.")
    require: dict[str, RequireSection] = Field({}, description="Conditions, by rule id.")
    do: f.Value = Field(None, description="Statements that carry the move out.")
    then: f.Value = Field(None, description="The next step, before the step's own `then`.")
    unwritten: f.Flag = Field(None, description="Logs leave this move out.")
    label: f.Name = Field(None, description="The move's words on a button and in reports.")


class Stuck(_MayBeEmpty):
    """What happens when no move is legal. With no keys, the next step follows."""

    do: f.Value = Field(None, description="Statements to run.")
    then: f.Value = Field(None, description="The step to go on with, or `end`.")
    finish: f.Name = Field(None, description="The ending with which the game ends.")


class StepSection(_MayBeEmpty):
    """One step of a turn, or of another part of the game."""

    MISPLACED: ClassVar = {
        "otherwise": "a step whose `when` fails goes on to the next: give that one a `when` too, "
        "or jump from the step before, as in then: {end: not due}"
    }

    who: f.Value = Field(None, description="Who takes it: a player, a seat, or a list of them.")
    together: f.Flag = Field(None, description="With `who`: all choose at the same moment.")
    when: f.Name = Field(None, description="Skip the step unless this holds.")
    roll: Rolls | None = Field(None, description="Throw dice. A list throws several kinds at once.")
    draw: Draw | None = Field(None, description="Draw from a bag or deck.")
    choose: dict[str, PlayMove] | None = Field(None, description="The moves, by name.")
    stuck: Stuck | None = Field(None, description="What happens when no move is legal.")
    do: f.Value = Field(None, description="Statements, run after the throw or the move.")
    then: f.Value = Field(
        None, description="The next step or `end`; or a map of these to their conditions."
    )
    before: f.Name = Field(None, description="In a variant: the step that this one goes before.")

    @property
    def rolls(self) -> list[RollSection]:
        return self.roll if isinstance(self.roll, list) else [self.roll] if self.roll else []

    @property
    def throws(self) -> list[RollSection | Draw]:
        return [*self.rolls] or ([self.draw] if self.draw else [])


class EndingSection(Section):
    """A way for the game to end."""

    when: f.Name = Field(None, description="The condition. Any player can meet it, in any turn.")
    own_turn: f.Flag = Field(None, description="Only the player in turn can meet it.")
    after: Annotated[str | None, f.choice("others", "round")] = Field(
        None, description="`others`: each other player gets one more turn. Or `round`."
    )
    highest: f.Value = Field(None, description="The winner has most of this. A list breaks ties.")
    lowest: f.Value = Field(None, description="The winner has least of this.")
    winner: f.Value = Field(
        None, description="`me`, `nobody`, `in_play`, or an expression for seats or players."
    )
    label: f.Name = Field(None, description="The ending's words in reports.")


class PlayState(Section):
    """Names and their starting values."""

    table: dict[str, f.Value] = Field({}, description="Shared by all, for the whole game.")
    player: dict[str, f.Value] = Field({}, description="Each player's own.")
    round: dict[str, f.Value] = Field({}, description="Shared by all, afresh each round.")
    turn: dict[str, f.Value] = Field({}, description="Afresh each turn.")


STEP_KEYS = ("setup", "deal", "round", "turn", "round_end", "deal_end", "final")
"""The keys of `play` that hold steps, in the order of play."""


class PlaySection(Section):
    """The rules of the game, which the referee, the bots and the play page follow."""

    players: f.Value = Field(None, description="`[fewest, most]`.")
    first_player: f.Name = Field(
        None, description="Who opens a round: a seat or a player, or `passes` for one seat on."
    )
    next_player: f.Name = Field(None, description="Who plays after the player in turn.")
    skip: f.Name = Field(None, description="A player for whom this holds misses the turn.")
    maps: dict[str, MapSection] = Field({}, description="Grids and linked places, by name.")
    state: PlayState | None = Field(None, description="What the game keeps track of.")
    define: dict[str, f.Value] = Field({}, description="Named expressions, such as `price(n)`.")
    actions: dict[str, StepSection] = Field(
        {}, description="Steps that a statement or a card can call, such as `draw(n)`."
    )
    setup: dict[str, StepSection] = Field({}, description="The steps before the first round.")
    deal: dict[str, StepSection] = Field({}, description="The steps that open a run of rounds.")
    round: dict[str, StepSection] = Field({}, description="The steps that open each round.")
    turn: dict[str, StepSection] = Field({}, description="Each player's steps, in order.")
    round_over: f.Name = Field(None, description="Turns go on round the table until this holds.")
    round_end: dict[str, StepSection] = Field({}, description="The steps that close each round.")
    deal_over: f.Name = Field(None, description="Rounds go on in a deal until this holds.")
    deal_end: dict[str, StepSection] = Field({}, description="The steps that close each deal.")
    final: dict[str, StepSection] = Field({}, description="The steps before winners are compared.")
    out: f.Name = Field(None, description="A player for whom this holds leaves the game at once.")
    endings: dict[str, EndingSection] = Field({}, description="Checked in order after every step.")
    bots: dict[str, dict[str, f.Name]] = Field(
        {}, description="Your own strategies: for each move, an expression that rates it."
    )

    @property
    def steps(self) -> list[StepSection]:
        return [step for key in (*STEP_KEYS, "actions") for step in getattr(self, key).values()]
