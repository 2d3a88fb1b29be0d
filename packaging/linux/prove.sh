#!/usr/bin/env bash
# Tries the .deb in a minimal Debian with no Python and no compiler. Needs root, for the chroot.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

deb=$(find dist -name 'cardodds_*.deb' -printf '%T@ %p\n' | sort -n | tail -1 | cut -d' ' -f2)
lintian --allow-root --fail-on error,warning "$deb"

root=$PWD/build/debian
rm -rf "$root"
debootstrap --variant=minbase bookworm "$root" >/dev/null
cp /etc/hosts /etc/resolv.conf "$root/etc/"
cp "$deb" "$root/new.deb"
cp packaging/linux/prove-inside.sh "$root/"

# The same package with a lower version and a file that the new one lacks, to upgrade from.
dpkg-deb --raw-extract "$deb" "$root/old"
sed -i 's/^Version: .*/Version: 0.0.1/' "$root/old/DEBIAN/control"
touch "$root/old/opt/cardodds/only-in-the-old-version"
dpkg-deb -Znone --build "$root/old" "$root/old.deb" >/dev/null

unshare --mount --pid --fork --mount-proc="$root/proc" \
    chroot "$root" env -i PATH=/usr/sbin:/usr/bin:/sbin:/bin LANG=C.UTF-8 bash /prove-inside.sh
pdftotext "$root/home/player/line.pdf" - | grep -F 'For five tricks, finesse the queen, then cash the ace: 611/2300'
echo "The .deb passed."
