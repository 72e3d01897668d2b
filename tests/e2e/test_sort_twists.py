"""Colour Sort's twists and its speech, in the real binary."""

import os

from harness.kiosk import GameTest, centre, count_colour, same_picture
from harness.players import Finger, follow_coach, win_sort, win_unaided
from harness.sort_listener import SortListener

MIXED = "ccc,aeed,bbda:curtain=c,bc:sun,dda:ice,ee:flower=e,ab:short=2"
LESSONS = {"curtain": 3, "flower": 7, "short": 13, "ice": 19, "hidden": 25}
CURTAIN = "d92d6b"


def pour(kiosk, source, target):
    kiosk.tap(f"bottle.{source}", f"bottle.{target}")


def drag(kiosk, source, target):
    start, end = (centre(kiosk.targets()[f"bottle.{each}"]) for each in (source, target))
    kiosk.do("down 0 %d %d" % start, "skip 50", "move 0 %d %d" % end, "skip 50", "up 0", "skip 400")


def speak(kiosk):
    kiosk.tap("access", "access.speech", "continue")
    return kiosk


class SortTwists(GameTest):
    def test_the_coach_teaches_each_lesson_and_a_long_way_still_earns_two_stars(self):
        kiosk = self.play("sort", size="480x320")
        for twist, stage in LESSONS.items():
            kiosk.do(f"stage {stage}")
            self.assert_has(kiosk.game(), twists=[twist], lesson=True)
            follow_coach(kiosk)
            self.assert_has(kiosk.game(), status="won", stars=3)
        kiosk.do("stage 13")
        short = 2 if kiosk.game()["bottles"][2]["twist"] else 0
        for _ in range(5):
            pour(kiosk, 1, short)
            pour(kiosk, short, 1)
        follow_coach(kiosk)
        self.assert_has(kiosk.game(), status="won", stars=2)

    def test_hints_win_the_last_stage_in_par(self):
        for rules in ("free", "match"):
            kiosk = self.play("sort", settings={"sort.rules": rules})
            kiosk.do("stage 30")
            self.assertEqual(kiosk.game()["twists"], list(LESSONS))
            win_sort(kiosk, Finger(kiosk))
            self.assert_has(kiosk.game(), status="won", moves=kiosk.game()["par"])

    def test_no_twists_and_an_own_size_give_plain_stages(self):
        kiosk = self.play("sort", settings={"kiosk.twists": "no"}, size="1280x720")
        kiosk.do("stage 21")
        self.assertEqual(kiosk.game()["twists"], [])
        self.assertTrue(any(kiosk.game()["hidden"]))
        kiosk = self.play("sort", settings={"sort.spare": 3})
        kiosk.send("stage 6")
        self.assertEqual(kiosk.game()["twists"], [])

    def test_racers_get_the_callers_twists_and_can_win(self):
        kiosk = self.play("sort", size="1280x720")
        kiosk.do("stage 20", "tap players", "tap players.race", "skip 6000")
        games = [kiosk.at(seat).game() for seat in (0, 1)]
        self.assertEqual(games[0]["twists"], ["ice"])
        self.assertEqual(games[0]["position"], games[1]["position"])
        win_unaided(kiosk)
        self.assertEqual(kiosk.game()["status"], "won")

    def test_state_describes_each_bottle(self):
        game = self.play("sort", MIXED).game()
        self.assert_has(game, board="ccc,aeed,bbda,bc,dda,ee,ab", position=MIXED,
                        twists=["curtain", "flower", "short", "ice"])
        self.assertEqual([tuple(bottle.values()) for bottle in game["bottles"][1:]],
                         [(None, None, 4, True), ("curtain", "c", 4, False), ("sun", None, 4, True),
                          ("ice", None, 4, False), ("flower", "e", 4, False),
                          ("short", None, 2, True)])

    def test_what_a_twist_forbids_is_refused_by_tap_and_by_drag_with_its_reason(self):
        kiosk = speak(self.play("sort", MIXED))
        for source, target, reason in ((1, 2, "curtain's colour"), (1, 5, "only its own"),
                                       (0, 6, "not fit")):
            pour(kiosk, source, target)
            self.assertIn(reason, kiosk.state()["spoken"])
            kiosk.do("key escape", "skip 100")
        for source, reason in ((2, "curtain's colour"), (4, "with the sun"), (5, "keeps")):
            kiosk.tap(f"bottle.{source}")
            self.assertIn(reason, kiosk.state()["spoken"])
            self.assert_has(kiosk.do("skip 100", "state")["game"], selected=None, moves=0)
        kiosk = self.play("sort", MIXED)
        for source, target in ((1, 2), (1, 5), (2, 3), (4, 3), (5, 3)):
            drag(kiosk, source, target)
            self.assert_has(kiosk.game(), position=MIXED, selected=None)
        drag(kiosk, 1, 4)
        self.assertIn("ddad:ice", kiosk.game()["position"])

    def test_undo_and_restart_shut_what_has_opened(self):
        for calm, key in (("no", "undo"), ("no", "restart"), ("yes", "undo")):
            kiosk = self.play("sort", "aaa,bba,bb:curtain=a", size="480x320",
                              settings={"kiosk.coach": "no", "kiosk.reduced_motion": calm})
            shut = kiosk.do("skip 3000") and kiosk.picture_of("bottle.2")
            pour(kiosk, 1, 0)
            kiosk.do("skip 4000")
            self.assertGreater(count_colour(shut, CURTAIN, 20), 300)
            self.assertLess(count_colour(kiosk.picture_of("bottle.2"), CURTAIN, 20), 30)
            kiosk.tap("bottle.0")
            self.assertIsNone(kiosk.game()["selected"])
            kiosk.do(f"tap {key}", "skip 5000")
            self.assertTrue(same_picture(kiosk.picture_of("bottle.2"), shut))

    def test_a_pour_into_the_ice_can_be_a_dead_end(self):
        kiosk = speak(self.play("sort", "aaa:sun,bbb:ice,b,a"))
        pour(kiosk, 3, 1)
        kiosk.do("tap hint", "skip 200")
        self.assertIn("No way to win", kiosk.state()["spoken"])
        kiosk = self.play("sort", "abba:sun,ba:ice,ab:curtain=b")
        pour(kiosk, 0, 1)
        self.assertEqual(kiosk.game()["status"], "lost")


class SortSpeech(GameTest):
    def test_nothing_unseen_is_spoken_and_an_operators_colours_are_named(self):
        kiosk = speak(self.play("sort", "aab:hidden,ba,abb:curtain=b",
                                {"sort.palette": "#101010, #30d0c8"}))
        kiosk.key("i")
        self.assertIn("Bottle 1: hidden, hidden, turquoise. Room for one. Bottle 2: hidden, black. "
                      "Room for 2. Bottle 3: Behind a curtain until turquoise is finished.",
                      kiosk.state()["spoken"])

    def test_a_player_who_only_listens_wins_plain_sort_and_each_twist(self):
        """With SEEDS=20 it plays that many deals of more stages, and prints its figures."""
        seeds = int(os.environ.get("SEEDS", 1))
        stages = (2, 5, 8, 14, 20, 26) + ((6, 12, 18, 24, 30) if seeds > 1 else ())
        for rules in ("free", "match"):
            kiosk = speak(self.play("sort", settings={"sort.rules": rules}))
            for stage in stages if seeds > 1 or rules == "free" else stages[1:2]:
                costs = []
                for _ in range(seeds):
                    kiosk.do(f"stage {stage}")
                    costs.append(SortListener(kiosk).win())
                    self.assertEqual(kiosk.game()["status"], "won")
                if seeds > 1:
                    print(rules, stage, "median presses and seconds:", sorted(costs)[seeds // 2])
