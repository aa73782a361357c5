"""Which files a layout may use."""

import pytest

from tests.support import build, built_pdf, refusal, write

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


def test_a_base_elsewhere_is_announced_and_keeps_its_own_files(inbox):
    write(inbox.parent / "private" / "base.yaml", DECK % "list.csv")
    result = build(inbox, "extends: ../private/base.yaml")
    assert result.status == 0
    assert "warning: this builds on" in result.err


def test_a_url_is_refused(inbox):
    assert "fetches nothing" in refusal(inbox, DECK % "https://example.invalid/list.csv")


def test_a_path_typed_on_windows_is_found(inbox):
    write(inbox / "data" / "list.csv", "name\nOak")
    assert "Oak" in built_pdf(inbox, DECK % "data\\\\list.csv").text
