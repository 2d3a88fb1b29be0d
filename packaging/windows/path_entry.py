"""Run by the installer as `add` or `remove`, to put the `cardodds` command on the user's PATH.

NSIS would cut a long PATH short, so it is not trusted with this.
"""

import sys
import winreg
from pathlib import Path

folder = str(Path(sys.executable).with_name("bin"))
with winreg.CreateKey(winreg.HKEY_CURRENT_USER, "Environment") as key:
    try:
        path, kind = winreg.QueryValueEx(key, "Path")
    except FileNotFoundError:
        path, kind = "", winreg.REG_EXPAND_SZ
    entries = [entry for entry in path.split(";") if entry and entry.lower() != folder.lower()]
    winreg.SetValueEx(key, "Path", 0, kind, ";".join(entries + [folder] * (sys.argv[1] == "add")))
