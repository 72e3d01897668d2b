#!/bin/sh
# Makes the three subset fonts again. README.md in this folder says where the originals come from.
set -eu
if [ $# -ne 3 ]; then
    echo "usage: $0 Nunito_800ExtraBold.ttf NotoSansCJK-Bold.ttc twemoji.ttf" >&2
    exit 64
fi
here=$(dirname "$0")
text=$(mktemp)
trap 'rm -f "$text"' EXIT

subset() {
    output=$1
    shift
    hb-subset --no-hinting --name-IDs='*' --output-file="$here/$output" "$@"
}

subset nunito.ttf --unicodes=20-24F,300-36F,400-4FF,1E00-1EFF,2010-2027,20AC,2122,2212 "$1"

# All of GB 2312, whose second level has many characters of names, and Big5's common characters.
python3 - "$here"/../config/lang/*.ini >"$text" <<'PYTHON'
import sys
def characters(encoding, first, last):
    return "".join(code.to_bytes(2, "big").decode(encoding, "ignore") for code in range(first, last + 1))
common = characters("gb2312", 0xB0A1, 0xF7FE) + characters("big5", 0xA440, 0xC67E)
used = "".join(open(path, encoding="utf-8").read() for path in sys.argv[1:])
wanted = set(common + used + "、。《》「」【】！（），：；？～")
print("".join(sorted(c for c in wanted if ord(c) >= 0x3000)))
PYTHON
subset noto-sans-sc.otf --face-index=2 --layout-features= --text-file="$text" "$2"

grep -oE '0x[0-9A-F]{4,5}' "$here/../src/games/memory/builtin_decks.c" | tr '\n' ' ' >"$text"
subset twemoji.ttf --layout-features= --unicodes-file="$text" "$3"
