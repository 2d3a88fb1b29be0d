#!/usr/bin/env bash
# Tries the setup program under Wine, in a folder with a space and an accent in its name.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
[[ ${1:-} == --on-display ]] || exec xvfb-run -a -s '-screen 0 1400x900x24' bash packaging/windows/prove.sh --on-display

setup=$(find "$PWD/dist" -name 'CardOdds-*-setup.exe' -printf '%T@ %p\n' | sort -n | tail -1 | cut -d' ' -f2-)
export LC_ALL=C.UTF-8 WINEPREFIX=$PWD/build/wine WINEDEBUG=-all
export WINEDLLOVERRIDES='ucrtbase,mscms=n,b;mscoree,mshtml,winemenubuilder.exe='
trap 'wineserver -k 2>/dev/null || true' EXIT
rm -rf "$WINEPREFIX"
wine winecfg -v win10 2>/dev/null
drive=$WINEPREFIX/drive_c
folder="$drive/Mes Programmes/Cartes é"
entry='HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\CardOdds'

# Windows has its own C runtime, ICU and colour management. Wine 8's are missing or incomplete, so
# the prefix gets stand-ins, which are never shipped.
stand_in() {
    x86_64-w64-mingw32-objdump -p "build/windows/app/Lib/site-packages/PySide6/$2" |
        awk -v dll="$1" '/DLL Name/ { on = tolower($3) == dll } on && NF == 3 && $2 ~ /^[0-9]+$/ {
            print "__declspec(dllexport) long long " $3 "(void) { return 0; }" }' |
        x86_64-w64-mingw32-gcc-posix -shared -xc - -o "$drive/windows/system32/$1"
}
cp build/windows-python/ucrtbase.dll "$drive/windows/system32/"
stand_in icuuc.dll Qt6Core.dll
stand_in mscms.dll plugins/platforms/qwindows.dll

# Python under Wine needs its standard streams to be pipes.
piped() { true | wine "$@" 2>&1 | cat; }
install() {
    # NSIS takes the folder last and unquoted, so it is passed as separate words.
    wine "$setup" /S '/D=C:\Mes' 'Programmes\Cartes' 'é' 2>&1 | cat
}

echo "Installing, then upgrading in place"
install
touch "$folder/app/only-in-the-old-version" "$folder/mine.txt"
install
[[ ! -e $folder/app/only-in-the-old-version ]]
piped reg query "$entry" /v DisplayVersion | grep REG_SZ
piped reg query 'HKCU\Software\Classes\CardOdds.Study\shell\open\command' | grep -a cardoddsw.exe
[[ $(piped reg query 'HKCU\Environment' /v Path | grep -ao 'app\\bin' | wc -l) == 1 ]]
[[ -n $(find "$drive/users" -name CardOdds.lnk) ]]

echo "Solving and exporting"
cd "$drive"
for holding in 'AJ94 / K32' 'KQ85 / T73' 'KJ97 / 53'; do
    printf 'format = 1\nview = "bridge/suit-combination"\n[inputs]\nholding = "%s"\n' "$holding" >'étude 1.cardodds'
    piped "$folder/app/cardodds.exe" export 'étude 1.cardodds' --to there.txt --show-as fraction
    "$OLDPWD/.venv/bin/cardodds" export 'étude 1.cardodds' --to here.txt --show-as fraction
    diff <(grep -oE '[0-9]+/[0-9]+' here.txt) <(grep -oE '[0-9]+/[0-9]+' there.txt)
done
for ending in pdf png svg xlsx; do
    piped "$folder/app/cardodds.exe" export suit-safety-play --to "figure.$ending"
    [[ -s figure.$ending ]]
done
pdftotext figure.pdf - | grep -F 'For five tricks, finesse the queen: 26.57%'
piped "$folder/app/cardodds.exe" export thorp-fives --to thorp.txt
grep -F '3.6030%' thorp.txt

echo "Opening a study by its file type"
# Windows merges the user's file types with the machine's, and Wine reads only the machine's.
for key in .cardodds CardOdds.Study; do
    piped reg copy "HKCU\\Software\\Classes\\$key" "HKLM\\Software\\Classes\\$key" /s /f >/dev/null
done
started=$(date +%s%3N)
piped start /wait 'C:\étude 1.cardodds' &
window=$(timeout 30 xdotool search --sync --onlyvisible --name 'tude 1' | head -1)
echo "The window took up to $(($(date +%s%3N) - started)) ms"
xdotool windowfocus --sync "$window" sleep 2 key ctrl+q
wait $!

echo "Uninstalling"
wine "$folder/Uninstall.exe" /S 2>&1 | cat
wineserver -w
[[ $(ls "$folder") == mine.txt ]]
[[ -z $(find "$drive/users" -name CardOdds.lnk) && -n $(find "$drive/users" -name settings.toml) ]]
if piped reg query "$entry" >/dev/null; then exit 1; fi
if piped reg query 'HKCU\Environment' /v Path | grep -a 'app\\bin'; then exit 1; fi
echo "The setup program passed under Wine."
