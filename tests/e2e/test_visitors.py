"""Simulated visitors at a kiosk with the default settings and a voucher.

VISITS sets how many visits each kind makes. docs/figures.md has the method.
"""

import os
import random
import statistics

from harness.kiosk import Script, centre
from harness.players import Finger, ask_hint
from harness.rewards import RewardTest, is_celebrating

VISITS = int(os.environ.get("VISITS", 9))
GAMES = ("sort", "memory", "2048")
TAPS_A_VISIT = 250
PAUSE_FOR_CARD = "skip 6000"


def go_on(kiosk, state):
    """From a result card, or from "Still playing?"."""
    names = [target["id"] for target in state["targets"]]
    kiosk.tap(next(name for name in ("next", "continue", "new") if name in names))


class Undeserving(RewardTest):
    def visits(self, visit):
        """Returns the best scores that they leave."""
        kiosk = self.rewarding()
        for number in range(VISITS):
            kiosk.do(f"open {GAMES[number % 3]}")
            visit(kiosk, random.Random(number))
            self.assertEqual(self.vouchers(kiosk), 0, f"visit {number}")
            self.assertNotEqual(kiosk.do("skip 400000", "state")["screen"], "play")
        stats = kiosk.do("stats")
        wins = sum(game["wins"] for day in stats["days"] for game in day["games"].values())
        print(f"{self.id()}: {VISITS} visits, {wins} wins, best scores {stats['best']}")
        self.assertGreater(wins, 0)
        return stats["best"]


class RandomTaps(Undeserving):
    def visit(self, kiosk, chance):
        """One tap in eight is anywhere, one on any key, and the rest are on the board."""
        for _ in range(TAPS_A_VISIT):
            state = kiosk.do(f"skip {chance.randrange(250, 1500)}", "state")
            if state["dialog"] == "result" and state["game"]["status"] == "lost":
                self.assertFalse(is_celebrating(kiosk), state["game"])
            board = [target for target in state["targets"] if target["id"].split(".")[0] in (
                "bottle", "card", "left", "right", "up", "down")]
            aims = chance.choices([None, state["targets"], board or state["targets"]], [1, 1, 6])[0]
            kiosk.do("tap %d %d" % (centre(chance.choice(aims)) if aims else (
                chance.randrange(state["width"]), chance.randrange(state["height"]))))

    def test_earn_no_voucher_and_seldom_a_record(self):
        """A lucky win of two or three stars cannot be told from a skilful one."""
        best = self.visits(self.visit)
        self.assertLessEqual(len(best["sort"]) + len(best["memory"]), max(VISITS // 500, 1), best)


class Copying(Undeserving):
    def choose_level(self, kiosk, chance):
        if chance.random() < 0.5:
            kiosk.tap("level", "level.tiny")

    def copy_coach(self, kiosk, chance):
        self.choose_level(kiosk, chance)
        for _ in range(TAPS_A_VISIT // 2):
            state = kiosk.do("skip 3500", "state")
            if not state["coach"] and not state["dialog"]:
                state = kiosk.do("skip 7000", "state")
            if state["dialog"]:
                go_on(kiosk, state)
            elif state["coach"]:
                kiosk.tap(*state["coach"])

    def follow_hints(self, kiosk, chance):
        if kiosk.game()["name"] == "memory":
            kiosk.tap("game.sort")
        self.choose_level(kiosk, chance)
        for _ in range(TAPS_A_VISIT // 2):
            state = kiosk.do("skip 2500", "state")
            if state["dialog"]:
                go_on(kiosk, state)
            elif state["game"]["name"] == "2048":
                Finger(kiosk).slide(ask_hint(kiosk, Finger(kiosk)))
            elif state["game"]["status"] == "playing":
                kiosk.tap(*(f"bottle.{each}" for each in ask_hint(kiosk, Finger(kiosk))))

    def test_the_coach_earns_no_voucher_and_no_record(self):
        self.assertEqual(self.visits(self.copy_coach), dict.fromkeys(GAMES, {}))

    def test_hints_earns_no_voucher_and_no_record(self):
        self.assertEqual(self.visits(self.follow_hints), dict.fromkeys(GAMES, {}))


class GoodPlay(RewardTest):
    def pour(self, kiosk, chance, adviser):
        """Four in five are the best pour, and the rest any two bottles. Returns the seconds."""
        board = kiosk.game()["position"]
        adviser.do(f"load {board}", "tap hint", "skip 500")
        pour = adviser.game()["hint"]
        if pour and chance.random() < 0.2:
            pour = chance.sample(range(board.count(",") + 1), 2)
        kiosk.tap(*([f"bottle.{each}" for each in pour] if pour else ["undo"]))
        kiosk.do("key escape", "skip 4000")
        return 4

    def turn(self, kiosk, chance, seen):
        """It forgets each card with a chance of one in ten a turn. Returns the seconds."""
        board = kiosk.game()["board"]
        seen -= {card for card in sorted(seen) if board[card] == "." or chance.random() < 0.1}

        def partner(card):
            return next((other for other in sorted(seen - {card}) if board[other] == board[card]),
                        None)

        def unseen(but):
            cards = [card for card, face in enumerate(board) if face != "." and card != but]
            return chance.choice([card for card in cards if card not in seen] or cards)

        known = [card for card in sorted(seen) if partner(card) is not None]
        first = known[0] if known else unseen(None)
        second = unseen(first) if partner(first) is None else partner(first)
        seen |= {first, second}
        kiosk.do(f"tap card.{first}", "skip 1500", f"tap card.{second}", "skip 1500")
        return 3

    def minutes_to_voucher(self, kiosk, game, chance, adviser):
        kiosk.do("skip 100000", f"open {game}")
        before, seconds, seen = self.vouchers(kiosk), 0, set()
        while self.vouchers(kiosk) == before:
            self.assertLess(seconds, 15 * 60)
            if kiosk.game()["status"] == "won":
                go_on(kiosk, kiosk.do(PAUSE_FOR_CARD, "state"))
                seconds, seen = seconds + 6, set()
            elif game == "sort":
                seconds += self.pour(kiosk, chance, adviser)
            else:
                seconds += self.turn(kiosk, chance, seen)
        return seconds / 60

    def test_earns_a_voucher_in_a_few_minutes(self):
        kiosk, adviser = self.rewarding(), Script()
        self.addCleanup(adviser.close)
        adviser.do("open sort")
        for game in ("sort", "memory"):
            minutes = sorted(self.minutes_to_voucher(kiosk, game, random.Random(number), adviser)
                             for number in range(max(VISITS // 5, 5)))
            median = statistics.median(minutes)
            print(f"{self.id()}: {game}, {len(minutes)} visits: {median:.1f} minutes, from "
                  f"{minutes[0]:.1f} to {minutes[-1]:.1f}")
            self.assertTrue(2 <= median <= 6.5, minutes)
