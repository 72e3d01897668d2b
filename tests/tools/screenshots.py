"""Makes the pictures in docs/pictures/, and contact sheets and filmstrips in build/sheets/.

With the argument `docs` it leaves out the sheets, which take most of the time."""

import contextlib
import sys
import tempfile
from pathlib import Path

from PIL import Image

from harness.daemon import Daemon
from harness.kiosk import BUILD, ROOT, Script
from harness.players import WINNERS, Finger
from harness.rewards import win

DOCS, SHEETS = ROOT / "docs/pictures", BUILD / "sheets"
SIZES = ["480x320", "800x480", "1024x600", "1366x768", "1920x1080", "3840x2160", "1920x480",
         "720x720"]
SETTINGS = {"kiosk.pin": "1234", "brand.title": "Riverside Clinic",
            "kiosk.hours": "Mon-Sun 09:00-17:00"}
ENTRANCE = "[kiosk]\nname = Entrance\npin = 1234\n"
POUR = "open sort; load abca,dbec,ecd,dabe,bcda,e; settle; tap bottle.1; wait 300; tap bottle.2"
FLIP = ("open memory; load cbefgbhdijefacghadij; tap card.1; tap card.5; settle; tap card.12; "
        "tap card.16; settle; tap card.7; settle; tap card.13")
MERGE = "open 2048; load 512,128,32,32/64,16,8,8/8,4,2,0/2,0,0,0; settle; swipe left"
STAFF = "down 0 5 5; wait 3000; up 0; key 1; key 2; key 3; key 4"
SCREENS = {
    "attract": "wait 5200", "sort": f"{POUR}; wait 640", "memory": f"{FLIP}; wait 400",
    "2048": f"{MERGE}; settle; tap hint; wait 500",
    "expert": "open sort; tap level; tap level.expert; settle; tap hint; wait 900",
    "won": "open sort; load aaaa,bbbb,ccc,c; settle; tap bottle.3; tap bottle.2; wait 2900",
    "who": "tap game.sort; wait 2500", "menu": "open sort; tap menu; settle",
    "little": "tap game.sort; tap who.little; settle; tap hint; wait 900",
    "level": "open memory; tap level; settle", "idle": "open 2048; skip 60000; wait 6000",
    "players": "open memory; tap players; tap players.kiosk; tap card.0; tap card.3; wait 5000",
    "twist": "open 2048; stage 12; swipe left; settle",
    "map": "open sort; tap level; tap level.hard; tap map; settle",
    "access": "open sort; tap access; settle", "album": "open sort; tap album; settle",
    "pin": "down 0 5 5; wait 3000; up 0; key 1; settle", "staff": f"{STAFF}; settle",
    "use": f"{STAFF}; tap staff.use; settle", "status": f"{STAFF}; tap staff.status; settle",
    "tools": f"{STAFF}; tap staff.tools; settle", "calibrate": "calibrate; settle",
    "clock": f"{STAFF}; tap staff.tools; tap clock; settle",
    "section": f"{STAFF}; tap all_settings; tap section.kiosk; settle",
    "values": f"{STAFF}; tap all_settings; tap section.kiosk; tap setting.games; settle",
    "keyboard": f"{STAFF}; tap all_settings; tap section.brand; tap setting.title; settle",
    "closed": "clock 2027-01-04T20:00; tap 90 90; wait 1000"}


def started(size, commands, language="en, zh"):
    kiosk = Script({**SETTINGS, "kiosk.languages": language}, size, seed=3)
    kiosk.do(*commands.split("; "))
    return kiosk


def film(size, commands, count=1, step=0, language="en, zh"):
    kiosk = started(size, commands, language)
    frames = []
    for _ in range(count):
        frames.append(kiosk.picture())
        kiosk.do(f"wait {step}")
    kiosk.close()
    return frames


def sheet(rows, width, gap=8):
    """Each row of pictures is scaled to the same width."""
    scaled = []
    for row in rows:
        height = (width - gap * (len(row) - 1)) / sum(p.width / p.height for p in row)
        scaled.append([p.resize((round(p.width * height / p.height), round(height)),
                                Image.Resampling.LANCZOS) for p in row])
    out = Image.new("RGB", (width, sum(row[0].height + gap for row in scaled) - gap), "white")
    y = 0
    for row in scaled:
        x = 0
        for picture in row:
            out.paste(picture, (x, y))
            x += picture.width + gap
        y += row[0].height + gap
    return out


def in_rows(pictures, columns):
    """Blanks fill up the last row, which would otherwise be stretched."""
    padded = pictures + [Image.new("RGB", pictures[0].size, "white")] * (-len(pictures) % columns)
    return [padded[at:at + columns] for at in range(0, len(padded), columns)]


def upright(size):
    return "x".join(reversed(size.split("x")))


def month_of_use():
    kiosk = started("800x480", "clock 2026-11-01T10:00")
    for day in range(30):
        visits = 3 + day * 5 % 7 + 4 * (day % 7 == 6)
        for visit in range(visits):
            game = "memory" if visit % 3 == 0 else "sort"
            kiosk.do(f"open {game}", "skip 50000")
            WINNERS[game](kiosk, Finger(kiosk))
            kiosk.do("skip 100000")
        kiosk.do(f"skip {86400000 - visits * 150000}" if day < 29 else "state")
    kiosk.do(*STAFF.split("; "), "tap staff.use", "settle")
    picture = kiosk.picture()
    kiosk.close()
    return picture


def race_at_a_table():
    kiosk = Script(size="1280x720", seed=3, flags=["--config", ROOT / "config/table.ini"])
    kiosk.do("open memory", "tap players", "tap players.race", "seat 1", "tap join", "seat 3",
             "tap join", "settle")
    board = kiosk.game()["board"]
    for seat, cards in ((0, 5), (1, 3), (3, 6)):
        kiosk.at(seat).tap(*(f"card.{card}" for card
                             in sorted(range(len(board)), key=board.__getitem__)[:cards]))
    kiosk.do("wait 2500")
    picture = kiosk.picture()
    kiosk.close()
    return picture


def shot(name, size="1280x720", language="en, zh"):
    return film(size, SCREENS[name], language=language)[0]


def after_each(kiosk, *steps):
    """A picture after each step, and then the kiosk ends. "win" wins the game that shows."""
    pictures = []
    for step in steps:
        for command in step.split("; "):
            win(kiosk) if command == "win" else kiosk.do(command)
        kiosk.settle()
        pictures.append(kiosk.picture())
    kiosk.close()
    return pictures


def first_set_up():
    pin = "tap pin.2; tap pin.5; tap pin.8; tap pin.0; tap ok"
    return after_each(Script({"kiosk.setup": "ask"}), "state", "tap value.en",
                      "tap value.Europe; tap value.Dublin", "tap next", "tap up", f"{pin}; {pin}")


def album():
    return after_each(Script(size="1280x720", seed=3),
                      "open memory; " + "win; tap next; " * 9 + "tap album")[0]


def voucher():
    """The shop's picture has words, which need the system's fonts."""
    kiosk = Script({"kiosk.pin": "1234", "reward.stars": 3}, seed=3,
                   flags=["--config", ROOT / "config/shop.ini"],
                   env={"FONTCONFIG_FILE": "/etc/fonts/fonts.conf"})
    return after_each(kiosk, "open memory; win",
                      f"skip 200000; {STAFF}; tap staff.use; tap vouchers")


@contextlib.contextmanager
def running(files):
    """The daemon, in a folder with these files that is also its /run."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for path, text in files.items():
            (folder / path).parent.mkdir(exist_ok=True)
            (folder / path).write_text(text)
        (folder / "own").mkdir()
        daemon = Daemon(folder, {"RUNTIME_DIRECTORY": str(folder / "own")}, "800x480")
        try:
            yield daemon
        finally:
            daemon.stop()


def faults():
    """Only the daemon starts in spite of a fault."""
    with running({"kiosk.ini": f"{ENTRANCE}[memory]\nlevel = eesy\n"}) as daemon:
        daemon.tap("faults")
        return daemon.picture()


def update():
    with running({"kiosk.ini": ENTRANCE,
                  "puzzle-kiosk-update/news": "installing stick 0.4.0\n"}) as daemon:
        daemon.key(*["escape"] * 5, *"1234")
        daemon.tap("staff.status")
        # The lines below are about devices, which it lacks here.
        return daemon.picture().crop((0, 0, 800, 135))


def save(name, *rows, width=1200):
    sheet(rows, width).save(DOCS / f"{name}.webp", quality=80, method=6)


def make_docs():
    save("games", [shot("sort"), shot("memory"), shot("2048", "720x1280", "zh, en")], width=1600)
    save("screens", [shot("2048", "800x480"), shot("attract"), shot("memory", "720x1280")])
    save("who", [shot("who"), shot("little")])
    save("journey", [shot("map"), shot("twist"), album()], width=1600)
    save("table", [race_at_a_table()], width=960)
    save("set-up", *in_rows(first_set_up(), 3))
    save("staff", [shot("staff", "800x480"), shot("tools", "800x480")])
    save("settings", [shot("section", "800x480"), shot("keyboard", "800x480")])
    save("use", [month_of_use()], width=640)
    save("voucher", voucher())
    save("faults", [faults()], width=640)
    save("update", [update()], width=640)
    frames = [*film("640x360", "wait 1000", 50, 80), *film("640x360", "wait 31500", 40, 80),
              *film("640x360", "wait 72000", 30, 80)]
    frames[0].save(DOCS / "attract.webp", save_all=True, append_images=frames[1:], duration=80,
                   quality=60)


def make_sheets():
    everything = []
    for size in SIZES:
        lying = [film(size, commands)[0] for commands in SCREENS.values()]
        standing = [film(upright(size), commands, language="zh, en")[0]
                    for commands in SCREENS.values()]
        sheet(in_rows(lying, 4), 2000).save(SHEETS / f"{size}.png")
        sheet(in_rows(standing, 8), 2000).save(SHEETS / f"{upright(size)}-zh.png")
        everything.append(lying[1:4] + standing[1:4])
    sheet(everything, 2000).save(SHEETS / "all-sizes.png")
    for name, commands, step in (("pour", POUR, 110), ("flip", FLIP, 55), ("merge", MERGE, 30)):
        sheet(in_rows(film("800x600", commands, 12, step), 4), 2000).save(SHEETS / f"{name}.png")


def make_language_sheets():
    languages = sorted(path.stem for path in (ROOT / "config/lang").glob("*.ini"))
    screens = [SCREENS[name] for name in ("attract", "expert", "players", "2048", "won", "idle")]
    for size, columns, each in (("480x320", 4, 3), ("800x480", 4, 3), ("1080x1920", 8, 4)):
        for start in range(0, len(languages), each):
            group = languages[start:start + each]
            pictures = [film(size, commands, language=", ".join(languages[at:] + languages[:at]))[0]
                        for at in map(languages.index, group)
                        for commands in [*screens, SCREENS["level"], "tap languages; settle"]]
            sheet(in_rows(pictures, columns), 2000).save(SHEETS / f"{size}-{'-'.join(group)}.png")


if __name__ == "__main__":
    for folder in (DOCS, SHEETS):
        folder.mkdir(parents=True, exist_ok=True)
    make_docs()
    if sys.argv[1:] != ["docs"]:
        make_sheets()
        make_language_sheets()
    print(f"The pictures are in {DOCS} and {SHEETS}.")
