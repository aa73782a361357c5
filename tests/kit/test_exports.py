"""Images for print services, and what all image exports have in common."""

import csv
import errno
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

import boardgen
from boardgen.press.images import image_files
from tests.support import build, refusal, write

DECK = """
components:
  cards:
    size: %s
    each: [{name: Ox, qty: 3}, {name: Elk, qty: 1}]
    front: {fill: red, radius: 4, color: white, column: [{size: 10, fill: lime}, "{name}"]}
    back: {fill: blue, radius: 4}
"""
RED, LIME, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)


def manifest(folder):
    with (folder / "manifest.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def pixels(path):
    with Image.open(path) as image:
        assert image.mode == "RGB"
        return np.array(image)


def exported(folder, layout, service="gamecrafter", *flags):
    result = build(folder, layout, "--service", service, *flags)
    assert result.status == 0, result.err
    return folder / "out" / "game" / service, result.err


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.parametrize(
    ("service", "size", "wanted", "bleed"),
    [
        ("gamecrafter", "poker", (825, 1125), 37.5),
        ("gamecrafter", "bridge", (750, 1125), 37.5),
        ("gamecrafter", "mini", (600, 825), 37.5),
        ("gamecrafter", "tarot", (900, 1500), 37.5),
        ("gamecrafter", "square", (1125, 1125), 37.5),
        ("gamecrafter", "[63mm, 88mm]", (825, 1125), 40.5),
        ("mpc", "poker", (822, 1122), 36),
    ],
)
def test_a_card_has_the_services_size_with_bleed_to_square_corners(
    tmp_path, service, size, wanted, bleed
):
    folder, warnings = exported(tmp_path, DECK % size, service)
    front = pixels(folder / "cards-1-ox-front.png")
    assert front.shape[1::-1] == wanted
    for edge in (front[0], front[-1], front[:, 0], front[:, -1]):
        assert (edge == RED).all()
    columns = np.flatnonzero((front == LIME).all(axis=2).any(axis=0))
    assert (columns[0], len(columns)) == pytest.approx((bleed + 35.4, 118), abs=1.6)
    assert warnings == ""


def test_a_shared_back_is_written_once(tmp_path):
    folder, _ = exported(tmp_path, DECK % "poker")
    assert [list(row.values()) for row in manifest(folder)] == [
        ["cards", "Ox", "cards-1-ox-front.png", "cards_shared-back.png", "3", "63.5x88.9mm"],
        ["cards", "Elk", "cards-2-elk-front.png", "cards_shared-back.png", "1", "63.5x88.9mm"],
    ]
    assert (pixels(folder / "cards_shared-back.png") == BLUE).all()
    assert len(list(folder.glob("*.png"))) == 3
    exported(tmp_path, (DECK % "poker").replace("{fill: blue, radius: 4}", '"{name}"'))
    backs = sorted(path.name for path in folder.glob("*-back.png"))
    assert backs == [row["back"] for row in manifest(folder)]
    assert len(backs) == 2


def test_a_card_on_its_side_is_turned_so_that_both_tops_share_an_edge(tmp_path):
    face = "{padding: 0, column: [{height: 9, fill: lime}]}"
    layout = f"components: {{a: {{size: poker-landscape, front: {face}, back: {face}}}}}"
    folder, _ = exported(tmp_path, layout)
    front, back = (pixels(folder / f"a-{side}.png") for side in ("front", "back"))
    assert front.shape[:2] == (1125, 825)
    assert tuple(front[500, -50]) == tuple(back[500, 50]) == LIME


def test_what_the_service_lacks_is_skipped_with_a_warning(tmp_path):
    others = """
  tall: {size: euro, each: 9, front: A}
  coins: {size: square, front: {shape: circle, fill: red}}
  box: {tuck_box: cards, front: Box}
"""
    folder, warnings = exported(tmp_path, DECK % "poker" + others)
    assert warnings.count("game.yaml:8:9: warning: tall is skipped: 59 × 92 mm") == 1
    assert "the nearest is bridge" in warnings
    assert "coins is skipped: it is a circle" in warnings
    assert "box is skipped: it is a tuck box" in warnings
    assert {row["component"] for row in manifest(folder)} == {"cards"}


def test_text_near_the_cut_is_a_warning_for_a_service_only(tmp_path):
    layout = "components: {a: {size: poker, front: {padding: 1.5, column: [Too close]}}}"
    assert "the text 'Too close' is outside the safe zone" in exported(tmp_path, layout)[1]
    assert build(tmp_path, layout).err == ""


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--service", "mcp"], "--service: choose from: gamecrafter, mpc"),
        (["--service", "mpc", "--dpi", "600"], "--dpi: a print service sets its own"),
        (["--service", "mpc", "--transparent"], "--transparent"),
        (["--format", "tts", "--bleed", "3"], "--bleed"),
        (["--base-url", "https://example.com"], "add --format tts"),
        (["--format", "tts", "--base-url", "example.com"], "the address of a folder"),
    ],
)
def test_a_flag_that_would_do_nothing_is_refused(tmp_path, flags, words):
    assert words in refusal(tmp_path, DECK % "poker", *flags)


def test_one_build_makes_several_kinds_of_output(tmp_path):
    layout = write(tmp_path / "game.yaml", DECK % "poker")
    options = {"format": ["pdf", "svg"], "service": ["mpc", "gamecrafter"], "bleed": 1}
    files = boardgen.build(layout, tmp_path / "out", **options)
    assert {file.parent.name for file in files} == {"game", "svg", "mpc", "gamecrafter"}
    assert {file.suffix for file in files} == {".pdf", ".svg", ".png"}


@pytest.mark.parametrize("kind", ["png", "svg", "tts"])
def test_no_cell_of_a_manifest_can_become_a_formula(tmp_path, kind):
    names = ["=1+1", "+A1", "-2", "@SUM(A1)", "\\t=1", 'Bär, \\"the\\" 2nd']
    rows = ", ".join(f'{{name: "{name}"}}' for name in names)
    layout = f"components: {{'=a': {{size: 20, each: [{rows}], front: x}}}}"
    assert build(tmp_path, layout, "--format", kind).status == 0
    rows = manifest(folder := tmp_path / "out" / "game" / kind)
    assert list(rows[0]) == ["component", "name", "front", "back", "quantity", "size"]
    assert [row["name"].lstrip("' ") for row in rows[::5]] == ["=1+1", 'Bär, "the" 2nd']
    assert not any(cell.strip()[:1] in tuple("=+-@") for row in rows for cell in row.values())
    assert all((folder / row["front"]).is_file() for row in rows)


def test_only_keeps_the_manifest_of_the_other_components(tmp_path):
    layout = "components: {a: {size: 20, front: A}, b: {size: 20, copies: %d, front: B}}"
    build(tmp_path, layout % 2, "--format", "svg")
    build(tmp_path, layout % 5, "--format", "svg", "--only", "b")
    rows = manifest(tmp_path / "out" / "game" / "svg")
    assert [(row["component"], row["quantity"]) for row in rows] == [("a", "1"), ("b", "5")]


@pytest.mark.slow
@pytest.mark.parametrize("flags", [("--format", "tts"), ("--service", "mpc")])
def test_a_failed_export_leaves_the_earlier_one_whole(tmp_path, monkeypatch, flags):
    layout = "components: {a: {size: mini-euro, front: %s}, b: {size: poker, each: 13, front: %s}}"
    build(tmp_path, layout % ("A", "A"), *flags)
    before = contents(folder := tmp_path / "out" / "game" / flags[1])
    write_images, tasks = image_files.write_images, []

    def until_the_disk_is_full(task, is_stopped):
        tasks.append(task)
        if len(tasks) > 1:
            raise OSError(errno.ENOSPC, "full")
        return write_images(task, is_stopped)

    monkeypatch.setattr(image_files, "write_images", until_the_disk_is_full)
    assert "No space left" in refusal(tmp_path, layout % ("B", "B"), *flags, "--workers", "1")
    assert contents(folder) == before


@pytest.mark.slow
def test_workers_that_start_afresh_give_the_same_bytes(tmp_path):
    layout = write(tmp_path / "game.yaml", 'components: {a: {size: 30, each: 13, front: "{item}"}}')
    script = f"""
        import multiprocessing, boardgen
        from boardgen.press.images import image_files
        if __name__ == "__main__":
            multiprocessing.set_start_method("spawn")
            image_files._WORTH_A_WORKER = 1
            boardgen.build({str(layout)!r}, {str(tmp_path / "two")!r}, format="png", workers=2)
    """
    subprocess.run([sys.executable, write(tmp_path / "script.py", script)], check=True)
    boardgen.build(layout, tmp_path / "one", format="png")
    assert contents(tmp_path / "one/game/png") == contents(tmp_path / "two/game/png")
