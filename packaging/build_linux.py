"""Builds the .deb and the portable .tar.gz, from one PyInstaller folder."""

import gzip
import hashlib
import os
import re
import shutil
from datetime import date
from email.utils import formatdate
from pathlib import Path

from common import (
    BUILD,
    DIST,
    HERE,
    ICON,
    ROOT,
    SUMMARY,
    VERSION,
    debian_package,
    freeze,
    fresh,
    icon_png,
    put,
    report,
    run,
)

# The project has no mailbox, so unless the builder gives one, the address is one that cannot exist.
MAINTAINER = f"The CardOdds authors <{os.environ.get('DEBEMAIL', 'authors@cardodds.invalid')}>"


def libraries_in(bundle: Path) -> list[Path]:
    return [path for path in bundle.rglob("*") if ".so" in path.suffixes and path.is_file()]


def system_needs(bundle: Path) -> tuple[set[str], str]:
    """The Debian packages that the bundle links to, and the oldest glibc that will do."""
    files = [path for path in bundle.rglob("*") if path.is_file()]
    headers = run("objdump", "-p", bundle / "cardodds", *libraries_in(bundle))
    outside = set(re.findall(r"NEEDED +(\S+)", headers)) - {path.name for path in files}
    known = dict(re.findall(r"(?m)^\s(\S+) .*=> (\S+)$", run("/sbin/ldconfig", "-p"))[::-1])
    # Qt's printing plugin is the only user of CUPS, and Qt does without it.
    packages = {debian_package(Path(known[name])) for name in outside - {"libcups.so.2"}}
    return packages, f"2.{max(map(int, re.findall(r'GLIBC_2[.]([0-9]+)', headers)))}"


def tidy(bundle: Path) -> None:
    # A Python built from source carries its debugging symbols, and looks for libraries in the
    # folder that it was built for.
    python = [*bundle.glob("_internal/libpython*"), *bundle.glob("_internal/python*/lib-dynload/*")]
    run("strip", *python)
    run("patchelf", "--remove-rpath", *python)
    for library in libraries_in(bundle):
        library.chmod(0o644)


def checksums(root: Path) -> str:
    files = sorted(path for path in root.rglob("*") if path.is_file() and not path.is_symlink())
    return "".join(
        f"{hashlib.md5(path.read_bytes()).hexdigest()}  {path.relative_to(root)}\n"
        for path in files
    )


def lay_out_package(bundle: Path, root: Path) -> None:
    shutil.copytree(bundle, root / "opt/cardodds", symlinks=True)
    (root / "usr/bin").mkdir(parents=True)
    (root / "usr/bin/cardodds").symlink_to("/opt/cardodds/cardodds")
    share, own = root / "usr/share", HERE / "linux"
    put(share / "applications/cardodds.desktop", (own / "cardodds.desktop").read_bytes())
    put(share / "mime/packages/cardodds.xml", (own / "mime.xml").read_bytes())
    metainfo = (own / "metainfo.xml").read_text().format(version=VERSION, date=date.today())
    put(share / "metainfo/app.cardodds.CardOdds.metainfo.xml", metainfo)
    put(share / "icons/hicolor/scalable/apps/cardodds.svg", ICON.read_bytes())
    for size in (16, 32, 48, 64, 128, 256):
        put(share / f"icons/hicolor/{size}x{size}/apps/cardodds.png", icon_png(size))
    others = "\nThe notices of what is bundled are under Help > About CardOdds > Licences.\n"
    put(share / "doc/cardodds/copyright", (ROOT / "LICENSE").read_text() + others)
    changelog = (
        f"cardodds ({VERSION}) stable; urgency=medium\n\n  * CardOdds {VERSION}.\n\n"
        f" -- {MAINTAINER}  {formatdate(localtime=True)}\n"
    )
    put(share / "doc/cardodds/changelog.gz", gzip.compress(changelog.encode(), mtime=0))
    manual = gzip.compress((own / "cardodds.1").read_bytes(), mtime=0)
    put(share / "man/man1/cardodds.1.gz", manual)
    put(share / "lintian/overrides/cardodds", (own / "lintian-overrides").read_bytes())


def main() -> None:
    bundle, root = freeze() / "cardodds", fresh(BUILD / "deb")
    tidy(bundle)
    packages, glibc = system_needs(bundle)
    lay_out_package(bundle, root)
    put(root / "DEBIAN/md5sums", checksums(root))
    architecture = run("dpkg", "--print-architecture").strip()
    depends = [f"libc6 (>= {glibc})", *sorted(packages - {"libc6"})]
    put(
        root / "DEBIAN/control",
        f"Package: cardodds\nVersion: {VERSION}\nArchitecture: {architecture}\n"
        f"Maintainer: {MAINTAINER}\nSection: math\nPriority: optional\n"
        f"Installed-Size: {run('du', '-sk', root).split()[0]}\n"
        f"Depends: {', '.join(depends)}\nRecommends: libcups2\nDescription: {SUMMARY}\n"
        " Gives the best line for any bridge suit combination, and figures for articles.\n"
        " Every answer shows its working, and can be exported as a picture or a table.\n",
    )
    run("chmod", "-R", "u+rwX,go+rX,go-w", root, bundle)
    DIST.mkdir(exist_ok=True)
    deb = DIST / f"cardodds_{VERSION}_{architecture}.deb"
    portable = DIST / f"cardodds-{VERSION}-linux-{architecture}.tar.gz"
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, deb)
    run(
        "tar",
        "--owner=0",
        "--group=0",
        "--use-compress-program=gzip -9",
        "-cf",
        portable,
        "cardodds",
        cwd=bundle.parent,
    )
    report(deb)
    report(portable)
    print(f"They need glibc {glibc} or later.")


main()
