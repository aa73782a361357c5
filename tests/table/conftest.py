import pytest

from tests.support import write
from tests.table.games import PIG


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def pig(folder):
    return write(folder / "pig.yaml", PIG)
