import pytest
from PySide6.QtCore import QLocale

from cardodds_gui.cli import main
from cardodds_gui.ui.application import prepare


@pytest.fixture
def export(qapp, tmp_path):
    """Runs `cardodds export`, and returns the file."""
    prepare(qapp)
    QLocale.setDefault(QLocale("en_GB"))

    def run(study, ending, *flags):
        path = tmp_path / f"out.{ending}"
        assert main(["export", str(study), "--to", str(path), *flags]) == 0
        return path

    return run
