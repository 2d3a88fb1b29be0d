"""The `cardodds` command's way in and out: whatever stops it gets one line."""

import gc
import os
import signal
import sys
from collections.abc import Sequence
from typing import NoReturn

_BAD_INPUT, _INTERRUPTED = 2, 130


def _interrupt(*_: object) -> NoReturn:
    """Leaves at once, since Qt would swallow an exception raised in one of its callbacks."""
    print("cardodds: Interrupted.", file=sys.stderr, flush=True)
    os._exit(_INTERRUPTED)


def collect_seldom() -> None:
    """Loading makes many objects and little garbage, so looking for it is a tenth of start-up."""
    gc.set_threshold(200_000)


def _run(arguments: list[str]) -> int:
    from cardodds_gui import commands  # here, so that Ctrl+C is caught while it loads
    from cardodds_gui.odds import InputError

    try:
        return commands.run(arguments)
    except InputError as error:
        print("cardodds:", *str(error).split(), file=sys.stderr)
    except MemoryError:
        print("cardodds: There is not enough memory for that.", file=sys.stderr)
    return _BAD_INPUT


def main(arguments: Sequence[str] | None = None) -> int:
    if arguments is None:  # else another program is calling, and the process is its own
        signal.signal(signal.SIGINT, _interrupt)
        collect_seldom()
    return _run(sys.argv[1:] if arguments is None else list(arguments))
