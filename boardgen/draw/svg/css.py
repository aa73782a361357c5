"""Applies the CSS cascade, so that style sheets and `style` become plain attributes."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from boardgen.base import limits
from boardgen.base.problems import Place, Problem, error
from boardgen.draw.svg.document import Tag, split_url
from boardgen.draw.svg.properties import longhands, respelt
from boardgen.draw.svg.vocabulary import (
    GEOMETRY,
    KEYWORDS,
    NEUTRAL,
    NEVER_VISIBLE,
    RENDERED_PROPERTIES,
)

ReadSheet = Callable[[str, Place], tuple[str, Place] | None]
"""The text and the place of a linked style sheet, or None if it is on the web."""
Remarks = dict[Tag, list[Problem]]
"""Warnings about a tag, which matter only if it is drawn."""

_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,((?:[^()]|\([^()]*\))*))?\)")
_SET_BY_CSS = {name: GEOMETRY[name] for name in ("path", "rect", "circle", "ellipse")} | {
    "image": frozenset(("x", "y", "width", "height"))
}
_ONLY_IN_CSS = ("mix-blend-mode", "isolation")
_LONGEST_VALUE = 10_000


class _Declaration(NamedTuple):
    name: str
    value: str
    is_important: bool


def apply_css(root: Tag, read_sheet: ReadSheet, remarks: Remarks) -> None:
    rules = [
        rule
        for tag in root.walk()
        if tag.name == "style" and tag.attributes.get("type", "") in ("text/css", "")
        for rule in _rules(tag.text, tag.place, read_sheet, remarks.setdefault(root, []))
    ]
    matched = _matched(root, rules) if rules else {}

    def style(tag: Tag, variables: dict[str, str]) -> None:
        inline = tag.attributes.pop("style", "")
        declared = [*matched.get(tag, ()), *(_declarations(inline) if inline else ())]
        declared.sort(key=lambda declaration: declaration.is_important)
        if own := {name: value for name, value, _ in declared if name.startswith("--")}:
            variables = variables | own
        _restyle(tag, declared, variables, remarks)
        for child in tag.children:
            style(child, variables)

    style(root, {})


def _restyle(
    tag: Tag, declared: list[_Declaration], variables: dict[str, str], remarks: Remarks
) -> None:
    given = [(name, value) for name, value in tag.attributes.items() if name not in _ONLY_IN_CSS]
    unread: dict[str, str] = {}
    for name, value, _ in declared:
        for part, text in longhands(name, _substituted(value, variables)).items():
            if part in _SET_BY_CSS.get(tag.name, ()):
                given.append((part, re.sub(r"""^path\(\s*["']|["']\s*\)$""", "", text)))
            elif part in RENDERED_PROPERTIES or part in NEUTRAL:
                given.append((part, text))
            elif not (part.startswith("--") or part in ("width", "height", "x", "y")):
                unread[part] = text
    tag.attributes = {}
    for name, value in given:
        is_property = name in RENDERED_PROPERTIES or name.endswith("Transform")
        plain = respelt(name, _substituted(value, variables)) if is_property else value
        if plain is None:
            unread[name] = value
        elif plain in NEUTRAL.get(name, ()) and not name.startswith("marker"):
            tag.attributes.pop(name, None)
        elif is_property or not NEVER_VISIBLE.fullmatch(name):
            tag.attributes[name] = plain
    for name, value in unread.items():
        # A fallback beside a newer value is there to be used, and no browser knows other keywords.
        is_moot = name in tag.attributes or name in KEYWORDS or value in ("", "none", "normal")
        if not is_moot and not NEVER_VISIBLE.fullmatch(name):
            message = f"'{name}: {value[:40]}' cannot be read, and the art is drawn without it"
            remarks.setdefault(tag, []).append(tag.remark(message))


def _substituted(value: str, variables: dict[str, str]) -> str:
    for _ in range(8):
        if "var(" not in value or len(value) > _LONGEST_VALUE:
            break
        value = _VARIABLE.sub(
            lambda use: variables.get(use[1], use[2] or "unset")[:_LONGEST_VALUE].strip(), value
        )
    return value


def _rules(
    sheet: str, place: Place, read_sheet: ReadSheet, warnings: list[Problem], depth: int = 0
) -> Iterator[tuple[Any, tuple[_Declaration, ...]]]:
    """Each selector, compiled, with what it declares."""
    import cssselect2
    import tinycss2

    def passed_over(what: str) -> None:
        warnings.append(Problem(f"{what}, and the art is drawn without it", place, "", "warning"))

    if depth > limits.NESTING:
        raise error(f"these styles are nested past the limit of {limits.NESTING}", place)
    if sheet.count("{") > limits.ART_SHAPES:
        raise error(f"this style sheet is over the limit of {limits.ART_SHAPES:,} rules", place)
    for rule in tinycss2.parse_stylesheet(sheet, skip_comments=True, skip_whitespace=True):
        if rule.type == "error":
            continue
        prelude, kind = tinycss2.serialize(rule.prelude).strip(), getattr(rule, "at_keyword", "")
        if not kind:
            declarations = _declarations(tinycss2.serialize(rule.content))
            try:
                selectors = cssselect2.compile_selector_list(rule.prelude)
            except (cssselect2.SelectorError, SyntaxError):
                passed_over(f"the CSS selector '{prelude[:40]}' cannot be read")
                continue
            yield from ((one, declarations) for one in selectors if not one.pseudo_element)
        elif kind == "import":
            address = link[1] if (link := split_url(prelude)) else prelude.strip("\"'")
            if linked := read_sheet(address, place):
                yield from _rules(*linked, read_sheet, warnings, depth + 1)
            else:
                passed_over(f"the style sheet {address[:60]} is not fetched")
        elif kind == "media" and re.fullmatch(r"(only )?(all|screen)|.*scheme: ?light\)", prelude):
            yield from _rules(
                tinycss2.serialize(rule.content or ()), place, read_sheet, warnings, depth + 1
            )
        elif kind not in ("font-face", "charset", "namespace") and "dark" not in prelude:
            passed_over(f"'@{kind} {prelude[:40]}' is not followed")


def _matched(
    root: Tag, rules: list[tuple[Any, tuple[_Declaration, ...]]]
) -> dict[Tag, list[_Declaration]]:
    """What the style sheets declare for each tag, the weakest first."""
    from xml.etree.ElementTree import Element

    import cssselect2

    def mirrored(tag: Tag) -> Element:
        element = Element(tag.name, tag.attributes)
        element.extend([mirrored(child) for child in tag.children])
        return element

    matcher, matched, work = cssselect2.Matcher(), {}, 0
    for selector, declarations in rules:
        matcher.add_selector(selector, declarations)
    general = len(matcher.other_selectors)
    elements = cssselect2.ElementWrapper.from_xml_root(mirrored(root)).iter_subtree()
    for tag, element in zip(root.walk(), elements, strict=True):
        matched[tag] = [item for *_, block in matcher.match(element) for item in block]
        work += general + len(matched[tag])
        if work > limits.ART_STYLES:
            message = f"this art is over the limit of {limits.ART_STYLES:,} applied styles"
            raise error(message, tag.place)
    return matched


@lru_cache(maxsize=1024)
def _declarations(block: str) -> tuple[_Declaration, ...]:
    import tinycss2

    return tuple(
        _Declaration(
            item.name if item.name.startswith("--") else item.lower_name,
            tinycss2.serialize(item.value).strip(),
            item.important,
        )
        for item in tinycss2.parse_blocks_contents(block, skip_comments=True)
        if item.type == "declaration"
    )
