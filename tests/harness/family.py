"""Simulated members of a family, who play with a finger. docs/figures.md has their habits."""

import math
import random
from dataclasses import dataclass

from harness.kiosk import Script, centre

PIECES = ("bottle", "card", "left", "right", "up", "down")
WAYS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


@dataclass(frozen=True)
class Habits:
    animal: str
    seconds: dict  # between touches, by game
    care: float  # the chance that a move is a considered one
    forgets: float  # each card, each turn
    miss_mm: float
    repeats: float  # the chance of tapping again at once
    strays: float  # the chance of a touch beside the board: half on a key, half anywhere


FOUR = Habits("who.little", {"sort": 1.5, "memory": 1.75, "2048": 1.5}, 0.15, 0.5, 8, 0.25, 0.15)
SEVEN = Habits("who.child", {"sort": 2, "memory": 1.75, "2048": 1.3}, 0.5, 0.25, 4, 0.05, 0)
ADULT = Habits("who.grown", {"sort": 2, "memory": 1.5, "2048": 1}, 0.9, 0.05, 2, 0, 0)


class Adviser(Script):
    """Another kiosk, which finds Sort's best pour."""

    def __init__(self):
        super().__init__()
        self.known = {}
        self.do("open sort")

    def pour(self, board):
        if board not in self.known:
            self.do(f"load {board}", "tap hint", "skip 500")
            self.known[board] = self.game()["hint"]
        return self.known[board]


class Person:
    def __init__(self, habits, kiosk, seed, inches, adviser):
        self.habits, self.kiosk, self.adviser = habits, kiosk, adviser
        self.chance = random.Random(seed)
        state = kiosk.state()
        self.millimetre = math.hypot(state["width"], state["height"]) / (25.4 * inches)
        self.pace = self.chance.lognormvariate(0, 0.2)
        self.plan, self.seen, self.last = [], set(), None

    def pause(self, game):
        """In milliseconds."""
        return round(1000 * self.habits.seconds[game] * self.pace * self.chance.uniform(0.6, 1.4))

    def touch(self, point):
        angle, miss = self.chance.uniform(0, math.tau), self.habits.miss_mm * self.millimetre
        x, y = point[0] + miss * math.cos(angle), point[1] + miss * math.sin(angle)
        self.kiosk.do(f"tap {x:.0f} {y:.0f}")
        self.last = point

    def touches(self, state, half=None):
        """Makes one touch, and returns the milliseconds until the next. A racer keeps to a half of
        the screen, and leaves its keys alone."""
        targets = {target["id"]: target for target in state["targets"]}
        pieces = [name for name in targets if name.split(".")[0] in PIECES]
        keys = [name for name in targets if name not in pieces]
        roll = self.chance.random()
        if self.plan == ["again"]:
            self.plan = []
            self.touch(self.last)
            return self.pause(state["game"]["name"])
        if self.habits.animal in targets:
            self.touch(centre(targets[self.habits.animal]))
        elif half and (roll < self.habits.strays or not pieces):
            self.touch((half["x"] + half["w"] // 2, half["y"] + half["h"] // 20))
        elif roll < self.habits.strays / 2 or not targets:
            self.touch((self.chance.randrange(state["width"]),
                        self.chance.randrange(state["height"])))
        elif roll < self.habits.strays or not pieces:
            areas = [targets[name]["w"] * targets[name]["h"] for name in keys]
            self.touch(centre(targets[self.chance.choices(keys, areas)[0]]))
        else:
            aim = self.choose(state["game"], pieces)
            self.touch(centre(targets[aim if aim in targets else self.chance.choice(pieces)]))
        if self.chance.random() < self.habits.repeats and not self.plan:
            self.plan = ["again"]
            return self.chance.randrange(150, 500)
        return self.pause(state["game"]["name"])

    def choose(self, game, pieces):
        """A considered move of Sort takes two touches, of which `plan` keeps the second."""
        if self.plan:
            return self.plan.pop(0)
        is_careful = self.chance.random() < self.habits.care
        if game["name"] == "memory":
            return self.choose_card(game, is_careful)
        if not is_careful:
            return self.chance.choice(pieces)
        if game["name"] == "2048":
            return self.choose_way(game["board"])
        if not (pour := self.adviser.pour(game["position"])):
            return "undo"
        picks = [game["selected"], *pour] if game["selected"] is not None else pour
        self.plan = [f"bottle.{each}" for each in (pour[1:] if picks[0] == picks[1] else picks)]
        return self.plan.pop(0)

    def choose_card(self, game, is_careful):
        board, up = game["board"], game["up"]
        if len(up) != 1:
            self.seen -= {card for card in sorted(self.seen)
                          if self.chance.random() < self.habits.forgets}
        self.seen |= set(up)
        down = [card for card, face in enumerate(board) if face != "." and card not in up]
        known = [card for card in down if card in self.seen]
        partners = [card for card in known if any(
            board[other] == board[card] and other != card
            for other in (up if len(up) == 1 else known))]
        choices = is_careful and (partners or [card for card in down if card not in known])
        return f"card.{self.chance.choice(choices or down or [0])}"

    def choose_way(self, board):
        """The slide that joins most, else any that moves something."""
        rows = [row.split(",") for row in board.split("/")]
        columns = [list(column) for column in zip(*rows)]

        def merit(way):
            total = 0
            for line in rows if WAYS[way][0] else columns:
                line = line[::-1] if sum(WAYS[way]) > 0 else line
                tiles = [tile for tile in line if tile != "0"]
                total += sum(int(a) for a, b in zip(tiles, tiles[1:]) if a == b)
                total += 0.1 * (line[:len(tiles)] != tiles)
            return total
        return max(WAYS, key=merit)


def seconds_to_a_star(person, game, limit=60):
    """From the first touch, which is on the game's picture. None if it takes longer."""
    kiosk, elapsed = person.kiosk, 0
    person.touch(centre(kiosk.targets()[f"game.{game}"]))
    pause, stars = person.pause(game), 0
    while (elapsed := elapsed + pause) <= 1000 * limit:
        state = kiosk.do(f"skip {pause}", "state")
        if state["stars"] > stars and state["game"]["name"] == game:
            return elapsed / 1000
        pause, stars = person.touches(state), state["stars"]
    return None


def start_match(first, second, game):
    """The first begins a visit and calls a race, for which the screen splits."""
    first.kiosk.do("skip 100000", "seat 0", f"tap game.{game}", f"tap {first.habits.animal}",
                   "tap players", "tap players.race", "seat 1", f"tap {second.habits.animal}")


def run_race(people):
    """From the countdown to the first finish. Returns the winner's seat and the seconds."""
    kiosk, now = people[0].kiosk, 0
    game = kiosk.do("skip 3000", "state")["game"]["name"]
    due = [person.pause(game) for person in people]
    for person in people:
        person.plan, person.seen = [], set()
    while True:
        seat = due.index(min(due))
        state = kiosk.do(f"skip {due[seat] - now}", f"seat {seat}", "state")
        now = due[seat]
        if state["race"]["places"]:
            return state["race"]["places"][0], now / 1000
        if state["dialog"]:
            kiosk.tap("new" if state["dialog"] == "result" else "continue")
            due[seat] += people[seat].pause(game)
        else:
            due[seat] += people[seat].touches(state, state["seats"][seat])


def run_match(people, game):
    """Best of three. Returns what run_race does, for each."""
    kiosk, races = people[0].kiosk, []
    start_match(*people, game)
    while True:
        races.append(run_race(people))
        winner = races[-1][0]
        if max(kiosk.state()["race"]["wins"]) == 2:
            return races
        while kiosk.at(winner).do("skip 3000", "state")["dialog"] != "result":
            pass
        kiosk.do("tap new", f"seat {1 - winner}", "tap join")
