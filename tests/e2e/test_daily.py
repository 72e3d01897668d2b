"""The puzzle of the day."""

from harness.kiosk import GameTest
from harness.players import WINNERS, Finger, win_memory

GAMES = ("sort", "memory", "2048")


class Daily(GameTest):
    def daily(self, game, when="2027-03-08T10:00", settings=None, **options):
        kiosk = self.start(settings, **options)
        kiosk.do(f"clock {when}", f"open {game}", "tap daily")
        return kiosk

    def board(self, *arguments, **options):
        game = self.daily(*arguments, **options).game()
        self.assertTrue(game["daily"])
        return game["board"], game["twists"]

    def test_it_comes_from_the_date_alone(self):
        other = {"sort.rules": "match", "sort.colours": 3, "memory.cards": 8, "2048.size": 5,
                 "2048.fours": 90, "kiosk.time_zone": "Asia/Tokyo"}
        for game in GAMES:
            with self.subTest(game):
                far_away = self.board(game, "2027-03-08T23:30", other, seed=9, size="480x320")
                self.assertEqual(self.board(game), far_away)

    def test_it_changes_at_local_midnight(self):
        for game in GAMES:
            kiosk = self.daily(game, "2027-03-08T23:59", {"kiosk.time_zone": "America/Denver"})
            board = kiosk.game()["board"]
            kiosk.do("skip 50000", "tap daily")
            self.assertEqual(kiosk.game()["board"], board)
            kiosk.do("skip 11000", "tap daily")
            self.assertEqual(kiosk.game()["board"], self.board(game, "2027-03-09T12:00")[0])
            self.assertNotEqual(kiosk.game()["board"], board)

    def test_each_visit_counts_once_and_a_restart_keeps_the_count(self):
        flags = ("--state-dir", self.folder)
        kiosk = self.daily("memory", flags=flags)
        for visits in (1, 2):
            for _ in range(2):
                win_memory(kiosk, Finger(kiosk))
                moves = kiosk.settle()["game"]["moves"]
                self.assertEqual(kiosk.do("stats")["daily"]["memory"],
                                 {"solved": visits, "fewest": moves})
                kiosk.tap("new")
                self.assertTrue(kiosk.game()["daily"])
            kiosk.do("skip 100000", "open memory", "tap daily")
        kiosk.close()
        kiosk = self.daily("memory", flags=flags)
        self.assertEqual(kiosk.do("stats")["daily"]["memory"], {"solved": 2, "fewest": moves})
        self.assertEqual(kiosk.do("clock 2027-03-09T00:00", "stats")["daily"]["memory"],
                         {"solved": 0, "fewest": None})

    def test_a_win_with_hints_is_solved_but_not_the_best(self):
        for game in ("sort", "2048"):
            kiosk = self.daily(game)
            WINNERS[game](kiosk, Finger(kiosk))
            self.assertEqual(kiosk.do("stats")["daily"][game], {"solved": 1, "fewest": None})

    def test_yesterdays_puzzle_is_not_counted_today(self):
        kiosk = self.daily("memory", "2027-03-08T23:59:50")
        kiosk.do("skip 11000")
        win_memory(kiosk, Finger(kiosk))
        self.assertEqual(kiosk.settle()["game"]["status"], "won")
        self.assertEqual(kiosk.do("stats")["daily"]["memory"]["solved"], 0)

    def test_it_sets_no_record_and_next_goes_back_to_the_map(self):
        kiosk = self.start()
        kiosk.do("open memory", "tap level", "tap level.easy", "tap daily")
        win_memory(kiosk, Finger(kiosk))
        kiosk.settle()
        self.assertEqual(kiosk.do("stats")["best"]["memory"], {})
        kiosk.tap("next")
        self.assert_has(kiosk.game(), daily=False, level="easy", rung=3)
