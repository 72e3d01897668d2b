"""Makes the Noto subsets again, from Debian's fonts and the built-in words: `make fonts`."""

import subprocess
from pathlib import Path

HERE = Path(__file__).resolve().parent
NOTO = Path("/usr/share/fonts/truetype/noto")
CJK = Path("/usr/share/fonts/opentype/noto/NotoSansCJK-Bold.ttc")
# A word is shaped in one font, so each needs the spaces, the joiners and the dotted circle.
SHARED = "20,A0,200B-200F,25CC"
SYMBOLS = "★☆♥♡♠♣♦♪♫●○■□▲△▼▽◆◇✓←↑→↓℃℉№※"


def subset(output: str, original: Path, *options: str, text: str = "") -> None:
    subprocess.run(["hb-subset", "--no-hinting", "--name-IDs=*", f"--output-file={HERE / output}",
                    f"--unicodes={SHARED}", *options,
                    *(f"--unicodes+={ord(character):X}" for character in sorted(set(text))),
                    original], check=True)


def encoded_as(encoding: str, first: int, last: int) -> str:
    return "".join(code.to_bytes(2, "big").decode(encoding, "ignore")
                   for code in range(first, last + 1))


def subset_cjk(output: str, face: int, language: str, common: str) -> None:
    table = (HERE.parent / f"config/lang/{language}.ini").read_text(encoding="utf-8")
    facts = "".join(line for deck in HERE.parent.glob("config/decks/*/deck.ini")
                    for line in deck.read_text(encoding="utf-8").splitlines()
                    if line.startswith(f"fact.{language} "))
    subset(output, CJK, f"--face-index={face}", "--layout-features=",
           text="".join(letter for letter in common + table + facts if ord(letter) >= 0x2100))


def main() -> None:
    subset("noto-sans-greek.ttf", NOTO / "NotoSans-Bold.ttf",
           "--unicodes+=2B9-2BF,370-3FF,2030-203A,20A0-20BF")
    subset("noto-sans-arabic.ttf", NOTO / "NotoSansArabicUI-Bold.ttf", "--unicodes+=600-6FF")
    subset("noto-sans-hebrew.ttf", NOTO / "NotoSansHebrew-Bold.ttf", "--unicodes+=590-5FF")
    subset("noto-sans-devanagari.ttf", NOTO / "NotoSansDevanagariUI-Bold.ttf",
           "--unicodes+=900-97F")
    # Debian's Noto Looped Thai draws tone marks through the vowels below them.
    subset("noto-sans-thai.ttf", NOTO / "NotoSansThaiUI-Bold.ttf", "--unicodes+=E00-E7F")

    full_width = encoded_as("gb2312", 0xA1A1, 0xA1BF) + encoded_as("gb2312", 0xA3A1, 0xA3FE)
    hanzi = encoded_as("gb2312", 0xB0A1, 0xF7FE) + encoded_as("big5", 0xA440, 0xC67E)
    kana = "".join(map(chr, [*range(0x3041, 0x3097), *range(0x309B, 0x3100)]))
    subset_cjk("noto-sans-sc.otf", 2, "zh", SYMBOLS + full_width + "～￥" + hanzi)
    subset_cjk("noto-sans-tc.otf", 3, "zh-Hant", "、。，！？：；")
    # The kanji that the Chinese font has are left to it, or to the system's Japanese font.
    kanji = "".join(set(encoded_as("euc_jp", 0xB0A1, 0xCFD3)) - set(hanzi))
    subset_cjk("noto-sans-jp.otf", 0, "ja", kana + "々〆〒" + kanji)
    subset_cjk("noto-sans-kr.otf", 1, "ko", encoded_as("euc_kr", 0xB0A1, 0xC8FE))


if __name__ == "__main__":
    main()
