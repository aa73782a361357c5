from tests.table.conftest import folder, pig

__all__ = ["folder", "pig"]
