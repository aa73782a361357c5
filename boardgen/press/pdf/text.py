"""Writes a PDF's text, in subset fonts and at the advances that HarfBuzz gave."""

import hashlib
import re
from types import SimpleNamespace
from typing import Any

from reportlab.pdfbase import pdfdoc, pdfmetrics

from boardgen.draw.fonts.shaper import GlyphRun
from boardgen.draw.fonts.typeface import Cluster, Typeface
from boardgen.draw.scene import Text
from boardgen.layout.units import PT
from boardgen.press.pdf.font_subset import ASCENT, DESCENT, subset_font

NO_FONT = "none"
"""A canvas's initial font. Without it, every PDF would name an unembedded Helvetica."""
_RUNS_REMEMBERED = 20_000
_CODES_IN_A_FONT = 255
_LONGEST_BLOCK = 100
_SYMBOLIC = 4
_TAKEN_FOR_A_SPACE = 0.1
"""A reader would copy letters that stand more ems apart than this with spaces between them."""
_TO_UNICODE = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange
<00> <ff>
endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""

_placeholder: Any = SimpleNamespace(
    fontName=NO_FONT, face=SimpleNamespace(name=NO_FONT), _dynamicFont=True, _multiByte=False
)
pdfmetrics.registerFont(_placeholder)


class _Font:
    """Up to 255 clusters of one typeface."""

    def __init__(self, typeface: Typeface, key: str) -> None:
        self.typeface, self.key = typeface, key
        self.clusters: list[Cluster] = []

    def dictionary(self, document: Any) -> Any:
        name = self._name()
        subset = subset_font(self.typeface, self.clusters, name)
        descriptor = {
            "Type": "/FontDescriptor",
            "FontName": f"/{name}",
            "Flags": _SYMBOLIC,
            "FontBBox": pdfdoc.PDFArray([round(edge * 1000) for edge in subset.bounds]),
            "ItalicAngle": 0,
            "Ascent": round(ASCENT * 1000),
            "Descent": round(DESCENT * 1000),
            "CapHeight": round(self.typeface.cap_height * 1000),
            "StemV": 80,
            "FontFile2": _stream(document, subset.data, Length1=len(subset.data)),
        }
        font = {
            "Type": "/Font",
            "Subtype": "/TrueType",
            "BaseFont": f"/{name}",
            "FirstChar": 1,
            "LastChar": len(self.clusters),
            "Widths": pdfdoc.PDFArray(list(map(_width, self.clusters))),
            "FontDescriptor": document.Reference(pdfdoc.PDFDictionary(descriptor)),
            "ToUnicode": _stream(document, self._to_unicode().encode()),
        }
        return document.Reference(pdfdoc.PDFDictionary(font))

    def _name(self) -> str:
        """The font's name, with a tag of its own, as programs that merge PDFs go by the name."""
        content = repr((self.typeface, [(one.text, one.glyphs) for one in self.clusters]))
        tag = "".join(chr(65 + byte % 26) for byte in hashlib.sha256(content.encode()).digest()[:6])
        name = self.typeface.name if self.typeface.may_embed else "Blank"
        return f"{tag}+{re.sub('[^A-Za-z0-9-]', '', name)[:56] or 'Font'}"

    def _to_unicode(self) -> str:
        pairs = [
            f"<{code:02x}> <{cluster.text.encode('utf-16-be').hex()}>"
            for code, cluster in enumerate(self.clusters, 1)
        ]
        lines = []
        for start in range(0, len(pairs), _LONGEST_BLOCK):
            block = pairs[start : start + _LONGEST_BLOCK]
            lines += [f"{len(block)} beginbfchar", *block, "endbfchar"]
        return _TO_UNICODE.format("\n".join(lines))


class TextSetter:
    """Gives the PDF operators for text, and gathers its clusters into fonts."""

    def __init__(self) -> None:
        self._fonts: list[_Font] = []
        self._filling: dict[Typeface, _Font] = {}
        self._codes: dict[Cluster, tuple[str, str, int]] = {}
        """A cluster's font, its code in hexadecimal, and its width in thousandths of an em."""
        self._encoded: dict[GlyphRun, list[tuple[str, str]]] = {}

    def operators(self, text: Text) -> str:
        size, current, parts = f"{text.size / PT:.2f}", "", []
        for run in text.runs:
            for font, glyphs in self._encoded.get(run) or self._encode(run):
                if font != current:
                    parts.append(f"{']TJ ' if current else ''}/{font} {size} Tf[")
                    current = font
                parts.append(glyphs)
        # The matrix undoes the page's scale, so that readers report the size in points.
        shown = f"BT .3527778 0 0 -.3527778 {text.x:.3f} {text.y:.3f} Tm {''.join(parts)}]TJ ET"
        first = text.runs[0]
        if first.advances[0] - first.clusters[0].width > _TAKEN_FOR_A_SPACE and first.text != " ":
            typed = "".join(run.text for run in text.runs)
            if max(typed) <= "\uffff":  # PDFium would drop the characters past it.
                return f"/Span<</ActualText<feff{typed.encode('utf-16-be').hex()}>>>BDC {shown} EMC"
        return shown

    def font_dictionaries(self, document: Any) -> dict[str, Any]:
        """The fonts by name. Call it after the last page, when every cluster is known."""
        return {font.key: font.dictionary(document) for font in self._fonts}

    def _encode(self, run: GlyphRun) -> list[tuple[str, str]]:
        encoded: list[tuple[str, str]] = []
        current, codes = "", ""
        for cluster, advance in zip(run.clusters, run.advances, strict=True):
            font, code, width = self._codes.get(cluster) or self._add(run.typeface, cluster)
            if font != current and codes:
                encoded.append((current, f"<{codes}>".removesuffix("<>")))
                codes = ""
            kern = round((width - advance * 1000) * 10)
            current, codes = font, f"{codes}{code}>{kern / 10:g}<" if kern else codes + code
        encoded.append((current, f"<{codes}>".removesuffix("<>")))
        if len(self._encoded) > _RUNS_REMEMBERED:
            self._encoded.clear()
        self._encoded[run] = encoded
        return encoded

    def _add(self, typeface: Typeface, cluster: Cluster) -> tuple[str, str, int]:
        font = self._filling.get(typeface)
        if font is None or len(font.clusters) == _CODES_IN_A_FONT:
            font = self._filling[typeface] = _Font(typeface, f"F{len(self._fonts) + 1}")
            self._fonts.append(font)
        font.clusters.append(cluster)
        self._codes[cluster] = font.key, f"{len(font.clusters):02x}", _width(cluster)
        return self._codes[cluster]


def _width(cluster: Cluster) -> int:
    return round(cluster.width * 1000)


def _stream(document: Any, data: bytes, **entries: int) -> Any:
    stream: Any = pdfdoc.PDFStream(pdfdoc.PDFDictionary(entries), data, [pdfdoc.PDFZCompress])
    return document.Reference(stream)
