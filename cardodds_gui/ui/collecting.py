"""Keeps Python's full garbage collections for when nobody is waiting.

One walks every object while it holds the GIL, which takes over a second once a hard search has
filled the caches, and it finds almost nothing. The quick collections of young objects go on.
"""

import gc

from PySide6.QtCore import QTimer

from cardodds_gui.ui.workspace import Workspace

_IDLE_MS = 60_000
_YOUNG_OBJECTS, _YOUNG_COLLECTIONS, _NEVER = 2000, 10, 2**30


def collect_only_when_idle(workspace: Workspace) -> None:
    gc.freeze()  # all that was imported is there to stay
    gc.set_threshold(_YOUNG_OBJECTS, _YOUNG_COLLECTIONS, _NEVER)
    idle = QTimer(workspace, singleShot=True, interval=_IDLE_MS)
    idle.timeout.connect(lambda: idle.start() if workspace.busy else gc.collect())
    workspace.changed.connect(idle.start)
