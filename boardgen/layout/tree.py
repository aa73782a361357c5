"""YAML values as typed, each with its place. The models decide what is a number."""

from boardgen.base.problems import Place


class Scalar(str):
    place: Place

    def __new__(cls, text: str, place: Place) -> "Scalar":
        scalar = super().__new__(cls, text)
        scalar.place = place
        return scalar

    def __getnewargs__(self) -> tuple[str, Place]:  # type: ignore[override]
        return str(self), self.place


class Null(Scalar):
    """`null`, `~` or nothing at all. It keeps its spelling, as a data row may print it."""


class Seq(list["Node"]):
    def __init__(self, place: Place) -> None:
        self.place = place


class Map(dict[str, "Node"]):
    def __init__(self, place: Place) -> None:
        self.place = place
        self.key_places: dict[str, Place] = {}

    def put(self, key: str, value: "Node", place: Place) -> None:
        self[key] = value
        self.key_places[key] = place

    def copy(self) -> "Map":
        twin = Map(self.place)
        twin.update(self)
        twin.key_places.update(self.key_places)
        return twin


Node = Scalar | Seq | Map


def plain(node: Node) -> object:
    """The same data as ordinary dicts, lists, strings and None."""
    if isinstance(node, Map):
        return {key: plain(value) for key, value in node.items()}
    if isinstance(node, Seq):
        return [plain(item) for item in node]
    return None if isinstance(node, Null) else str(node)


def locate(node: Node, path: tuple[str | int, ...], at_key: bool = False) -> Place:
    """The place of the value at `path`, or of the nearest thing above it that exists."""
    place = node.place
    for step in path:
        if isinstance(node, Map) and str(step) in node:
            place, node = node.key_places[str(step)], node[str(step)]
        elif isinstance(node, Seq) and isinstance(step, int) and step < len(node):
            node = node[step]
            place = node.place
        else:
            return place
    return node.place if isinstance(node, Scalar) and not at_key else place
