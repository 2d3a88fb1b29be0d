"""Builds CardOdds.app inside a .dmg. Runs only on macOS."""

import platform

from common import BUILD, DIST, VERSION, freeze, fresh, icon_png, put, report, run

icons = fresh(BUILD / "cardodds.iconset")
for size in (16, 32, 128, 256, 512):
    put(icons / f"icon_{size}x{size}.png", icon_png(size))
    put(icons / f"icon_{size}x{size}@2x.png", icon_png(2 * size))
run("iconutil", "--convert", "icns", icons)
disk = fresh(BUILD / "dmg")
run("ditto", freeze() / "CardOdds.app", disk / "CardOdds.app")
(disk / "Applications").symlink_to("/Applications")
DIST.mkdir(exist_ok=True)
image = DIST / f"CardOdds-{VERSION}-{platform.machine()}.dmg"
run(
    "hdiutil", "create", "-ov", "-volname", "CardOdds", "-format", "ULFO", "-srcfolder", disk, image
)
report(image)
