"""Recent answers, so that going back to one is instant."""

from collections import OrderedDict

from cardodds_gui.questions.question import Question
from cardodds_gui.report import Report, Table


def _rows(report: Report) -> int:
    return sum(len(block.rows) for block in report.blocks if isinstance(block, Table))


class ReportCache:
    """Drops the least recently used Report when there are too many, or too many table rows."""

    def __init__(self, most_reports: int = 64, most_rows: int = 500_000) -> None:
        self._reports: OrderedDict[Question, Report] = OrderedDict()
        self._most_reports = most_reports
        self._most_rows = most_rows

    def get(self, question: Question) -> Report | None:
        if question in self._reports:
            self._reports.move_to_end(question)
        return self._reports.get(question)

    def put(self, question: Question, report: Report) -> None:
        self._reports[question] = report
        while (
            len(self._reports) > self._most_reports
            or sum(map(_rows, self._reports.values())) > self._most_rows
        ):
            self._reports.popitem(last=False)
