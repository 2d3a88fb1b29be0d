#!/usr/bin/env bash
# The half of prove.sh that runs inside the minimal Debian.
set -euo pipefail
export DEBIAN_FRONTEND=noninteractive

install() { apt-get install -y -qq -o Dpkg::Use-Pty=0 --no-install-recommends "$@" >/dev/null; }
as_player() { runuser -u player -- env -C /home/player HOME=/home/player "$@"; }

useradd --create-home player
apt-get update -qq
install /old.deb
echo "Exporting with only the package's own dependencies"
as_player cardodds export suit-safety-play --to line.pdf --show-as fraction
if find /opt/cardodds \( -name '*.so' -o -name '*.so.*' \) -type f ! -name '*cups*' -exec env \
    LD_LIBRARY_PATH=/opt/cardodds/_internal ldd {} + | grep 'not found'; then exit 1; fi

echo "Finding the guide"
docs=/opt/cardodds/_internal/cardodds_gui/resources/docs
for file in guide/README.md guide/suit-combination.md pictures/suit-safety-play.png; do
    as_player test -s $docs/$file
done

echo "Opening a study in the window under X11, with its page of the guide, and saving it"
install xvfb xdotool
if command -v python3 cc; then exit 1; fi
printf 'format = 1\nview = "bridge/suit-combination"\n[inputs]\nholding = "AJ94 / K32"\n' |
    as_player tee mine.cardodds >/dev/null
# Without -noreset it restarts as each xdotool leaves, and drops a window that is connecting.
Xvfb :7 -screen 0 1400x900x24 -noreset -nolisten tcp -nolisten local 2>/dev/null &
export DISPLAY=:7
until xdotool getmouselocation >/dev/null 2>&1; do sleep 0.2; done
for _ in 1 2 3; do
    started=$(date +%s%3N)
    as_player cardodds mine.cardodds &
    program=$!
    until window=$(xdotool search --onlyvisible --name '^mine'); do kill -0 $program; sleep 0.02; done
    echo "The window took $(($(date +%s%3N) - started)) ms"
    xdotool windowfocus --sync "$window" sleep 1 key F1
    timeout 30 xdotool search --sync --onlyvisible --name '^CardOdds guide' >/dev/null
    xdotool windowfocus --sync "$window" sleep 1 key ctrl+s ctrl+q
    wait $program
done
grep -q '^\[figure\]' /home/player/mine.cardodds

echo "Opening the window under Wayland"
install weston
as_player mkdir -m 700 run
as_player XDG_RUNTIME_DIR=/home/player/run weston --backend=headless-backend.so --socket=way >/dev/null 2>&1 &
until [[ -S /home/player/run/way ]]; do sleep 0.2; done
as_player XDG_RUNTIME_DIR=/home/player/run WAYLAND_DISPLAY=way QT_QPA_PLATFORM=wayland WAYLAND_DEBUG=1 \
    timeout -s KILL 60 sh -c 'echo $$ >pid; exec cardodds' 2>/wayland.log &
program=$!
until grep -qs 'wl_surface.*attach(wl_buffer' /wayland.log; do kill -0 $program; sleep 0.2; done
sleep 2
kill "$(</home/player/pid)"
wait $program
if grep ERROR /home/player/.config/CardOdds/log.txt; then exit 1; fi

echo "Upgrading, then removing"
mkdir /opt/cardodds/Thesis
echo mine >/opt/cardodds/Thesis/thesis.txt
install /new.deb
[[ -z $(dpkg --verify cardodds) ]]
rm /opt/cardodds/Thesis/thesis.txt
rmdir /opt/cardodds/Thesis
[[ ! -e /opt/cardodds/only-in-the-old-version ]]
as_player cardodds export mine.cardodds --to mine.txt
grep -q 'most tricks (3.07 on average)' /home/player/mine.txt
apt-get purge -y -qq -o Dpkg::Use-Pty=0 cardodds >/dev/null
[[ ! -e /opt/cardodds && ! -L /usr/bin/cardodds ]]
[[ -s /home/player/mine.cardodds && -s /home/player/.config/CardOdds/settings.toml ]]
