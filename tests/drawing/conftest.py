from functools import partial

import pytest

from cardodds_gui.ui.application import prepare
from tests.drawing.seeing import in_a_figure, on_screen


@pytest.fixture(autouse=True)
def application(qapp):
    prepare(qapp)


@pytest.fixture(params=[on_screen, in_a_figure])
def see(request, tmp_path):
    """Gives the Picture of some blocks. A test that uses it runs for the screen and for export."""
    return partial(request.param, tmp_path)
