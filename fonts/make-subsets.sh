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

# GB 2312 level 1 is the 3,755 common characters; the string tables may use others.
python3 - "$here"/../config/lang/*.ini >"$text" <<'PYTHON'
import sys
common = bytes(b for row in range(0xB0, 0xD8) for cell in range(0xA1, 0xFA if row == 0xD7 else 0xFF)
               for b in (row, cell)).decode("gb2312")
used = "".join(open(path, encoding="utf-8").read() for path in sys.argv[1:])
wanted = set(common + used + "、。《》「」【】！（），：；？～")
print("".join(sorted(c for c in wanted if ord(c) >= 0x3000)))
PYTHON
subset noto-sans-sc.otf --face-index=2 --layout-features= --text-file="$text" "$2"

grep -oE '0x[0-9A-F]{4,5}' "$here/../src/games/memory/builtin_decks.c" | tr '\n' ' ' >"$text"
subset twemoji.ttf --layout-features= --unicodes-file="$text" "$3"
