"""Finds where a value under `rules` is written: its line of YAML, or its cell in a sheet."""

from boardgen.base.problems import Place
from boardgen.layout.yaml.tree import Map, Node, Scalar, Seq

Path = tuple[object, ...]
"""The keys and positions that lead from `rules` to a value."""


def path_name(path: Path) -> str:
    return ".".join(map(str, ("rules", *path)))


def as_written(rules: Map | None, path: Path, text: str, otherwise: Place) -> Scalar:
    """The text at a path, with its place. `otherwise` stands in if the nodes do not have it."""
    node: Node | None = rules
    for step in path:
        if isinstance(node, Map):
            node = node.get(str(step))
        elif isinstance(node, Seq) and isinstance(step, int) and step < len(node):
            node = node[step]
        else:
            node = None
    if isinstance(node, Scalar) and node.strip() == text.strip():
        return node
    return Scalar(text, otherwise if node is None else node.place)
