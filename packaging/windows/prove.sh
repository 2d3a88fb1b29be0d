#!/usr/bin/env bash
# Tries the setup program under Wine, in a folder with a space and an accent in its name.
# FIRST_SETUP may name the first release's setup program, to upgrade from the real thing.
set -Eeuo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
[[ ${1:-} == --on-display ]] || exec xvfb-run -a -s '-screen 0 1400x900x24' bash packaging/windows/prove.sh --on-display

setup=$(find "$PWD/dist" -name 'CardOdds-*-setup.exe' -printf '%T@ %p\n' | sort -n | tail -1 | cut -d' ' -f2-)
export LC_ALL=C.UTF-8 WINEPREFIX=$PWD/build/wine WINEDEBUG=-all
export WINEDLLOVERRIDES='ucrtbase,mscms=n,b;mscoree,mshtml,winemenubuilder.exe='
trap '((BASH_SUBSHELL)) || echo "The proof failed at line $LINENO." >&2' ERR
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
    wine "${1:-$setup}" /S '/D=C:\Mes' 'Programmes\Cartes' 'é' 2>&1 | cat
}
uninstall() {
    wine "$folder/Uninstall.exe" /S 2>&1 | cat
    wineserver -w
}
contents() { (cd "$folder" && find . -mindepth 1 -printf '%P\n' | sort); }
listed() { tr -d '\r' <"$1" | tr '\\' / | sed 's,/$,,'; }
package=app/Lib/site-packages/cardodds_gui
own_files=(mine.txt app/notes.txt app/Thesis/thèse.txt "$package/resources/examples/mine.txt")
add_own_files() {
    mkdir -p "$folder/app/Thesis" "$folder/$package/resources/examples"
    for file in "${own_files[@]}"; do echo mine >"$folder/$file"; done
}
# The folder holds the user's files, what this version lists, and nothing else.
check_contents() {
    for file in "${own_files[@]}"; do [[ $(<"$folder/$file") == mine ]]; done
    diff <(contents) <({
        printf '%s\n' "${own_files[@]}" app/Thesis cardodds-files.txt
        listed "$list"
    } | sort)
}
list=$PWD/build/windows/cardodds-files.txt

echo "Refusing a Windows that is too old"
version='HKLM\Software\Microsoft\Windows NT\CurrentVersion'
set_build() {
    for name in CurrentBuild CurrentBuildNumber; do piped reg add "$version" /v $name /d "$1" /f >/dev/null; done
}
set_build 17134
if install; then exit 1; fi
[[ ! -e $folder ]]
set_build 17763

echo "Refusing to replace a file of the user's"
for file in Uninstall.exe app/zlib.dll app/bin; do
    mkdir -p "$folder/app"
    echo mine >"$folder/$file"
    before=$(contents)
    if install; then exit 1; fi
    [[ $(<"$folder/$file") == mine && $(contents) == "$before" ]]
    rm "$folder/$file"
done

echo "Installing among the user's files, then upgrading in place"
add_own_files
before=$(contents)
install
check_contents
mkdir "$folder/app/old"
touch "$folder/app/old/only-in-the-old-version"
printf 'app\\old\\only-in-the-old-version\r\napp\\old\\\r\n' >>"$folder/cardodds-files.txt"
install
check_contents

echo "Upgrading from the first release, which left no list"
uninstall
[[ $(contents) == "$before" ]]
if [[ -n ${FIRST_SETUP:-} ]]; then
    install "$FIRST_SETUP"
else
    tr -d '\r' <packaging/windows/first-release.txt | tr '\\' / | tac | while read -r entry; do
        if [[ $entry == */ ]]; then mkdir -p "$folder/$entry"; else touch "$folder/$entry"; fi
    done
fi
[[ -e $folder/$package/study_files.pyc && ! -e $folder/cardodds-files.txt ]]
install
check_contents
piped reg query "$entry" /v DisplayVersion | grep REG_SZ
piped reg query 'HKCU\Software\Classes\CardOdds.Study\shell\open\command' | grep -a cardoddsw.exe
[[ $(piped reg query 'HKCU\Environment' /v Path | grep -ao 'app\\bin' | wc -l) == 1 ]]
[[ -n $(find "$drive/users" -name CardOdds.lnk) ]]

echo "Finding the guide"
diff -r docs "$folder/$package/resources/docs"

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
pdftotext figure.pdf - | grep -F 'For five tricks, finesse the queen, then cash the ace: 26.57%'
piped "$folder/app/cardodds.exe" export thorp-fives --to thorp.txt --places 4
grep -F '3.6030%' thorp.txt

echo "Exporting a Chinese title, and the window without showing it"
cp /usr/share/fonts/truetype/wqy/wqy-microhei.ttc windows/Fonts/
piped reg add "$version\\Fonts" /v 'WenQuanYi Micro Hei (TrueType)' /d wqy-microhei.ttc /f >/dev/null
# Boxes would make the two pictures alike.
for title in 桥牌 概率; do
    piped "$folder/app/cardodds.exe" export suit-safety-play --title $title --to $title.pdf
    pdftoppm -r 50 $title.pdf >$title.ppm
done
if cmp -s 桥牌.ppm 概率.ppm; then exit 1; fi
pdftotext 桥牌.pdf - | grep -F 桥牌
# Of a screen at 150%, and larger than it. X reports each window that is shown.
piped reg add 'HKCU\Control Panel\Desktop' /v LogPixels /t REG_DWORD /d 144 /f >/dev/null
wineserver -w
xev -root -event substructure >events.txt &
piped "$folder/app/cardodds.exe" export shapes --part window --width 1600 --height 1000 --to window.png
kill $!
file window.png | grep -F '1600 x 1000'
grep -q CreateNotify events.txt
# Wine maps a window of its own, of one pixel, just off the screen.
wines=$(grep -oP 'window 0x\w+,(?= \(-1,-1\), width 1, height 1)' events.txt || echo none)
if grep -A1 ^MapNotify events.txt | grep '^ *event' | grep -vF "$wines"; then exit 1; fi
piped reg add 'HKCU\Control Panel\Desktop' /v LogPixels /t REG_DWORD /d 96 /f >/dev/null
wineserver -w

echo "Saving over a file that another program has open"
cp figure.xlsx before.xlsx
hold='import sys; file = open("figure.xlsx", "r+b"); open("held", "w").close(); sys.stdin.read()'
{ until [[ -e release ]]; do sleep 0.2; done; } | wine "$folder/app/pythonw.exe" -I -B -c "$hold" 2>&1 | cat &
timeout 30 bash -c 'until [[ -e held ]]; do sleep 0.2; done'
if piped "$folder/app/cardodds.exe" export shapes --to figure.xlsx >said.txt; then exit 1; fi
grep -a 'open in another program, such as Excel' said.txt
cmp figure.xlsx before.xlsx
echo "Refusing to upgrade while its Python runs"
if install; then exit 1; fi
check_contents
touch release
wait $!
piped "$folder/app/cardodds.exe" export shapes --to figure.xlsx

echo "Starting with a part missing"
log=$drive/users/$(id -un)/AppData/Local/CardOdds/log.txt
start_without() {
    mv "$folder/app/$1" missing
    rm -f "$log"
    piped "$folder/app/cardoddsw.exe" &
    window=$(timeout 60 xdotool search --sync --onlyvisible --name '^CardOdds could not start$' | head -1)
    xdotool windowfocus --sync "$window" sleep 0.5 key Return
    if wait $!; then exit 1; fi
    grep -a "$2" "$log"
    mv missing "$folder/app/$1"
}
start_without python311.dll 'python311.dll.* did not load'
start_without zlib.dll 'python311.dll.* did not load'
start_without Lib/encodings 'Python did not initialise'
start_without Lib/site-packages/cardodds_gui/cli.pyc "No module named 'cardodds_gui.cli'"
start_without Lib/site-packages/PySide6/Qt6Core.dll 'DLL load failed'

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
# The launcher and the application write to the same log.
grep -aq 'ERROR Could not start' "$log"
grep -aq 'INFO Started CardOdds' "$log"

echo "Uninstalling"
uninstall
[[ $(contents) == "$before" ]]
[[ -z $(find "$drive/users" -name CardOdds.lnk) && -n $(find "$drive/users" -name settings.toml) ]]
if piped reg query "$entry" >/dev/null; then exit 1; fi
if piped reg query 'HKCU\Environment' /v Path | grep -a 'app\\bin'; then exit 1; fi
echo "The setup program passed under Wine."
