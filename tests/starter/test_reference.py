"""docs/layouts.md and its tables of keys say what the code does."""

import re
import shutil

import pytest

from boardgen.base.bundled import FONTS, LAYOUTS
from boardgen.layout.templates.filters import FILTERS
from tests.starter.regenerate import GUIDE_MODELS, MODELS, REFERENCE, TABLE
from tests.support import run, write

TEXT = REFERENCE.read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```yaml\n(.*?)```", TEXT, re.DOTALL)
STAND_INS = {"ttf": FONTS / "SourceSans3-Regular.ttf", "svg": LAYOUTS / "examples/bee-line/bee.svg"}


def test_every_model_has_its_table():
    manual = "".join(page.read_text(encoding="utf-8") for page in REFERENCE.parent.glob("*.md"))
    assert {match[2] for match in TABLE.finditer(manual)} >= set(MODELS | GUIDE_MODELS)


def test_the_filters_are_those_in_the_table():
    table = re.search(r"\| filter \| example \| gives \|\n(.*?)\n\n", TEXT, re.DOTALL)[1]
    first_cells = "".join(row.split("|")[1] for row in table.splitlines())
    assert set(re.findall(r"`(\w+)[^`]*`", first_cells)) == set(FILTERS)


@pytest.mark.slow
@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example.split()[0])
def test_an_example_has_no_mistakes(example, tmp_path):
    for name, suffix in re.findall(r"([\w/-]+\.(ttf|svg))", example):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(STAND_INS[suffix], tmp_path / name)
    result = run("check", write(tmp_path / "example.yaml", example))
    assert result.status == 0, result.err
