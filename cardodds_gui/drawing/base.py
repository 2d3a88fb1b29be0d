"""What the screen and a figure need to know of anything that is drawn."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from enum import Enum, auto
from typing import ClassVar, Generic, TypeVar

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from cardodds_gui.drawing.look import SMALL, Look

AnyBlock = TypeVar("AnyBlock", covariant=True)


class Drawing(ABC):
    """Knows its height at any width, and paints itself from the top of a box."""

    @abstractmethod
    def height(self, width: float) -> float: ...

    @abstractmethod
    def paint(self, painter: QPainter, box: QRectF) -> None: ...

    def paint_in_steps(self, painter: QPainter, box: QRectF) -> Iterator[None]:
        self.paint(painter, box)
        yield

    def split(self, width: float, room: float) -> "tuple[Drawing | None, Drawing | None]":
        """What goes in the room left on a page, and what is left for the next."""
        return (self, None) if self.height(width) <= room else (None, self)

    @property
    def row_count(self) -> int:
        """How many rows it has that a picture may leave out."""
        return 0

    @property
    def runs_on(self) -> bool:
        """Whether it is too long to keep to one page, though a picture may leave none of it out."""
        return False

    def beside(self, other: "Drawing", its_width: float) -> "Drawing":
        """As it is when it shares the width of a figure."""
        return self

    def cut_to(self, rows: int) -> "Drawing":
        return self


class LongDrawing(Drawing):
    """Takes long enough to paint that the window needs a turn on the way."""

    @abstractmethod
    def paint_in_steps(self, painter: QPainter, box: QRectF) -> Iterator[None]: ...

    def paint(self, painter: QPainter, box: QRectF) -> None:
        for _ in self.paint_in_steps(painter, box):
            pass


class Role(Enum):
    """How a block shares the width of the page with its neighbour."""

    ALONE = auto()
    INSET = auto()  # keeps to its own width, with the next block on its right
    PICTURE = auto()  # takes what a table beside it leaves
    TABLE = auto()


class BlockDrawing(Drawing, Generic[AnyBlock]):
    """A new kind of block needs only `height`, `paint` and `description`."""

    role: ClassVar[Role] = Role.ALONE
    stretches: ClassVar[bool] = False  # to fill any height from its `least_height` up
    has_own_pages: ClassVar[bool] = False  # it is never shrunk to fit one sheet

    def __init__(self, block: AnyBlock, look: Look) -> None:
        self.block, self.look = block, look

    @property
    @abstractmethod
    def description(self) -> str:
        """In sentences, for a reader who cannot see it."""

    @property
    def plain_text(self) -> str:
        """For a text file, in a fixed-width font."""
        return self.description

    @property
    def on_screen(self) -> bool:
        return True

    @property
    def least_width(self) -> float:
        """A figure shrinks rather than give it less, unless it `stretches`."""
        return 0

    @property
    def good_width(self) -> float:
        """What it would like, where it has to share."""
        return self.least_width

    @property
    def width_alone(self) -> float:
        """What it would like across a figure, even at the cost of smaller type."""
        return self.least_width

    @property
    def smallest_type(self) -> int:
        return SMALL

    def least_height(self, width: float) -> float:
        return self.height(width)

    def measure_rows(self, rows: int) -> Iterator[float]:
        """Makes its widths right for that many rows, and yields the share done as it goes."""
        return iter(())
