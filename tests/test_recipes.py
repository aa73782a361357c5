"""Every game in the manual's pages on rules can be played, and every log there is right."""

import json
from contextlib import chdir

import pytest

from boardgen.design import load_design
from tests.manual import files_of, text_of
from tests.support import run, write

CHAPTERS = ("play.md order.md recipes.md", "cards.md", "effects.md", "maps.md")
"""The pages of one chapter share their files."""


def each(suffix):
    names = ((pages, name) for pages in CHAPTERS for name in files_of(*pages.split()))
    cases = [(pages, name) for pages, name in names if name.endswith(suffix) and "slip" not in name]
    return pytest.mark.parametrize(("chapter", "file"), cases, indirect=["chapter"])


@pytest.fixture
def chapter(request, tmp_path):
    for name, text in files_of(*request.param.split()).items():
        write(tmp_path / name, text)
    with chdir(tmp_path):
        yield


def verdicts(log):
    result = run("validate", "--json", log)
    assert result.status == 0, result.out + result.err
    return [json.loads(line)["verdict"] for line in result.out.splitlines()]


@pytest.mark.parametrize("pages", CHAPTERS)
def test_every_layout_has_a_name(pages):
    layouts = [name for name in files_of(*pages.split()) if name.endswith(".yaml")]
    assert text_of(*pages.split()).count("```yaml") == len(layouts)


@pytest.mark.slow
@each(".yaml")
def test_bots_play_each_game_and_the_referee_verifies_their_logs(chapter, file):
    design = load_design(file)
    assert design.warnings == ()
    flags = ("--players", min(3, design.play.seats[-1]), "--games", 3, "--workers", 1)
    result = run("simulate", file, *flags, "--bots", "random", "--logs", "bots.log")
    assert result.status == 0, result.err
    assert verdicts("bots.log") == ["verified"] * 3


@each(".log")
def test_each_log_is_verified(chapter, file):
    assert verdicts(file) == ["verified"]
