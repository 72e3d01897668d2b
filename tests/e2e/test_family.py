"""A family at the kiosk: a simulated four-year-old, and races between a child and an adult.

VISITS sets how many visits and matches there are. docs/figures.md has the method.
"""

import os
import statistics

from harness.family import (ADULT, FOUR, SEVEN, Adviser, Person, run_match, seconds_to_a_star,
                            start_match)
from harness.kiosk import KioskTest
from harness.players import win_unaided

VISITS = int(os.environ.get("VISITS", 0))
GAMES = ("sort", "memory", "2048")
SCREENS = (("800x480", 7), ("1280x720", 15.6), ("1080x1920", 21.5))


class FamilyTest(KioskTest):
    def setUp(self):
        super().setUp()
        self.adviser = Adviser()
        self.addCleanup(self.adviser.close)


class FourYearOld(FamilyTest):
    def test_earns_a_star_within_a_minute_in_nine_visits_of_ten(self):
        visits = VISITS or 20
        for size, inches in SCREENS if VISITS else SCREENS[:1]:
            kiosk = self.start({"display.diagonal": inches}, size)
            for game in GAMES:
                times = [kiosk.do("skip 100000") and seconds_to_a_star(
                    Person(FOUR, kiosk, seed, inches, self.adviser), game)
                    for seed in range(visits)]
                times = [seconds for seconds in times if seconds]
                print(f"{self.id()}: {size}, {game}: {len(times)} of {visits}, "
                      f"in {statistics.median(times or [0]):.0f} s")
                self.assertGreaterEqual(len(times), 0.9 * visits, (size, game))


class Races(FamilyTest):
    def people(self, kiosk, child, seed=0):
        return [Person(habits, kiosk, 2 * seed + seat, 21.5, self.adviser)
                for seat, habits in enumerate((child, ADULT))]

    def test_a_child_and_an_adult_each_win_a_third(self):
        """The brief form has too few races to judge each game alone."""
        kiosk, everything = self.start({"display.diagonal": 21.5}, "1920x1080"), []
        for game in GAMES:
            for child in (FOUR, SEVEN):
                matches = [run_match(self.people(kiosk, child, seed), game)
                           for seed in range(VISITS or 3)]
                winners = [winner for match in matches for winner, _ in match]
                everything += winners
                print(f"{self.id()}: {game}, {child.animal}: {winners.count(0)} of {len(winners)} "
                      f"races, {sum(match[-1][0] == 0 for match in matches)} of {len(matches)} "
                      "matches")
                if VISITS:
                    self.assertTrue(1 / 3 <= statistics.mean(winners) <= 2 / 3, (game, child))
        self.assertTrue(1 / 3 <= statistics.mean(everything) <= 2 / 3, everything)

    def test_two_wins_take_the_match_and_both_get_a_gift(self):
        kiosk = self.start(size="1280x720")
        start_match(*self.people(kiosk, FOUR), "memory")
        cards = []
        for winner, wins in ((1, [0, 1]), (0, [1, 1]), (1, [1, 2])):
            if cards:
                kiosk.do("skip 4000", "tap new", f"seat {winner}", "tap join")
            kiosk.do("skip 3000")
            cards.append([len(set(kiosk.at(seat).game()["board"])) for seat in (0, 1)])
            win_unaided(kiosk.at(winner))
            self.assertEqual(kiosk.state()["race"]["wins"], wins)
        # In pictures: the one who is behind gets a little less to do.
        self.assertEqual(cards, [[4, 4], [3, 4], [4, 4]])
        kiosk.do("skip 2000")
        self.assertEqual([kiosk.at(seat).state()["dialog"] for seat in (0, 1)], ["gift"] * 2)
        kiosk.do("skip 10000", "tap new", "seat 0", "tap join")
        self.assertEqual(kiosk.state()["race"]["wins"], [0, 0])

    def test_a_joiner_is_asked_and_a_chosen_level_holds(self):
        kiosk = self.start({"table.seats": 3}, "1920x1080")
        kiosk.do("seat 2", "open memory", "tap level", "tap level.expert", "seat 0",
                 "tap game.memory", "tap who.grown", "tap players", "tap players.race")
        for seat, answer in ((1, "tap who.little"), (2, "key escape")):
            self.assertEqual(kiosk.at(seat).do("tap join", "state")["dialog"], "who")
            kiosk.do(answer)
        kiosk.do("skip 3000")
        self.assertEqual([len(kiosk.at(seat).game()["board"]) for seat in range(3)], [20, 8, 30])

    def test_an_upright_screen_splits_side_by_side_or_not_at_all_if_it_is_tall(self):
        kiosk = self.start(size="1080x1920")
        seats = kiosk.do("open sort", "tap players", "tap players.race", "state")["seats"]
        self.assertEqual([(seat["y"], seat["h"]) for seat in seats], [(0, 1920)] * 2)
        kiosk = self.start({"display.diagonal": 55}, "600x1024")
        kiosk.do("open memory", "tap players")
        self.assertNotIn("players.race", kiosk.targets())
