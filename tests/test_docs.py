"""What the README and the manual show is true. The tutorial and the logs have their own tests."""

import re
import shlex
import shutil

import pytest

from tests.manual import BLOCK, run_commands, samples
from tests.support import ROOT, run, write

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
SAMPLES = [sample for page in PAGES for sample in samples(page)]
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


@pytest.mark.slow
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
            arguments += ["--bots", "keen"] * (command in PLAYS_GAMES and "my-game" in line)
            if command in ("preview", "play"):  # They run until they are stopped.
                command, arguments = "check", arguments[:1]
            result = run(command, *arguments)
            assert (result.status, result.err) == (0, ""), line


@pytest.mark.slow
@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample.name)
def test_a_pictured_example_builds_with_no_warning(sample, tmp_path):
    sample.build(tmp_path)
    assert any(path.suffix in (".png", ".pdf") for path in tmp_path.rglob("*"))


@pytest.mark.slow
@pytest.mark.parametrize("game", ["polar-rollers", "pole-race"])
def test_the_variants_on_a_games_page_have_no_mistakes(game, tmp_path):
    variants = [block for _, kind, block in blocks(ROOT / "docs" / f"{game}.md") if kind == "yaml"]
    assert variants
    for variant in variants:
        result = run("check", write(tmp_path / "variant.yaml", variant))
        assert (result.status, result.err) == (0, ""), variant


def test_each_picture_is_shown_and_each_sample_has_its_own():
    manual = "".join(page.read_text(encoding="utf-8") for page in PAGES)
    docs = ROOT / "docs"
    for picture in docs.rglob("*.png"):
        assert f"{picture.relative_to(docs).as_posix()})" in manual
    assert len({sample.name for sample in SAMPLES}) == len(SAMPLES)


def test_the_readme_links_to_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"](docs/{page.name})" not in readme] == []


@pytest.mark.slow
def test_the_readme_shows_what_the_referee_prints(clone):
    (block,) = (block for _, kind, block in blocks(PAGES[0]) if kind == "console")
    assert "[pole-sequence]" in block
    run_commands(block)


@pytest.mark.slow
def test_the_api_example_runs(clone):
    (code,) = (block for _, kind, block in blocks(ROOT / "docs" / "api.md") if kind == "python")
    exec(code, {})
    assert (clone / "output" / "polar-rollers" / "polar-rollers-a4.pdf").exists()


def test_the_architecture_names_only_files_that_exist():
    page = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
    paths = [
        f"/{path.relative_to(ROOT).as_posix()}{'/' * path.is_dir()}"
        for top in ("boardgen", "tests", "docs")
        for path in (ROOT / top).rglob("*")
    ]
    named = re.findall(r"`([\w/]+(?:\.py|/))`", page)
    assert len(named) > 50
    missing = [name for name in named if not any(f"/{name}" in path for path in paths)]
    assert missing == []
