"""Reduces a `play` section to a normal form, without its spacing, comments, wording and bots."""

from boardgen.base.problems import InputError
from boardgen.engine.check.expression_reader import is_formula
from boardgen.engine.language.syntax import Parsed, meaning
from boardgen.engine.map_essentials import essentials_of
from boardgen.layout.model.fields import is_no
from boardgen.layout.model.play import STEP_KEYS
from boardgen.layout.yaml.tree import Map, Node, Null, Scalar, Seq

_LEFT_OUT = ("label", "because", "own_turn", "color")
_RULES = ["Name", {"id": "rules"}]
_NAMES = ("into", "before", "finish", "then")
_CHOICES = {
    "after": ("others", "round"),
    "winner": ("me", "nobody", "in_play"),
    "first_player": ("passes", "stays"),
}
_FLAGS = ("unwritten", "together")
_IN_ORDER = (*STEP_KEYS, "choose", "pick", "require", "then", "endings")
_OF_SECTIONS = (*STEP_KEYS, "choose", "require", "endings")


def meaning_of(play: Node) -> object:
    """The normal form of a valid section, as plain data. It keeps an order only if play sees it.

    `own_turn` is left out, as only the compiled rules can tell whether it changes anything.
    """
    return {key: value for key, value in _section(play).items() if key != "bots"}


def means_the_same(play: Node, other: Node) -> bool:
    """Whether two sections play alike. One that cannot be read is like no other."""
    if play is other or repr(play) == repr(other):  # As text, since the order of keys counts.
        return True
    try:
        return meaning_of(play) == meaning_of(other)
    except InputError:
        return False


def reads_rules_whole(play_meaning: object) -> bool:
    """Whether some expression uses `rules` other than as `rules.name`, as a loop over it does."""
    pending = [play_meaning]
    while pending:
        part = pending.pop()
        if part == _RULES:
            return True
        if isinstance(part, list):
            pending += part
        elif isinstance(part, dict) and not ("attr" in part and part.get("value") == _RULES):
            pending += part.values()
    return False


def _section(node: Node) -> dict[str, object]:
    if not isinstance(node, Map):
        return {} if isinstance(node, Null) else {"that": _value(node)}
    given = {key: value for key, value in node.items() if key not in _LEFT_OUT}
    return {
        key: _entry(key, value)
        for key, value in given.items()
        if key == "stuck"
        or (key == "who" and value == [])
        or not (_is_empty(value) or (key in _FLAGS and is_no(value)))
    }


def _is_empty(node: Node) -> bool:
    return isinstance(node, Null) or node in ({}, [])


def _entry(key: str, node: Node) -> object:
    if key in ("roll", "draw", "stuck"):
        return list(map(_section, node)) if isinstance(node, Seq) else _section(node)
    if key == "maps":
        return _data(essentials_of(node))
    if key in _FLAGS:
        return "true"
    if key in _CHOICES and (word := str(node).strip().lower()) in _CHOICES[key]:
        return word
    if key == "do":
        texts = node if isinstance(node, Seq) else [node]
        blocks = (Parsed(text, "exec").tree for text in texts if isinstance(text, Scalar))
        return meaning([statement for block in blocks for statement in block])
    if isinstance(node, Seq) and key in ("players", "highest", "lowest", "who", "winner"):
        return list(map(_value, node))
    if not isinstance(node, Map):
        return str(node) if key in _NAMES else _value(node)
    if key in _IN_ORDER:
        read = _section if key in _OF_SECTIONS else _value
        return [[name, read(part)] for name, part in node.items()]
    if key == "actions":
        return {name.replace(" ", "").removesuffix("()"): _section(s) for name, s in node.items()}
    if key == "state":
        return {scope: _named(names) for scope, names in node.items() if not _is_empty(names)}
    return _named(node) if key == "define" else _data(node) if key != "bots" else None


def _named(node: Node) -> object:
    if not isinstance(node, Map):
        return _data(node)
    return {name.replace(" ", ""): _value(value) for name, value in node.items()}


def _value(node: Node) -> object:
    if isinstance(node, Scalar) and node and not isinstance(node, Null):
        return meaning(Parsed(node, "eval").tree)
    return _data(node)


def _data(node: Node) -> object:
    if isinstance(node, Map):
        return {"map": [[key, _data(value)] for key, value in node.items()]}
    if isinstance(node, Seq):
        return list(map(_data, node))
    return None if isinstance(node, Null) else _value(node) if is_formula(node) else str(node)
