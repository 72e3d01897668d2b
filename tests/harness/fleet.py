"""Sticks with a year of use for many kiosks."""

import datetime
import random

GAMES = ("sort", "memory", "2048")
HEADER = "\ufeffkiosk,date,game,visits,minutes,games,wins,rewards\r\n"


def write_year(stick, names, seed=1):
    """Returns the rows, each a name, a date, a game and five counts."""
    chance = random.Random(seed)
    rows = []
    for number, name in enumerate(names):
        own = []
        for day in range(365):
            date = datetime.date(2027, 1, 1) + datetime.timedelta(day)
            busy = (4 + number) * (2 if date.weekday() > 4 else 1) * (2 if date.month in (7,
                                                                                          8) else 1)
            for share, game in zip((1, 0.8, 0.4), GAMES):
                visits = round(chance.uniform(0.5, 1) * busy * share)
                own.append((name, str(date), game, visits, visits * 4, visits * 3, visits * 2,
                            visits // 6))
        folder = stick / f"Kiosk {number}"
        folder.mkdir(parents=True)
        lines = ['"{}",{}\r\n'.format(name, ",".join(map(str, row[1:]))) for row in own]
        (folder / "usage.csv").write_bytes((HEADER + "".join(lines)).encode())
        rows += own
    return rows
