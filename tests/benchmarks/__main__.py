"""`./dev bench [PART...]` prints speed and memory, for every part or for those named."""

import subprocess
import sys

from tests.xvfb import virtual_display

PARTS = (
    "calculations",
    "suits",
    "deals",
    "deal_view",
    "combining",
    "questions",
    "boards",
    "blackjack",
    "counting",
    "window",
)

if unknown := set(sys.argv[1:]) - set(PARTS):
    sys.exit(f"There is no benchmark called {unknown.pop()}. Choose from {', '.join(PARTS)}.")
with virtual_display() as environment:
    for part in sys.argv[1:] or PARTS:
        subprocess.run(
            [sys.executable, "-m", f"tests.benchmarks.{part}"], env=environment, check=True
        )
