"""How a page's height is shared among its blocks. Either the page scrolls, or one table does."""

from dataclasses import dataclass

from cardodds_gui.drawing.arrangement import Slot
from cardodds_gui.ui.answer.block import BlockView
from cardodds_gui.ui.answer.chart_view import ChartView
from cardodds_gui.ui.answer.table_view import TableView, TitledView

GAP = 18
_SHORTEST_SCROLLING_TABLE = 250
_A_FEW_ROWS = 100
_TALLEST_BARS = 10_000  # beside a table that may be millions of pixels long
_SHORTEST_PLOT = 190  # only for the sake of showing it whole


@dataclass
class Band:
    """One block across the page, or two side by side."""

    views: list[BlockView]
    slots: list[Slot]
    height: int
    top: int = 0
    plot_height: int | None = None  # if it is less than the table's beside it
    scrolls: bool = False  # its table does, in place of the page

    @property
    def table(self) -> TableView | None:
        return next((view for view in self.views if isinstance(view, TableView)), None)

    @property
    def chart(self) -> ChartView | None:
        return next((view for view in self.views if isinstance(view, ChartView)), None)

    @property
    def plot(self) -> ChartView | None:
        """A chart that can take any height."""
        return self.chart if self.chart and not self.chart.has_rows else None

    @property
    def lines_up(self) -> bool:
        """Whether it has a bar beside each row of a table."""
        chart, table = self.chart, self.table
        return bool(chart and table and chart.has_rows and chart.chart.table is table.table)

    def height_of(self, view: BlockView) -> int:
        if view is self.chart and self.lines_up:
            return min(self.height, _TALLEST_BARS)
        return (view is self.plot and self.plot_height) or self.height


def spare_room(bands: list[Band], room: int) -> int:
    return room - sum(band.height for band in bands) - GAP * (len(bands) - 1)


def share_height(bands: list[Band], room: int) -> None:
    """Sets each band's height and top."""
    last, spare = bands[-1], spare_room(bands, room)
    if spare >= 0:
        _stretch(bands, room)
    elif last.table and not last.lines_up and last.height + spare >= _SHORTEST_SCROLLING_TABLE:
        _scroll_the_last_table(bands, spare)
    top = 0
    for above, band in zip([None, *bands], bands, strict=False):
        if band.plot:
            _keep_plot_in_sight(band, band.plot, room - top)
        if titled := next((view for view in band.views if isinstance(view, TitledView)), None):
            drop = titled.drop_to_hide_bare_header(room + GAP // 2 - top)
            top += drop
            if above and above.plot:  # which fills the gap
                above.height += drop
        band.top = top
        top += band.height + GAP


def _stretch(bands: list[Band], room: int) -> None:
    for band in bands:
        most = max(
            view.most_height(int(slot.width))
            for view, slot in zip(band.views, band.slots, strict=True)
        )
        band.height += max(min(most - band.height, spare_room(bands, room)), 0)


def _scroll_the_last_table(bands: list[Band], spare: int) -> None:
    last = bands[-1]
    last.height += spare
    last.scrolls = True
    if len(bands) > 1 and bands[-2].plot and spare < -_A_FEW_ROWS:
        # It scrolls anyway, so the chart above can have an equal share.
        lent = min(last.height - bands[-2].height, last.height - _SHORTEST_SCROLLING_TABLE) // 2
        bands[-2].height += max(lent, 0)
        last.height -= max(lent, 0)


def _keep_plot_in_sight(band: Band, plot: ChartView, left: int) -> None:
    """One that would be cut by the foot of the page ends there instead, if it can."""
    height = min(band.height, plot.most_height(0))
    if left > _SHORTEST_PLOT / 2:
        height = min(height, max(left, _SHORTEST_PLOT))
    if len(band.views) == 1:
        band.height = height
    else:
        band.plot_height = height
