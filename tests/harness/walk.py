"""Every screen and dialog of a visit, for tests that check each of their controls."""

from PIL import Image

from harness.players import win_unaided
from harness.rewards import win

RACE = "open memory; tap players; tap players.race"
TWO_SEATS = {"table.seats": 2}
BASE = {"kiosk.hours": "Mon-Sun 09:00-17:00", "kiosk.languages": "en, zh, es",
        "memory.level": "tiny", "kiosk.ask_who": "yes", "reward.stars": 6}

# Each tour has its settings and its stops: a name, the dialog that is open there, and the commands
# that lead on from the stop before.
TOURS = [
    ({}, [("who", "who", "key x"),
          ("animals", "passport", "tap who.back"),
          ("pictures", "passport", "tap code.0"),
          ("little", None, "tap continue; tap who.little"),
          ("little's menu", "menu", "tap menu"),
          ("sort", None, "tap who; tap who.grown; open sort"),
          ("menu", "menu", "tap menu"),
          ("map", "map", "tap map"),
          ("level", "level", "tap continue; tap level"),
          ("access", "access", "tap level.expert; tap access"),
          ("many bottles", None, "tap continue"),
          ("languages", "languages", "tap languages"),
          ("2048", None, "key escape; open 2048"),
          ("confirm", "confirm", "load 1024,512,0/0,0,0/0,0,0; swipe down; tap new"),
          ("lost", "result", "load 2,4,2/4,2,4/2,4,2; settle"),
          ("memory", None, "open memory; tap level; tap level.expert"),
          ("players", "players", "tap players")]),
    ({}, [("won", "result", "open memory; win"),
          ("prize", "result", "tap next; win"),
          ("trail", None, "tap next"),
          ("voucher", "voucher", "tap voucher")]),
    ({}, [("closing", "closing", "open sort; clock 2027-01-04T17:00")]),
    ({}, [("gift", "gift", "key x; tap who.child; open memory; win; tap next; win; tap next; gift"),
          ("album", "album", "card; tap album")]),
    ({}, [("finale", "result", "open memory; stage 30; load aa; tap card.0; tap card.1; settle")]),
    ({}, [("idle", "idle", "open sort; idle")]),
    ({"kiosk.turn_limit": "50s"}, [("turn", "turn_limit", "open sort; skip 31000")]),
    (TWO_SEATS, [("waiting", None, RACE),
                 ("invited", None, "seat 1; open sort"),
                 ("racing", None, "tap join; skip 3500"),
                 ("race won", "result", "win")]),
]


def await_dialog(kiosk, name, step):
    for _ in range(100):
        if kiosk.do(f"skip {step}", "state")["dialog"] == name:
            return
    raise AssertionError(f"no dialog {name} came")


STEPS = {"win": win,
         "gift": lambda kiosk: (win_unaided(kiosk), await_dialog(kiosk, "gift", 200)),
         "card": lambda kiosk: await_dialog(kiosk, "result", 1000),
         "idle": lambda kiosk: await_dialog(kiosk, "idle", 5000)}


def walk(test, settings=None, first=(), **options):
    """Yields each stop's name and its kiosk, which must be left at that stop. `first` are commands
    for each new kiosk."""
    voucher = test.folder / "voucher.png"
    Image.new("RGB", (300, 300), "#d01080").save(voucher)
    for own, stops in TOURS:
        kiosk = test.start({**BASE, "reward.picture": voucher, **own, **(settings or {})},
                           **options)
        kiosk.do("state", *first)
        for name, dialog, commands in stops:
            for command in commands.split("; "):
                STEPS[command](kiosk) if command in STEPS else kiosk.do(command)
            test.assertEqual(kiosk.state()["dialog"], dialog, name)
            yield name, kiosk
        kiosk.close()
