"""Scanning, with one switch and with two."""

import os
import re
import sys

from harness.kiosk import ROOT, GameTest, centre
from harness.staff import HOLD, PIN
from harness.switches import Diary, Switches, win_by_switches
from harness.walk import TOURS, walk

FIGURES = "FIGURES" in os.environ
TWO = {"access.switches": 2}


def ring(kiosk):
    return kiosk.state()["focus"]


def open_menu(kiosk):
    kiosk.do(*HOLD)
    kiosk.key(*PIN)


def stops(kiosk, count, command="skip 1500"):
    return [kiosk.do(command, "state")["focus"] for _ in range(count)]


def round_of(kiosk):
    """Yields the state at each stop, until two switches have gone round once."""
    first = state = kiosk.state()
    for _ in range(100):
        yield state
        state = kiosk.do("key switch1", "state")
        if state["focus"] == first["focus"]:
            return
    raise AssertionError("the ring does not come round")


def reachable(kiosk):
    """Goes into every group and out again, and chooses nothing."""
    found, groups = set(), []
    for state in round_of(kiosk):
        if len(state["scan"]) > 1:
            groups.append(state["focus"])
        else:
            found.add(state["focus"])
    for group in groups:
        Switches(kiosk, 2, reaction=0).reach(group)
        kiosk.key("switch2")
        members = [state["focus"] for state in round_of(kiosk)]
        assert members[-1] == "back", members
        kiosk.key(*["switch1"] * (len(members) - 1), "switch2")
        found.update(members[:-1])
    return found


class Scanning(GameTest):
    def scanning(self, game, board=None, settings=None, **options):
        kiosk = self.play(game, board, settings, **options)
        kiosk.key("switch1")
        return kiosk

    def test_every_control_of_a_visit_can_be_reached(self):
        ways_out = {"continue", "no", "dismiss", "next", "new", "gift"}
        for name, kiosk in walk(self, TWO, ["key switch1"]):
            with self.subTest(name):
                if kiosk.state()["scan"] is None:
                    kiosk.key("switch1")
                wanted = set(kiosk.targets()) - set(kiosk.state()["dimmed"])
                found = reachable(kiosk)
                self.assertEqual(found - {"dismiss"}, wanted)
                self.assertTrue(found & ways_out or not kiosk.state()["dialog"], "no way out")

    def test_the_walk_has_every_dialog(self):
        source = (ROOT / "src/seat/kinds.h").read_text()
        kinds = re.findall(r"ROW\(DIALOG_\w+, (\w+)_dialog\)", source)
        self.assertEqual({stop[1] for _, tour in TOURS for stop in tour} - {None}, set(kinds))

    def test_one_switch_steps_by_itself_and_stays_on_the_board(self):
        kiosk = self.scanning("2048", "0,0,0/0,2,0/0,0,0", {"access.scan_every": "1s"})
        self.assertEqual(kiosk.state()["access"], ["scan"])
        self.assertEqual(stops(kiosk, 1, "skip 999"), ["left"])
        self.assertEqual(stops(kiosk, 6, "skip 1000"), ["up", "right", "down", "bar", "left", "up"])
        kiosk.key("switch1")
        self.assertEqual(kiosk.game()["moves"], 1)
        self.assertIn(ring(kiosk), ("left", "up", "right"))

    def test_rows_come_first_and_have_a_way_back(self):
        kiosk = self.scanning("memory")
        self.assertEqual(kiosk.state()["scan"], [f"card.{i}" for i in range(5)])
        self.assertEqual(stops(kiosk, 1), ["row.1"])
        kiosk.key("switch1")
        self.assertEqual(stops(kiosk, 5), ["card.6", "card.7", "card.8", "card.9", "back"])
        kiosk.key("switch1")
        self.assertEqual(ring(kiosk), "row.2")
        kiosk.key("switch1")
        self.assertEqual(stops(kiosk, 12)[-1], "row.0", "it leaves a row by itself, too")

    def test_it_passes_over_what_cannot_be_chosen(self):
        kiosk = self.scanning("sort", "abab,baba,", TWO)
        self.assertNotIn("undo", reachable(kiosk))
        hands = Switches(kiosk, 2)
        for name in ("bottle.0", "bottle.2", "undo"):
            hands.press(name)
        self.assertEqual(kiosk.game()["board"], "abab,baba,")

    def test_a_dialog_can_be_left_without_a_choice(self):
        kiosk = self.scanning("sort")
        before = kiosk.game()["board"]
        hands = Switches(kiosk, 1)
        hands.press("level")
        hands.press("dismiss")
        self.assertEqual((kiosk.state()["dialog"], kiosk.game()["board"]), (None, before))

    def test_no_timer_runs_out_before_the_ring_comes(self):
        slow = {"access.scan_every": "10s", "kiosk.idle_timeout": "10s", "table.seats": 2,
                "kiosk.languages": "en, de"}
        kiosk = self.start(slow, size="1280x720")
        hands = Switches(kiosk, 1, step=10000)
        hands.choose()
        for name in ("access", "continue", "who.little", "menu", "access", "continue"):
            hands.press(name)
        self.assertEqual(kiosk.state()["dialog"], "menu")
        hands.press("continue")
        kiosk.at(1).do("set kiosk.idle_timeout = off", "open sort", "tap players",
                       "tap players.race", "seat 0")
        hands.press("join")
        self.assertEqual(kiosk.state()["race"]["seats"], [0, 1])

    def test_it_rests_when_nobody_presses_and_the_visit_ends(self):
        for settings in ({}, TWO):
            kiosk = self.scanning("sort", settings=settings)
            kiosk.do("skip 179000")
            self.assert_has(kiosk.state(), dialog=None, focus="bottle.0" if settings else None)
            kiosk.do("skip 2000")
            self.assert_has(kiosk.state(), dialog="idle", focus="continue")
            kiosk.do("skip 20000")
            self.assert_has(kiosk.state(), screen="attract", access=[], scan=None)

    def test_a_press_wakes_it_and_chooses_nothing(self):
        kiosk = self.scanning("2048", "0,0,0/0,2,0/0,0,0")
        kiosk.do("skip 60000", "key switch1")
        self.assertEqual((ring(kiosk), kiosk.game()["moves"]), ("left", 0))

    def test_both_answers_to_the_countdown_are_in_reach(self):
        for count in (1, 2):
            for answer, dialog in (("continue", None), ("fresh", "who")):
                kiosk = self.scanning("sort", settings={"access.switches": count})
                kiosk.do("skip 180001")
                Switches(kiosk, count).press(answer)
                self.assert_has(kiosk.state(), dialog=dialog, access=["scan"])

    def test_it_waits_for_the_words(self):
        kiosk = self.play("sort", "abab,baba,", {"access.scan_every": "500ms"})
        kiosk.do("tap access.speech", "key switch1")
        self.assertEqual(stops(kiosk, 2, "skip 500"), ["bottle.0"] * 2)
        Switches(kiosk, 1, step=400).reach("bar")
        self.assertIn("Menu, Say it again", kiosk.state()["spoken"])

    def test_what_starts_it(self):
        for switches, key, starts in (("auto", "space", False), (1, "space", True),
                                      (1, "enter", True), ("off", "switch1", False)):
            kiosk = self.play("sort", settings={"access.switches": switches})
            kiosk.key(key)
            self.assertEqual(kiosk.state()["access"], ["scan"] * starts, (switches, key))
        self.assert_refuses(kiosk, "tap access.scan", "no target")

    def test_with_auto_a_second_switch_makes_two(self):
        kiosk = self.play("2048", "0,0,0/0,2,0/0,0,0")
        kiosk.key("switch2")
        self.assertEqual(stops(kiosk, 1) + stops(kiosk, 1, "key switch1"), ["left", "up"])

    def test_turned_on_by_touch_the_whole_screen_and_space_are_the_switch(self):
        kiosk = self.play("2048", "0,0,0,0/0,2,0,0/0,0,0,0/0,0,0,0")

        def touch(name):
            kiosk.do("skip 1000", "tap {} {}".format(*centre(kiosk.targets()[name])))
        for name in ("access", "access.scan", "continue"):
            touch(name)
        self.assertEqual(ring(kiosk), "left")
        kiosk.do("down 0 400 200", "down 1 420 200", "up 0", "up 1")
        self.assertEqual(kiosk.game()["moves"], 1, "a whole hand is one press")
        kiosk.do("skip 1500", "key space")
        self.assertEqual(kiosk.game()["moves"], 2)
        touch("access")
        touch("access.scan")
        self.assert_has(kiosk.state(), access=[], scan=None)

    def test_a_helpers_finger_plays_beside_a_real_switch(self):
        kiosk = self.scanning("sort", "abab,baba,")
        for name in ("bottle.1", "bottle.2"):
            kiosk.do("tap {} {}".format(*centre(kiosk.targets()[name])))
        self.assertEqual((kiosk.game()["board"], ring(kiosk)), ("abab,bab,a", None))
        kiosk.key("switch1")
        self.assertEqual(ring(kiosk), "bottle.0")

    def test_staff_teach_two_switches_and_they_are_stored(self):
        flags = ("--state-dir", self.folder / "state")
        kiosk = self.start({"kiosk.pin": PIN}, flags=flags)
        open_menu(kiosk)
        kiosk.do("tap staff.tools", "tap switches", "tap switch.1", "key enter", "tap switch.2",
                 "key enter")
        self.assertEqual(kiosk.state()["message"], "switches.same")
        kiosk.key("space")
        saved = kiosk.do(f"export {self.folder}")["folder"]
        kiosk.close()
        other = self.start(flags=("--state-dir", self.folder / "other"))
        other.do(f"import {self.folder / saved}", "key space")
        self.assertEqual(other.state()["access"], ["scan"])

        kiosk = self.start({"kiosk.pin": PIN}, flags=flags)
        kiosk.key("enter", "enter", "space")
        self.assert_has(kiosk.state(), who="child", access=["scan"])
        open_menu(kiosk)
        kiosk.do("tap staff.tools", "tap switches", "tap forget", "key escape", "skip 300000")
        kiosk.key("enter", "space")
        self.assertEqual(kiosk.state()["access"], [])


class Players(GameTest):
    """FIGURES=1 plays each twist both ways, on a full board in place of its lesson's, and prints
    what each game took."""

    def begin(self, count, age, game, seed=1):
        kiosk = Diary({"access.switches": count}, seed=seed)
        self.addCleanup(kiosk.close)
        hands = Switches(kiosk, count)
        hands.choose()
        hands.press(f"who.{age}")
        if kiosk.game()["name"] != game:
            hands.press(f"game.{game}")
        return kiosk, hands

    def win(self, kiosk, hands, what):
        win_by_switches(kiosk, hands)
        self.assertEqual(kiosk.game()["status"], "won", what)
        if FIGURES:
            print(f"{what}, {hands.count}: {kiosk.game()['moves']} moves, {hands.presses} presses, "
                  f"{hands.time // 1000} s", file=sys.stderr)

    def test_they_win_all_three_games_from_the_attract_screen(self):
        for count in (1, 2):
            for game in ("sort", "memory", "2048"):
                kiosk, hands = self.begin(count, "child", game)
                self.win(kiosk, hands, game)
                hands.press("next")
                self.assertEqual((kiosk.state()["dialog"], kiosk.game()["stage"]), (None, 2))

    def test_one_calls_a_race_and_wins_it(self):
        kiosk, hands = self.begin(1, "child", "memory")
        hands.press("players")
        hands.press("players.race")
        kiosk.at(1).do("tap who.child", "skip 3100")
        self.assertEqual(kiosk.state()["access"], [])
        self.win(kiosk.at(0), hands, "race")
        self.assertEqual(kiosk.state()["race"]["places"], [0])
        hands.press("players.one")
        self.assertIsNone(kiosk.state()["race"])

    def test_they_win_a_stage_of_each_twist(self):
        for game in ("sort", "memory", "2048"):
            scout, firsts = self.play(game), {}
            for stage in range(30, 0, -1):
                deal = scout.do(f"stage {stage}", "state")["game"]
                if not (FIGURES and deal["lesson"]):
                    firsts.update(dict.fromkeys(deal["twists"], stage))
            self.assertTrue(firsts, game)
            for index, (twist, stage) in enumerate(sorted(firsts.items())):
                for count in (1, 2) if FIGURES else (1 + index % 2,):
                    with self.subTest(game=game, twist=twist, count=count):
                        kiosk, hands = self.begin(count, "grown", game)
                        kiosk.do(f"stage {stage}")
                        self.assertIn(twist, kiosk.game()["twists"])
                        self.win(kiosk, hands, f"{game} {twist}, stage {stage}")
