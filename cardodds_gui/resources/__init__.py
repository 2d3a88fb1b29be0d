"""The icon, the font, the example studies and the guide."""

from pathlib import Path

FOLDER = Path(__file__).parent


def docs_folder() -> Path:
    """A build copies the project's docs/ in here. A checkout reads them where they are."""
    built = FOLDER / "docs"
    return built if built.is_dir() else FOLDER.parents[1] / "docs"
