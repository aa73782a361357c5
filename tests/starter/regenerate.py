"""Bring what is made from the models up to date: python -m tests.starter.regenerate"""

import re

from boardgen.base.atomic_write import write_text
from boardgen.base.bundled import LAYOUTS
from boardgen.layout.element import Element, Repeatable
from boardgen.layout.fonts import Font, FontSource
from boardgen.layout.model import Component, Layout, Theme
from boardgen.layout.style import Style
from boardgen.starter.schema import SCHEMA_NAME, schema_text
from tests.support import ROOT

SCHEMA = LAYOUTS / SCHEMA_NAME
REFERENCE = ROOT / "docs" / "layouts.md"
MODELS = {
    model.__name__: model
    for model in (Layout, Theme, Font, FontSource, Component, Element, Repeatable, Style)
}
TABLE = re.compile(r"(<!-- keys: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)


def key_table(model):
    """The keys that the class itself declares."""
    inherited = {name for base in model.__bases__ for name in base.model_fields}
    rows = [
        "| `{}` | {} |\n".format(field.alias or name, field.description.replace("|", "\\|"))
        for name, field in model.model_fields.items()
        if name not in inherited
    ]
    return "| key | meaning |\n|---|---|\n" + "".join(rows)


def generated():
    reference = TABLE.sub(
        lambda match: match[1] + key_table(MODELS[match[2]]) + match[3],
        REFERENCE.read_text(encoding="utf-8"),
    )
    return {SCHEMA: schema_text(), REFERENCE: reference}


if __name__ == "__main__":
    for path, text in generated().items():
        write_text(path, text)
        print(f"Wrote {path}")
