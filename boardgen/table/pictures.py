"""The pictures that a table is handed. It draws nothing, and only passes their addresses on."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from boardgen.base.problems import Problem
from boardgen.layout.model.screen import ScreenSection
from boardgen.layout.yaml.tree import Scalar


class ValuePicture(NamedTuple):
    """The piece that stands for a value, such as a card for its name."""

    path: str
    words: str = ""
    """What to call the value, if its piece has a title of its own."""
    is_wide: bool = False


class BoardSpot(NamedTuple):
    """A place on a board where a pen would mark something: one key of an element's `shows`."""

    kind: str
    expression: Scalar
    tick_box: int | None
    """Which of a set of tick boxes this is."""
    box: Sequence[float]
    """The centre's x and y, the width and the height, in millimetres."""


class BoardPicture(NamedTuple):
    """A face of a piece that has spots to mark."""

    component: str
    title: str
    """That of the component."""
    name: str
    """That of this face, for a screen reader."""
    is_back: bool
    is_page: bool
    path: str
    size: tuple[float, float]
    spots: Sequence[BoardSpot]


class Pictures(Protocol):
    """A layout's pieces, as they look under one set of rules and for one number of players."""

    section: ScreenSection | None
    """The layout's `screen`, which has the page's words and names the icons."""
    problems: list[Problem]
    """Why some pieces are missing. It may grow as more of them are asked for."""

    def boards(self) -> Sequence[BoardPicture]: ...

    def picture_of(self, *names: str) -> ValuePicture | None:
        """The front of the piece that has the first of these names."""

    def has(self, name: str) -> bool:
        """Whether a piece has this name."""

    def color(self, name: str) -> str | None:
        """The colour of this name in the theme, or else in CSS, as `#rrggbb`."""

    def icon(self, name: Scalar) -> str | None:
        """The address of a picture that is named under `art`."""
