"""Bring what is made from the models up to date: python -m tests.starter.regenerate"""

import re

from boardgen.base.bundled import LAYOUTS
from boardgen.base.files.atomic_write import write_text
from boardgen.layout.model.element import Element, HexMap, MapDrawing, Repeatable
from boardgen.layout.model.fonts import Font, FontSource
from boardgen.layout.model.layout import Component, Layout, Theme
from boardgen.layout.model.maps import MapSection
from boardgen.layout.model.nets import Standee, TuckBox
from boardgen.layout.model.section import Section
from boardgen.layout.model.style import Style
from boardgen.layout.phrases import PHRASES
from boardgen.starter.schema import SCHEMA_NAME, schema_text
from tests.support import ROOT

SCHEMA = LAYOUTS / SCHEMA_NAME
REFERENCE = ROOT / "docs" / "layouts.md"
MODELS = {
    model.__name__: model
    for model in (Layout, Theme, Font, FontSource, Component, Element, Repeatable, Style)
}
GUIDE_MODELS = {
    model.__name__: model for model in (HexMap, MapDrawing, MapSection, Standee, TuckBox)
}
"""These have their tables on the manual's other pages."""
FONTS_PAGE = ROOT / "docs" / "fonts.md"
WORDS = re.compile(r"(?<=<!-- words -->\n).*?(?=<!-- end -->)", re.DOTALL)
TABLE = re.compile(r"(<!-- keys: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)


def key_table(model):
    """The keys that are not in the table of one of its bases."""
    bases = [base for base in model.__mro__[1:] if base in (Section, *MODELS.values())]
    inherited = {name for base in bases for name in base.model_fields}
    rows = [
        "| `{}` | {} |\n".format(field.alias or name, field.description.replace("|", "\\|"))
        for name, field in model.model_fields.items()
        if name not in inherited
    ]
    return "| key | meaning |\n|---|---|\n" + "".join(rows)


def word_table():
    rows = (f"| `{name}` | {wordings['en']} |\n" for name, wordings in PHRASES.items())
    return "| word | in English |\n|---|---|\n" + "".join(rows)


def generated():
    models, files = MODELS | GUIDE_MODELS, {SCHEMA: schema_text()}
    for page in sorted(REFERENCE.parent.glob("*.md")):
        if TABLE.search(text := page.read_text(encoding="utf-8")):
            files[page] = TABLE.sub(lambda at: at[1] + key_table(models[at[2]]) + at[3], text)
    fonts = files.get(FONTS_PAGE) or FONTS_PAGE.read_text(encoding="utf-8")
    return files | {FONTS_PAGE: WORDS.sub(lambda _: word_table(), fonts)}


if __name__ == "__main__":
    for path, text in generated().items():
        write_text(path, text)
        print(f"Wrote {path}")
