"""What the README and the manual show is true. The tutorial and the logs have their own tests."""

import re
import shlex
import shutil

import pytest

from tests.manual import BLOCK, run_commands
from tests.support import ROOT, run, write

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
PLAYS_GAMES = ("simulate", "compare", "stats", "tune")


@pytest.fixture
def clone(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "layouts", tmp_path / "layouts")
    monkeypatch.chdir(tmp_path)
    return tmp_path


def blocks(page):
    return BLOCK.findall(page.read_text(encoding="utf-8"))


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@each_page
def test_every_link_leads_somewhere(page):
    prose = re.sub(r"(?s:```.*?```)|`[^`\n]*`", "", page.read_text(encoding="utf-8"))
    for file, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / file if file else page
        assert target.exists(), file
        assert not anchor or anchor in anchors(target), anchor


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if "```sh\nboardgen" in page.read_text(encoding="utf-8")],
    ids=lambda page: page.name,
)
def test_every_command_runs(page, clone):
    for name, kind, block in blocks(page):
        if name:
            write(clone / name, block)
        for line in re.findall("^boardgen (.*)", block if kind == "sh" else "", re.MULTILINE):
            command, *arguments = shlex.split(line, comments=True)
            arguments += ["--games", "20"] * (command in PLAYS_GAMES)
            if command in ("preview", "play"):  # They run until they are stopped.
                command, arguments = "check", arguments[:1]
            result = run(command, *arguments)
            assert (result.status, result.err) == (0, ""), line


def test_the_readme_shows_what_the_referee_prints(clone):
    (block,) = (block for _, kind, block in blocks(PAGES[0]) if kind == "console")
    assert "[pole-sequence]" in block
    run_commands(block)


def test_the_api_example_runs(clone):
    (code,) = (block for _, kind, block in blocks(ROOT / "docs" / "api.md") if kind == "python")
    exec(code, {})
    assert (clone / "output" / "polar-rollers" / "polar-rollers-a4.pdf").exists()
