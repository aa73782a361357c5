"""Lays variants and --set options over their base, defaults included."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from boardgen.base.problems import Problem, nearest, suggest
from boardgen.design.shape.kinds import ValueKind
from boardgen.layout.error_messages import keys_of
from boardgen.layout.files import Files
from boardgen.layout.model.layout import Layout
from boardgen.layout.yaml.overrides import apply_setting
from boardgen.layout.yaml.source import merged
from boardgen.layout.yaml.tree import Map, Node


def base_of(key: str, layers: Sequence[Map], files: Files) -> Sequence[Map]:
    """The files up to the end of the first layout that has a key. The rest are its variants."""
    layouts = [files.whole_of(layer.place.file) for layer in layers]
    holders = (layout for layout, layer in zip(layouts, layers, strict=True) if key in layer)
    return layers[: len(layers) - layouts[::-1].index(next(holders, layouts[-1]))]


def joined(
    layers: Sequence[Map],
    files: Files,
    settings: Iterable[str],
    kind: ValueKind,
    problems: list[Problem],
    with_rows: Callable[[Map], Map] = Map.copy,
) -> Map:
    """The files and the settings as one tree. `kind` is that of its `rules`.

    `with_rows` fills in a spreadsheet as soon as a file names it, for the next to change.
    """
    base = min((base_of(key, layers, files) for key in ("rules", "shape")), key=len)
    known = keys_of(Layout)
    tree = with_rows(layers[0])
    for number, layer in enumerate(layers):
        tree = with_rows(merged([tree, layer], problems)) if number else tree
        if number == len(base) - 1:
            tree = _with_default_parts(tree, kind)
    for setting in settings:
        before = _with_default_parts(tree, kind)
        tree = apply_setting(before, setting, known, problems)
        problems += _unknown_settings(before.get("rules"), tree.get("rules"), kind, "rules")
        problems += _misspelt_settings(before.get("play"), tree.get("play"))
        tree = with_rows(tree)
    for key in [key for key in tree if key not in known]:
        problems.append(Problem(f"unknown key {key}", tree.key_places[key], suggest(key, known)))
        del tree[key]
    return tree


def _with_default_parts(layout: Map, kind: ValueKind) -> Map:
    layout = layout.copy()
    if rules := kind.with_default_parts(layout.get("rules") or Map(layout.place)):
        layout.put("rules", rules, layout.key_places.get("rules", layout.place))
    return layout


def _unknown_settings(
    before: Node | None, after: Node | None, kind: ValueKind, path: str
) -> Iterator[Problem]:
    """Under `rules`, --set may add only the keys that the shape provides for."""
    if isinstance(after, Map) and before is not after and isinstance(before, Map | None):
        old = before or Map(after.place)
        for key, value in after.items():
            if (part := kind.part(key)) or key in old:
                inner = part or ValueKind()
                yield from _unknown_settings(old.get(key), value, inner, f"{path}.{key}")
            elif kind.is_open and not after.key_places[key].line:
                hint = suggest(key, {**old, **kind.keys})
                yield Problem(f"{path} has no {key}", after.key_places[key], hint)


def _misspelt_settings(before: Node | None, after: Node | None) -> Iterator[Problem]:
    """--set may add to `play`, but a name that is nearly one beside it is a slip."""
    if isinstance(before, Map) and isinstance(after, Map) and before is not after:
        for key, value in after.items():
            if key in before:
                yield from _misspelt_settings(before[key], value)
            elif not after.key_places[key].line and (meant := nearest(key, before)):
                yield Problem(f"play has no {key}", after.key_places[key], f"did you mean {meant}?")
