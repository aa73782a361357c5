"""Warns of keys that have no effect where they stand."""

from collections.abc import Iterator

from boardgen.base.problems import Place, Problem
from boardgen.layout.model.element import CONTENT, Element, Repeatable
from boardgen.layout.model.key_scopes import (
    KEY_SCOPES,
    KINDS_COVERED,
    PARENTS_COVERED,
    ResolvedElement,
)
from boardgen.layout.model.layout import Layout
from boardgen.layout.model.section import Section
from boardgen.layout.model.style import Style

_WITHOUT_TEXT = ("box", "image", "icon", "die", "boxes", "lines")


def unused_keys(layout: Layout) -> Iterator[Problem]:
    """Warn of unused keys. One in a style or a fragment must be unused by all its users."""
    fragments = {id(fragment) for fragment in layout.fragments.values()}
    sections = list(_sections(layout, None))
    elements = [(it, parent) for it, parent in sections if isinstance(it, Element)]
    used: set[Place] = set()
    unused: dict[Place, str] = {}
    for element, parent in elements:
        if id(element) not in fragments:
            for key, place, has_effect in _verdicts(element, parent, layout):
                if has_effect:
                    used.add(place)
                else:
                    unused[place] = key
    for place, key in unused.items():
        if place not in used:
            yield Problem(f"{key} has no effect here", place, KEY_SCOPES[key].hint, "warning")
    for section, _ in sections:
        if isinstance(section, Repeatable) and section.item_name and "each" not in section.origin:
            hint = "it names the item of each, which is missing"
            yield Problem("as has no effect here", section.origin.key_places["as"], hint, "warning")


def _sections(section: Section, parent: str | None) -> Iterator[tuple[Section, str | None]]:
    """A section and all those inside it, each with the kind of its parent."""
    yield section, parent
    for key in section.model_fields_set:
        if isinstance(value := getattr(section, key), (str, int, float)):
            continue
        members = (
            value.values() if type(value) is dict else value if type(value) is tuple else [value]
        )
        kind = "face" if key in ("front", "back") else key
        for member in members:
            if isinstance(member, Section):
                yield from _sections(member, kind if kind in PARENTS_COVERED else None)


def _verdicts(
    element: Element, parent: str | None, layout: Layout
) -> Iterator[tuple[str, Place, bool]]:
    """For each key that reaches this element: where it stands, and whether it has an effect."""
    chain = _fragment_chain(element, layout)
    styles = [*chain, *(style for link in chain for style in _styles(link, layout))]
    # A placeholder may choose any style or fragment, and none of those is at fault for it.
    open_keys = {key for link in chain for key in link.deferred or ()}
    possible: list[Style] = [*layout.styles.values()] if open_keys & {"style", "use"} else []
    possible += layout.fragments.values() if "use" in open_keys else ()
    reaching = [*styles, *possible]
    keys = list(map(_keys, reaching))
    if (all_keys := set().union(*keys)).isdisjoint(KEY_SCOPES):
        return
    context = _context(chain[-1], reaching, all_keys, parent)
    is_known = context.kind in KINDS_COVERED and not any(link.broken for link in chain)
    for style, given in zip(reaching, keys, strict=True):
        is_excused = not is_known or not any(style is own for own in styles)
        for key in given & KEY_SCOPES.keys():
            yield key, style.origin.key_places[key], is_excused or KEY_SCOPES[key].applies(context)


def _fragment_chain(element: Element, layout: Layout) -> list[Element]:
    """The element, the fragment that it uses, the one that that uses, and so on."""
    chain = [element]
    while chain[-1].use in layout.fragments and len(chain) <= len(layout.fragments):
        chain.append(layout.fragments[chain[-1].use or CONTENT])
    return chain


def _styles(element: Element, layout: Layout) -> list[Style]:
    return [layout.styles[name] for name in element.style or () if name in layout.styles]


def _context(
    element: Element, styles: list[Style], keys: set[str], parent: str | None
) -> ResolvedElement:
    shapes = (style.shape for style in styles if style.shape)
    open_keys = {key for style in styles for key in style.deferred or ()}
    return ResolvedElement(
        _kind(element),
        keys | {"shape"} if parent == "cell" else keys,
        parent,
        _has_text(element),
        next(shapes, "rect") == "rect" or "shape" in open_keys,
        any(isinstance(style.fill, tuple) for style in styles) or "fill" in open_keys,
    )


def _kind(element: Element) -> str:
    """The kind of an element. It is empty if there are several, which is reported elsewhere."""
    return "" if len(element.kinds) > 1 else next(iter(element.kinds), "box")


def _has_text(element: Element) -> bool:
    if (kind := _kind(element)) in PARENTS_COVERED:
        return any(map(_has_text, getattr(element, kind) or ()))
    return kind not in _WITHOUT_TEXT


def _keys(style: Style) -> set[str]:
    return {*style.settings(), *(style.deferred or ())}
