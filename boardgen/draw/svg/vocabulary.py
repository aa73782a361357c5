"""Lists the SVG features that stay vectors, that resvg draws, and that change nothing."""

import re


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


GEOMETRY = {
    "path": _words("d"),
    "rect": _words("x y width height rx ry"),
    "circle": _words("cx cy r"),
    "ellipse": _words("cx cy rx ry"),
    "line": _words("x1 y1 x2 y2"),
    "polyline": _words("points"),
    "polygon": _words("points"),
}
"""The shapes, and the attributes that give each its outline."""

VECTOR_ELEMENTS = GEOMETRY | {
    "g": _words(""),
    "a": _words("href target"),
    "use": _words("href x y width height"),
    "svg": _words("x y width height viewBox preserveAspectRatio version baseProfile zoomAndPan"),
    "symbol": _words("viewBox preserveAspectRatio"),
    "clipPath": _words("clipPathUnits"),
    "linearGradient": _words("href x1 y1 x2 y2 gradientUnits gradientTransform spreadMethod"),
    "radialGradient": _words("href cx cy r fx fy gradientUnits gradientTransform spreadMethod"),
    "stop": _words("offset"),
}
"""The tags that stay vectors, with the attributes of each besides the properties below."""

INHERITED = {
    "color": "currentColor",
    "visibility": "visible",
    "paint-order": "normal",
    "clip-rule": "nonzero",
    "fill": "black",
    "fill-opacity": "1",
    "fill-rule": "nonzero",
    "stroke": "none",
    "stroke-opacity": "1",
    "stroke-width": "1",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-miterlimit": "4",
    "stroke-dasharray": "none",
    "stroke-dashoffset": "0",
}
"""Properties that pass from a tag to those inside it, with their initial values."""

VECTOR_PROPERTIES = frozenset(INHERITED) | _words(
    "display opacity transform clip-path overflow stop-color stop-opacity"
)

KEYWORDS = {
    "visibility": _words("visible hidden collapse"),
    "overflow": _words("visible hidden scroll auto clip"),
    "clip-rule": _words("nonzero evenodd"),
    "fill-rule": _words("nonzero evenodd"),
    "stroke-linecap": _words("butt round square"),
    "stroke-linejoin": _words("miter round bevel"),
}
"""Properties that take a keyword, with all those that a browser accepts."""

NEUTRAL = {
    **dict.fromkeys(("filter", "mask", "marker-start", "marker-mid", "marker-end"), ("none",)),
    **dict.fromkeys(("vector-effect", "text-transform", "text-shadow", "animation"), ("none",)),
    "mix-blend-mode": ("normal",),
    "isolation": ("auto",),
    "color-interpolation": ("sRGB", "srgb", "auto"),
    "direction": ("ltr",),
    "clip": ("auto",),
    "transform-box": ("view-box",),
    "font-feature-settings": ("normal",),
}
"""Values that ask for no effect. Drawing programs write them on every shape."""

TEXT_PROPERTIES = _words(
    """font-family font-size font-size-adjust font-stretch font-style font-variant font-weight
    font-kerning font-optical-sizing font-variation-settings letter-spacing word-spacing
    text-anchor text-decoration text-rendering writing-mode unicode-bidi white-space xml:space
    alignment-baseline baseline-shift dominant-baseline"""
)
"""The text properties that resvg supports."""

WITHOUT_EFFECT_ON_SHAPES = TEXT_PROPERTIES | _words(
    """id class style shape-rendering image-rendering isolation color-interpolation-filters
    flood-color flood-opacity lighting-color mask-type direction text-transform text-shadow
    font-feature-settings"""
)

RENDERED_PROPERTIES = (
    VECTOR_PROPERTIES
    | TEXT_PROPERTIES
    | _words(
        """filter mask mask-type marker-start marker-mid marker-end mix-blend-mode isolation
        transform-origin shape-rendering image-rendering color-interpolation-filters flood-color
        flood-opacity lighting-color background-color"""
    )
)

NEVER_VISIBLE = re.compile(
    r"""(data|aria|sodipodi|inkscape|-inkscape|-webkit|-moz|-ms|solid|shape(?!-rendering)
    |font-variant|text-decoration|glyph-orientation|transition|margin|padding)-.*|on[a-z]+
    |role|tabindex|focusable|lang|name|title|label|cursor|pointer-events|user-select|position
    |enable-background|color-rendering|color-profile|color-scheme|kerning|line-height|inline-size
    |block-progression|text-align|text-align-last|text-indent|text-orientation|vertical-align
    |margin|padding|box-sizing|touch-action|transition|z-index|top|left|max-width|max-height
    |requiredFeatures|externalResourcesRequired|contentScriptType|contentStyleType""",
    re.VERBOSE,
)
"""Attributes and properties that leave a printed picture as it is."""

FILTER_PRIMITIVES = _words(
    """feBlend feColorMatrix feComponentTransfer feComposite feConvolveMatrix feDiffuseLighting
    feDisplacementMap feDistantLight feDropShadow feFlood feFuncA feFuncB feFuncG feFuncR
    feGaussianBlur feImage feMerge feMergeNode feMorphology feOffset fePointLight
    feSpecularLighting feSpotLight feTile feTurbulence"""
)
RENDERED_ELEMENTS = (
    frozenset(VECTOR_ELEMENTS)
    | FILTER_PRIMITIVES
    | _words("defs switch image text tspan textPath marker mask pattern filter")
)
DEFINITIONS = _words(
    "defs symbol clipPath mask marker linearGradient radialGradient pattern filter"
)
"""Tags that are drawn only where another tag refers to them."""

REFERENCES = {
    **dict.fromkeys(("fill", "stroke"), _words("linearGradient radialGradient pattern")),
    **dict.fromkeys(("marker-start", "marker-mid", "marker-end"), _words("marker")),
    "clip-path": _words("clipPath"),
    "mask": _words("mask"),
    "filter": _words("filter"),
}
"""Properties that take a url(), and the tags that it may lead to."""

LINKING_ELEMENTS = _words("use image feImage textPath pattern filter linearGradient radialGradient")
"""Tags whose `href` changes the picture."""
