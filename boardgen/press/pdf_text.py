"""Text in a PDF: each character at the advance that HarfBuzz gave it."""

import io
from functools import lru_cache
from typing import Any

from reportlab.pdfbase.ttfonts import TTFError, TTFont

from boardgen.base.bundled import FONTS
from boardgen.base.problems import Place, error
from boardgen.draw.scene import Text
from boardgen.draw.typeface import Run, Typeface
from boardgen.layout.units import PT

_RUNS_REMEMBERED = 20_000


@lru_cache(maxsize=32)
def embeddable(typeface: Typeface) -> Any:
    try:
        font: Any = TTFont(repr(typeface), io.BytesIO(typeface.data), asciiReadable=0)
    except TTFError as cause:
        message = f"this font cannot be embedded in a PDF: {cause}"
        raise error(message, Place(str(typeface.path)), "use another font") from None
    if typeface.path.parent != FONTS:
        # reportlab tells fonts apart by name, and two files may share one.
        font.face.name += f"-{typeface!r}"[:7].encode()
    return font


class TextSetter:
    def __init__(self, document: Any) -> None:
        self._document = document
        self._encoded: dict[Run, list[tuple[str, str]]] = {}

    def operators(self, text: Text) -> str:
        size, current, parts = f"{text.size / PT:.2f}", "", []
        for run in text.runs:
            for subset, glyphs in self._encoded.get(run) or self._encode(run):
                if subset != current:
                    parts.append(f"{']TJ ' if current else ''}{subset} {size} Tf[")
                    current = subset
                parts.append(glyphs)
        # The matrix undoes the page's scale, so that readers report the size in points.
        return f"BT .3527778 0 0 -.3527778 {text.x:.3f} {text.y:.3f} Tm {''.join(parts)}]TJ ET"

    def _encode(self, run: Run) -> list[tuple[str, str]]:
        font, typeface = embeddable(run.typeface), run.typeface
        kerns = (
            round((typeface.advance(char) - advance) * 1000)
            for char, advance in zip(run.text, run.advances, strict=True)
        )
        encoded = []
        for subset, codes in font.splitString(run.text, self._document):
            pairs = zip(codes, kerns, strict=False)
            glyphs = "".join(
                f"{code:02x}>{kern}<" if kern else f"{code:02x}" for code, kern in pairs
            )
            name = font.getSubsetInternalName(subset, self._document)
            encoded.append((name, f"<{glyphs}>".removesuffix("<>")))
        if len(self._encoded) > _RUNS_REMEMBERED:
            self._encoded.clear()
        self._encoded[run] = encoded
        return encoded
