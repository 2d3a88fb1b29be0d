import pytest
from PySide6.QtCore import QLocale

from cardodds_gui.ui.application import prepare
from tests.ui.player import Player


@pytest.fixture
def player(qapp, qtbot, tmp_path):
    prepare(qapp)
    QLocale.setDefault(QLocale("en_GB"))
    player = Player(qtbot, tmp_path)
    player.window.resize(1280, 800)
    player.click("View: Splits")
    yield player
    player.close()
