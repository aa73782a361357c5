"""docs/layouts.md says what the code does."""

import re
import shutil

import pytest

from boardgen.base.bundled import FONTS, LAYOUTS
from boardgen.layout.filters import FILTERS
from tests.starter.regenerate import MODELS, REFERENCE, TABLE
from tests.support import run, write

TEXT = REFERENCE.read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```yaml\n(.*?)```", TEXT, re.DOTALL)
STAND_INS = {"ttf": FONTS / "SourceSans3-Regular.ttf", "svg": LAYOUTS / "examples/bee-line/bee.svg"}


def test_every_model_has_its_table():
    assert {match[2] for match in TABLE.finditer(TEXT)} == set(MODELS)


def test_the_filters_are_those_in_the_table():
    table = re.search(r"\| filter \| gives \|\n(.*?)\n\n", TEXT, re.DOTALL)[1]
    first_cells = "".join(row.split("|")[1] for row in table.splitlines())
    assert set(re.findall(r"`(\w+)[^`]*`", first_cells)) == set(FILTERS)


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example.split()[0])
def test_an_example_has_no_mistakes(example, tmp_path):
    for name, suffix in re.findall(r"([\w/-]+\.(ttf|svg))", example):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(STAND_INS[suffix], tmp_path / name)
    if example.startswith(("row:", "column:", "stack:")):
        element = example.replace("\n", "\n      ")
        example = (
            f"extends: pole-race\ncomponents:\n  a:\n    size: page\n    front:\n      {element}"
        )
    result = run("check", write(tmp_path / "example.yaml", example))
    assert result.status == 0, result.err
