"""Stages, stars, gifts, today's best and the operator's reward."""

from harness.kiosk import GameTest, count_colour, run, same_picture
from harness.players import win_unaided
from harness.rewards import VOUCHER, RewardTest, win

TINY = {"sort.level": "tiny", "memory.level": "tiny", "2048.level": "tiny"}


class Stages(GameTest):
    def test_tiny_is_for_a_four_year_old(self):
        board = self.play("sort", settings=TINY).game()["board"]
        self.assertEqual((len(set(board) - {","}), board.count(","), board[-2:]), (2, 3, ",,"))
        self.assertEqual(len(self.play("memory", settings=TINY).game()["board"]), 6)
        for size, target in ((4, 64), (3, 16)):
            kiosk = self.play("2048", settings={**TINY, "2048.size": size})
            self.assert_has(kiosk.game(), level="tiny", target=target, stage=1)

    def test_next_climbs_through_every_level_and_goes_on_at_the_hardest(self):
        kiosk = self.play("memory", settings={**TINY, "kiosk.twists": "no"}, size="1280x720")
        games = []
        for _ in range(32):
            games.append(kiosk.game())
            win(kiosk)
            kiosk.tap("next")
        cards = [len(game["board"]) for game in games]
        self.assertEqual((cards, cards[-1]), (sorted(cards), 48))
        self.assertEqual([game["stage"] for game in games], list(range(1, 33)))
        self.assertEqual(list(dict.fromkeys(game["level"] for game in games)),
                         ["tiny", "easy", "medium", "hard", "expert"])
        self.assertEqual(kiosk.state()["stars"], 96)
        kiosk.tap("level", "level.tiny")
        self.assertEqual(len(kiosk.game()["board"]), 6)
        kiosk.do("skip 90000", "open memory")
        self.assert_has(kiosk.game(), stage=1, level="tiny")

    def test_new_and_enter_deal_the_same_stage_again(self):
        kiosk = self.play("memory", settings=TINY)
        for command in ("tap new", "key enter"):
            win(kiosk)
            kiosk.do(command)
            self.assertEqual((kiosk.game()["stage"], len(kiosk.game()["board"])), (1, 6))

    def test_the_operators_size_stays(self):
        for settings, cards in (({"memory.cards": 4}, 4), ({**TINY, "kiosk.journey": "no"}, 6)):
            kiosk = self.play("memory", settings=settings)
            for _ in range(3):
                win(kiosk)
                kiosk.tap("next")
            self.assertEqual((kiosk.game()["stage"], len(kiosk.game()["board"])), (4, cards))

    def test_pieces_stay_large_enough_to_touch(self):
        for game, piece in (("sort", "bottle.0"), ("memory", "card.0")):
            kiosk = self.play(game, settings={f"{game}.level": "medium"}, size="480x320")
            for _ in range(16):
                win(kiosk, hints=True)
                kiosk.tap("next")
            target = kiosk.targets()[piece]
            self.assertGreaterEqual(min(target["w"], target["h"]), 44, game)

    def test_late_sort_hides_what_is_under_the_top(self):
        kiosk = self.play("sort", settings={"sort.level": "expert", "kiosk.twists": "no"},
                          size="1280x720")
        for _ in range(6):
            self.assertFalse(any(kiosk.game()["hidden"]))
            win(kiosk)
            kiosk.tap("next")
        hidden = sum(kiosk.game()["hidden"])
        self.assertGreater(hidden, 20)
        kiosk.tap("bottle.0", "bottle.9", "undo")
        self.assertLess(sum(kiosk.game()["hidden"]), hidden)

    def test_2048_climbs_within_one_game(self):
        kiosk = self.play("2048", "8,8,0,0/8,8,0,0/8,8,0,0/8,8,0,0", TINY)
        for direction, stars in (("left", 1), ("up", 2), ("up", 3)):
            self.assertEqual(kiosk.do(f"swipe {direction}", "state")["stars"], stars)
        won = kiosk.settle()["game"]
        kiosk.tap("next")
        self.assert_has(kiosk.game(), board=won["board"], target=64, status="won", stage=2)
        win_unaided(kiosk, lambda game: "128" in game["board"])
        self.assert_has(kiosk.settle(), dialog="result", stars=6)


class Stars(GameTest):
    def test_a_hint_costs_a_star_down_to_one_and_the_record(self):
        for hints, stars in ((0, 3), (1, 2), (2, 1), (3, 1)):
            kiosk = self.play("sort")
            for _ in range(hints):
                kiosk.tap("hint", "hint")
                kiosk.tap(*(f"bottle.{bottle}" for bottle in kiosk.await_hint()))
            state = win(kiosk)
            self.assertEqual((state["stars"], state["game"]["stars"]), (stars, stars))
            self.assertEqual(bool(kiosk.do("stats")["best"]["sort"]), hints == 0)

    def test_winning_the_same_deal_again_earns_nothing(self):
        kiosk = self.play("sort", settings=TINY)
        win(kiosk)
        kiosk.do("key escape", "tap undo")
        self.assertEqual(win(kiosk)["stars"], 3)

    def test_every_third_win_opens_a_gift(self):
        kiosk = self.play("memory", settings={"memory.cards": 4})
        heroes = []
        for _ in range(6):
            win(kiosk)
            kiosk.settle()
            heroes.append(kiosk.picture().crop((240, 190, 330, 270)))
            kiosk.tap("next")
        self.assertEqual([same_picture(hero, heroes[0]) for hero in heroes],
                         [True, True, False, True, True, False])
        self.assertFalse(same_picture(heroes[2], heroes[5]))


class Today(RewardTest):
    def saving(self, settings=None, **options):
        return self.start({"memory.cards": 4, **(settings or {})},
                          flags=["--state-dir", self.folder], **options)

    def visit(self, kiosk, wins):
        kiosk.do("open memory")
        for _ in range(wins):
            win(kiosk)
            kiosk.tap("next")

    def test_the_five_best_visits_outlive_a_restart_but_not_the_day(self):
        kiosk = self.saving()
        for wins in (2, 0, 6, 1, 4, 3, 5):
            kiosk.do("skip 90000")
            self.visit(kiosk, wins)
        kiosk.close()
        kiosk = self.saving()
        today = kiosk.do("stats")["today"]
        self.assertEqual([visit["stars"] for visit in today], [18, 15, 12, 9, 6])
        self.assertEqual(len({visit["avatar"] for visit in today}), 5)
        self.assertFalse(same_picture(kiosk.picture(), self.start({"memory.cards": 4}).picture()))
        self.assertEqual(kiosk.do("skip 86400000", "stats")["today"], [])

    def test_loaded_boards_are_not_ranked(self):
        kiosk = self.play("memory", "aa")
        self.assertEqual((win(kiosk)["stars"], kiosk.do("stats")["today"]), (3, []))

    def two_a_day(self, **options):
        return self.rewarding({"memory.cards": 4, "reward.stars": 6, "reward.per_day": 2},
                              flags=["--state-dir", self.folder], **options)

    def shown(self, kiosk, game, wins, hints=False):
        kiosk.do("skip 90000", f"open {game}")
        shown = []
        for _ in range(wins):
            win(kiosk, hints)
            shown.append(count_colour(kiosk.picture(), VOUCHER) > 5000)
            self.assertLessEqual({"next", "new", "level", "next_game"}, set(kiosk.targets()))
            kiosk.tap("next")
        return shown

    def test_a_reward_comes_once_a_visit_and_only_so_often_a_day(self):
        for size, shown in (("800x480", True), ("480x320", True), ("480x800", False)):
            kiosk = self.two_a_day(size=size)
            self.assertEqual(self.shown(kiosk, "memory", 4), [False, shown, False, False])
            kiosk.close()
        kiosk = self.two_a_day(size="320x480")
        self.assertEqual(kiosk.do("stats")["days"][0]["rewards"], 2)
        kiosk.do("skip 86400000")
        self.assertEqual(self.shown(kiosk, "memory", 2), [False, True])

    def test_hinted_stars_earn_no_reward(self):
        self.assertEqual(self.shown(self.two_a_day(), "sort", 7, hints=True), [False] * 7)

    def test_a_picture_that_cannot_be_used_is_a_fault(self):
        self.write("voucher.png", "text")
        ini = self.write("kiosk.ini", "[reward]\npicture = voucher.png\n")
        checked = run("--check-config", "--config", ini)
        self.assertEqual(checked.returncode, 78)
        self.assertIn('kiosk.ini:2: picture cannot be "voucher.png"', checked.stderr)
