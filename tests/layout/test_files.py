"""Which files a layout may use."""

from pathlib import Path

import pytest

import boardgen
from tests.support import built_pdf, refusal, write

DECK = 'components: {a: {size: 60, each: "%s", front: "{name}"}}'


@pytest.fixture
def inbox(tmp_path):
    write(tmp_path / "private" / "list.csv", "name\nSecret")
    (tmp_path / "inbox").mkdir()
    return tmp_path / "inbox"


def test_files_outside_the_folder_need_permission(inbox):
    private = inbox.parent / "private"
    for name in ("../private/list.csv", (private / "list.csv").as_posix()):
        assert "outside the layout's folder" in refusal(inbox, DECK % name)
        assert "Secret" in built_pdf(inbox, DECK % name, "--allow", private).text


def test_a_link_does_not_lead_out(inbox):
    (inbox / "list.csv").symlink_to(inbox.parent / "private" / "list.csv")
    assert "outside the layout's folder" in refusal(inbox, DECK % "list.csv")


@pytest.mark.parametrize(
    "layout",
    [
        "components: {a: {size: 60, front: {image: ../private/a.png}}}",
        "theme: {fonts: {body: ../private/a.ttf}}\ncomponents: {a: {size: 60, front: a}}",
        'components: {a: {size: 60, each: [../private/a.svg], front: {icon: "{item}"}}}',
        "extends: ../private/list.csv",
    ],
)
def test_art_fonts_and_bases_are_held_to_the_folder(inbox, layout):
    assert "outside the layout's folder" in refusal(inbox, layout)


def test_a_base_elsewhere_needs_permission_and_keeps_its_own_files(inbox):
    private = inbox.parent / "private"
    write(private / "base.yaml", DECK % "list.csv")
    assert f"--allow {private}" in refusal(inbox, "extends: ../private/base.yaml")
    assert "Secret" in built_pdf(inbox, "extends: ../private/base.yaml", "--allow", private).text


@pytest.mark.parametrize(
    "layout",
    [
        "extends: ../private/secret",
        "include: ../private/secret.yaml",
        "extends: ../private/secrat.yaml",
        "extends: linked",
        "include: door/secret.yaml",
        "extends: ../inbox",
        "extends: .",
        "components: {a: {size: 60, front: {image: ../inbox}}}",
        "components: {a: {size: a5, document: door/secret.yaml}}",
        "components: {a: {size: 60, front: {image: art.svg}}}",
    ],
)
def test_an_error_neither_quotes_nor_lists_what_is_outside(inbox, layout):
    secret = write(inbox.parent / "private" / "secret.yaml", "hidden: [words")
    write(inbox.parent / "inbox.yaml", "hidden: [words")
    write(inbox.parent / "inbox.hidden", "")
    (inbox / "linked.yaml").symlink_to(secret)
    (inbox / "door").symlink_to(secret.parent)
    style = '<style>@import "../private/secret.yaml";</style>'
    write(inbox / "art.svg", f'<svg xmlns="http://www.w3.org/2000/svg">{style}</svg>')
    message = refusal(inbox, layout)
    assert "hidden" not in message
    assert "did you mean secret" not in message


def test_a_hint_names_no_layout_beside_the_folder(inbox):
    write(inbox.parent / "hidden.yaml", "title: Mine")
    assert "hidden" not in refusal(inbox, "extends: ../inbox")


def test_a_layout_that_is_itself_a_link_does_not_lead_out(inbox):
    base = write(
        inbox.parent / "private" / "base.yaml", 'components: {a: {size: 60, front: "Oak"}}'
    )
    (link := inbox / "link.yaml").symlink_to(base)
    assert "outside the layout's folder" in refusal(inbox, link)
    assert "Oak" in built_pdf(inbox, link, "--allow", base.parent).text


def test_a_url_is_refused(inbox):
    assert "fetches nothing" in refusal(inbox, DECK % "https://example.invalid/list.csv")


def test_a_path_typed_on_windows_is_found(inbox):
    write(inbox / "data" / "list.csv", "name\nOak")
    assert "Oak" in built_pdf(inbox, DECK % "data\\\\list.csv").text


@pytest.mark.parametrize("as_given", [str, Path])
def test_a_program_that_allows_one_folder_allows_only_that(inbox, as_given):
    base = write(inbox.parent / "private" / "base.yaml", "extends: pig")
    layout = write(inbox / "game.yaml", f"extends: {base.as_posix()}")
    log = write(inbox / "game.log", "game: pig\nplayers: Ann, Bob")
    for use in (
        lambda allow: boardgen.load(layout, allow=allow),
        lambda allow: boardgen.build(layout, inbox / "out", paper="a4", allow=allow),
        lambda allow: boardgen.simulate(layout, games=2, bots="random", workers=1, allow=allow),
        lambda allow: list(boardgen.validate(log, layout=layout, allow=allow)),
    ):
        with pytest.raises(boardgen.InputError, match="outside the layout's folder"):
            use(as_given(inbox.parent / "art"))
        assert use(as_given(base.parent))
