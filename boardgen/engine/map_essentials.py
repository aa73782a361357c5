"""Strips `maps` down to what can change play, which is what a revision covers."""

from boardgen.layout.model.fields import is_no, is_yes
from boardgen.layout.model.maps import HexesSection, is_picture, reads_rules
from boardgen.layout.yaml.tree import Map, Node, Null, Scalar, Seq


def essentials_of(maps: Node) -> Node:
    """The maps with their keys in order, and without defaults or the positions of places."""
    if not isinstance(maps, Map):
        return maps
    return _rebuilt(maps, {name: _section(maps[name]) for name in sorted(maps)})


def _section(node: Node) -> Node:
    if not isinstance(node, Map):
        return node
    entries = {key: _entry(key, node[key]) for key in sorted(node)}
    return _rebuilt(node, {k: v for k, v in entries.items() if not isinstance(v, Null)})


def _entry(key: str, node: Node) -> Node:
    nothing = Null("", node.place)
    if isinstance(node, Null):
        return node
    if key in ("diagonals", "one_way"):
        return nothing if is_no(node) else Scalar("true", node.place) if is_yes(node) else node
    if key == "top":
        return Scalar("flat", node.place) if str(node).strip().lower() == "flat" else nothing
    if key == "hexes":
        return _section(HexesSection.spelled_out(node))
    if key == "squares" and isinstance(node, Scalar) and is_picture(node):
        rows = node.splitlines() if "\n" in node else node.split("/")
        return _as_text(["".join(row.split()) for row in rows if row.strip()], node)
    if key == "picture" and not reads_rules(node):
        text = "\n".join(map(str, node)) if isinstance(node, Seq) else str(node)
        return _as_text(list(map(str.rstrip, text.rstrip().splitlines())), node)
    if key == "places" and isinstance(node, Map):
        return _rebuilt(node, {name: _without_position(entry) for name, entry in node.items()})
    return node


def _as_text(rows: list[str], node: Node) -> Scalar:
    """A picture, with a start that keeps it from being taken for an expression."""
    return Scalar("\n".join(["Picture", *rows]), node.place)


def _without_position(entry: Node) -> Node:
    if isinstance(entry, Map):
        values = {key: value for key, value in entry.items() if key not in ("x", "y")}
        return _rebuilt(entry, values) if values else Null("", entry.place)
    return (
        entry
        if isinstance(entry, Scalar) and not isinstance(entry, Null)
        else Null("", entry.place)
    )


def _rebuilt(node: Map, entries: dict[str, Node]) -> Map:
    rebuilt = Map(node.place)
    for key, value in entries.items():
        rebuilt.put(key, value, node.key_places[key])
    return rebuilt
