"""Nothing is given away, and nothing that was earned is lost."""

from itertools import cycle

from harness.kiosk import centre, count_colour
from harness.players import Finger, ask_hint, follow_coach, win_memory, win_unaided
from harness.rewards import RewardTest, await_card, is_celebrating, win
from harness.staff import PIN, StaffTest

TINY = {"sort.level": "tiny", "memory.level": "tiny", "2048.level": "tiny"}
ONE_WIN = {"reward.stars": 2}
RACE = ("tap players", "tap players.race", "skip 3000")
ACCENT = "ffc53d"
NO_WHO = {"kiosk.ask_who": "no"}


def today(kiosk):
    return [visit["stars"] for visit in kiosk.do("stats")["today"]]


def best(kiosk):
    return kiosk.do("stats")["best"][kiosk.game()["name"]]


def touch(kiosk, name):
    kiosk.do("tap %d %d" % centre(kiosk.targets()[name]))


def pairs(kiosk):
    board = kiosk.game()["board"]
    cards = [f"card.{card}" for card in sorted(range(len(board)), key=board.__getitem__)
             if board[card] != "."]
    return list(zip(cards[::2], cards[1::2]))


class GivenAway(RewardTest):
    def test_only_a_good_win_alone_at_the_operators_level_earns_a_voucher_or_a_record(self):
        for keys, misses, earns in (
                ((), 0, True), ((), 4, True), ((), 12, False), (("level", "level.hard"), 0, True),
                (("level", "level.tiny"), 0, False), (("players", "players.two"), 0, False),
                (("players", "players.kiosk"), 0, False)):
            kiosk = self.rewarding({**ONE_WIN, "memory.level": "easy"})
            kiosk.do("open memory", *(f"tap {key}" for key in keys))
            for _ in range(misses):
                kiosk.do(*(f"tap {pair[0]}" for pair in pairs(kiosk)[:2]), "skip 1500")
            for pair in pairs(kiosk):
                kiosk.do(*(f"tap {card}" for card in pair), "skip 1500")
            await_card(kiosk)
            self.assertEqual((self.vouchers(kiosk), len(best(kiosk))), (earns, earns),
                             (keys, misses))

    def test_a_level_counts_if_it_is_as_large_as_the_operators_own_size(self):
        for level, earns in (("custom", 1), ("easy", 0), ("hard", 1)):
            kiosk = self.rewarding({**ONE_WIN, "memory.cards": 12})
            kiosk.do("open memory", "tap level", f"tap level.{level}")
            win(kiosk)
            self.assertEqual(self.vouchers(kiosk), earns, level)

    def test_after_the_first_move_the_coach_points_at_hint(self):
        for game, shown in (("sort", ["hint"]), ("2048", ["hint"]), ("memory", None)):
            kiosk = self.play(game)
            kiosk.tap(*kiosk.do("skip 3500", "state")["coach"])
            self.assertEqual(kiosk.do("skip 10500", "state")["coach"], shown, game)

    def test_copying_the_coach_is_taking_hints(self):
        for settings, stars in (({}, 1), (TINY, 3)):
            kiosk = self.rewarding({**ONE_WIN, **settings})
            kiosk.do("open sort")
            follow_coach(kiosk)
            self.assertEqual(await_card(kiosk)["stars"], stars)
            self.assertEqual((self.vouchers(kiosk), best(kiosk), today(kiosk)), (0, {}, []))

    def test_the_coachs_first_move_is_free(self):
        kiosk = self.rewarding(ONE_WIN)
        kiosk.tap(*kiosk.do("open sort", "skip 3500", "state")["coach"])
        win(kiosk)
        self.assertEqual((self.vouchers(kiosk), today(kiosk)), (1, [3]))

    def test_a_hinted_board_of_2048_stays_hinted_after_next(self):
        kiosk = self.rewarding({**ONE_WIN, **TINY})
        kiosk.do("open 2048")
        win(kiosk, hints=True)
        kiosk.tap("next")
        win_unaided(kiosk, lambda game: "128" in game["board"])
        self.assertEqual(await_card(kiosk)["stars"], 4)
        self.assertEqual((self.vouchers(kiosk), best(kiosk), today(kiosk)), (0, {}, []))

    def test_racing_an_empty_half_gives_one_place_and_no_voucher(self):
        for seat in (0, 1):
            kiosk = self.rewarding({**ONE_WIN, **TINY})
            kiosk.do("open memory")
            for _ in range(3):
                kiosk.at(0).do(*RACE)
                win(kiosk.at(seat))
                kiosk.tap("players.one")
            self.assertEqual((self.vouchers(kiosk), today(kiosk)), (0, [3]))

    def test_a_stage_counts_once_with_its_best_stars(self):
        for game in TINY:
            for again in (("new",), ("next", "level", "level.tiny")):
                kiosk = self.play(game.split(".")[0], settings={**TINY, "kiosk.coach": "no"})
                for _ in range(3):
                    self.assertEqual((win(kiosk)["stars"], today(kiosk)), (3, [3]), game)
                    kiosk.tap(*again)
                    if kiosk.state()["dialog"] == "confirm":
                        kiosk.tap("yes")

    def test_hinted_wins_do_not_reach_today_until_the_stage_is_won_without(self):
        kiosk = self.play("sort", settings=TINY)
        self.assertEqual((win(kiosk, hints=True)["stars"], today(kiosk)), (1, []))
        kiosk.tap("new")
        self.assertEqual((win(kiosk)["stars"], today(kiosk)), (3, [3]))


class NewKeys(RewardTest):
    def test_a_second_tap_on_touch_to_play_costs_no_star(self):
        for pause, asks in ((500, False), (999, False), (1000, True)):
            kiosk = self.start(NO_WHO, size="1280x720")
            kiosk.do("tap 690 660", f"skip {pause}", "tap 690 660", "skip 500")
            self.assertEqual(bool(kiosk.game()["hint"]), asks, pause)

    def test_every_key_that_costs_waits_under_the_finger_that_uncovered_it(self):
        for name in ("hint", "undo"):
            for uncover in (("skip 61000",), ("tap players", "skip 400")):
                kiosk = self.play("sort", "abab,baba,,", size="1280x720")
                kiosk.tap("bottle.0", "bottle.2")
                before, place = kiosk.game(), centre(kiosk.targets()[name])
                kiosk.do(*uncover, *["tap %d %d" % place, "skip 400"] * 3)
                self.assert_has(kiosk.state(), dialog=None, game={**before, "par": 7})
                kiosk.do("tap %d %d" % place, "skip 500")
                self.assertNotEqual(kiosk.game(), {**before, "par": 7}, name)

    def test_a_key_that_the_finger_moves_to_acts_at_once_and_so_does_a_command(self):
        for way in (touch, lambda kiosk, name: kiosk.tap(name)):
            kiosk = self.start(NO_WHO, size="1280x720")
            kiosk.do("tap 640 300", "skip 100")
            way(kiosk, "hint")
            self.assertTrue(kiosk.await_hint())

    def test_hint_is_no_brighter_than_its_neighbours(self):
        for game in ("sort", "2048"):
            kiosk = self.play(game, size="1280x720")
            kiosk.settle()
            self.assertLess(count_colour(kiosk.picture_of("hint"), ACCENT, 24), 100, game)


class Wins(RewardTest):
    def test_no_key_skips_the_card_of_a_win(self):
        for game, keys in (("memory", ["tap new"]), ("memory", ["skip 1500", "tap new"]),
                           ("memory", ["tap level"]), ("sort", ["tap new"]), ("sort", ["key n"]),
                           ("sort", ["tap restart"]), ("sort", ["tap game.2048"]),
                           ("sort", ["key 2"]), ("2048", ["tap new"]), ("2048", ["tap undo"])):
            kiosk = self.rewarding({**ONE_WIN, **TINY}, size="1280x720")
            kiosk.do(f"open {game}")
            if game == "memory":
                win_memory(kiosk, Finger(kiosk))
            else:
                win_unaided(kiosk)
            kiosk.do(*keys, "skip 4000")
            self.assertEqual((kiosk.state()["dialog"], self.vouchers(kiosk)), ("result", 1), keys)

    def test_a_win_in_the_last_second_of_a_turn_is_paid(self):
        kiosk = self.rewarding({**ONE_WIN, **TINY, "kiosk.turn_limit": "50s", "kiosk.coach": "no"})
        kiosk.do("open sort", "skip 31000", "tap continue", "skip 18500")
        win_unaided(kiosk)
        self.assert_has(kiosk.do("skip 10000", "state"), dialog="result")
        self.assertEqual(self.vouchers(kiosk), 1)
        self.assert_has(kiosk.do("skip 6000", "state"), screen="attract")

    def test_new_asks_once_a_third_of_the_way_is_done(self):
        for players in ("one", "two"):
            for keys in (("new",), ("level", "level.hard"), ("players", "players.race")):
                for found, asks in ((1, False), (2, True), (5, True)):
                    kiosk = self.play("memory", settings={"memory.cards": 12,
                                                          "memory.players": players})
                    kiosk.do(*(f"tap {pair[0]}" for pair in (pairs(kiosk)[0], pairs(kiosk)[-1])))
                    for pair in pairs(kiosk)[:found]:
                        kiosk.do("skip 1500", *(f"tap {card}" for card in pair))
                    kiosk.do("skip 1500")
                    kiosk.tap(*keys)
                    self.assertEqual(kiosk.state()["dialog"] == "confirm", asks, (keys, found))

    def test_new_asks_two_pours_before_the_end(self):
        kiosk = self.play("sort")
        while kiosk.game()["moves"] < 2 or kiosk.game()["moves"] < kiosk.game()["par"] - 2:
            kiosk.tap(*(f"bottle.{each}" for each in ask_hint(kiosk, Finger(kiosk))))
        kiosk.tap("new")
        self.assertEqual(kiosk.state()["dialog"], "confirm")

    def test_joining_a_race_asks_before_it_wipes_a_game(self):
        kiosk = self.start({**TINY, "table.seats": 2})
        kiosk.at(1).do("open memory")
        kiosk.do(*(f"tap {card}" for card in pairs(kiosk)[0]), "skip 1500")
        kiosk.at(0).do("open memory", *RACE, "seat 1", "tap join")
        self.assertEqual(kiosk.state()["dialog"], "confirm")
        self.assertEqual(kiosk.do("tap yes", "state")["race"]["seats"], [0, 1])


class BestScores(StaffTest):
    SMALL = {"2048.size": 3, "kiosk.coach": "no", "kiosk.idle_timeout": "off"}

    def lose(self, kiosk):
        """Returns the score, and whether the card calls it a record."""
        ways = cycle(("left", "down", "right", "down", "up"))
        while kiosk.game()["status"] != "lost":
            kiosk.do(f"swipe {next(ways)}")
        return await_card(kiosk)["game"]["score"], is_celebrating(kiosk)

    def test_a_record_is_one_over_all_seats(self):
        kiosk = self.start({**self.SMALL, "table.seats": 2}, "1280x720")
        kiosk.do("seat 1", "open 2048", "seat 0", "open 2048")
        highest, records = 0, 0
        for seat in (0, 1) * 5:
            score, is_record = self.lose(kiosk.at(seat))
            tiles = kiosk.game()["board"].replace("/", ",").split(",")
            self.assertEqual(is_record, score > highest and max(map(int, tiles)) >= 32, score)
            highest, records = max(highest, score), records + is_record
            kiosk.do("tap new", "settle")
            self.assertEqual([kiosk.at(each).game()["best"] for each in (0, 1)], [highest] * 2)
        self.assertIn(records, range(1, 6))

    def test_after_a_reset_the_game_under_way_has_no_best_and_no_record(self):
        kiosk = self.start({**self.SMALL, "kiosk.pin": PIN})
        kiosk.do("open 2048", "swipe left", "swipe down", "swipe right", "swipe up")
        self.enter(kiosk).tap("staff.tools", "reset_scores", "yes", "close")
        self.assertEqual(kiosk.game()["best"], 0)
        self.assertFalse(self.lose(kiosk)[1])
        self.assertEqual((kiosk.game()["best"], best(kiosk)), (0, {}))
