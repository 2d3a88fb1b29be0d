"""The icon, the font and the example studies."""

from pathlib import Path

FOLDER = Path(__file__).parent
