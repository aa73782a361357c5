"""The project stays easy to find one's way in: small folders and files, and names used once."""

import ast
from collections import Counter

import pytest

from tests.support import ROOT

SOURCES = sorted((ROOT / "boardgen").rglob("*.py"))


def lines_in(path):
    return len(path.read_text(encoding="utf-8").splitlines())


def test_no_folder_of_code_has_more_than_20_files():
    files = Counter(
        path.parent.relative_to(ROOT)
        for top in ("boardgen", "tests", "benchmarks")
        for path in (ROOT / top).rglob("*.*")
        if path.is_file() and path.suffix != ".pyc"
    )
    assert {folder: count for folder, count in files.items() if count > 20} == {}


def test_no_layout_file_is_over_400_lines():
    assert [path for path in (ROOT / "layouts").rglob("*.yaml") if lines_in(path) > 400] == []


def test_the_helpers_and_their_interfaces_are_under_2500_lines():
    folders = (ROOT / "boardgen" / name for name in ("helpers", "interfaces"))
    assert sum(lines_in(path) for folder in folders for path in folder.rglob("*.py")) < 2500


@pytest.mark.slow
def test_no_two_classes_share_a_name():
    names = Counter(
        node.name
        for path in SOURCES
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.ClassDef)
    )
    assert [name for name, count in names.items() if count > 1] == []
