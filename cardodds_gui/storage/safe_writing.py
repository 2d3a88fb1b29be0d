"""Reading and writing the user's files, so that a failure loses nothing and says why."""

import contextlib
import errno
import os
import secrets
import shutil
import stat
from pathlib import Path

from cardodds_gui.odds.limits import InputError

_CAUSES = {
    errno.ENOSPC: "the disk is full",
    errno.EDQUOT: "the disk is full",
    errno.EACCES: "you do not have permission",
    errno.EPERM: "you do not have permission",
    errno.EROFS: "the folder is read-only",
    errno.EISDIR: "it is a folder",
}


def refusal(verb: str, path: Path, error: OSError) -> InputError:
    missing = "there is no such file" if verb == "open" else "its folder does not exist"
    causes = _CAUSES | {errno.ENOENT: missing}
    cause = causes.get(error.errno or 0) or (error.strerror or str(error)).lower()
    return InputError(f"Could not {verb} “{path.name}”: {cause}.")


def write_whole(path: Path, data: bytes) -> None:
    """The file ends up either as it was, or with all of the data."""
    target = Path(os.path.realpath(path))
    draft = target.parent / f".cardodds-{secrets.token_hex(4)}.tmp"
    try:
        if target.exists() and not target.is_file():
            raise InputError(f"Could not save “{path.name}”: it is not an ordinary file.")
        if target.exists() and not target.stat().st_mode & stat.S_IWUSR:
            raise InputError(f"Could not save “{path.name}”: it is read-only.")
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise refusal("save", path, error) from None
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()
