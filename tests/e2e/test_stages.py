"""Which stage a player gets, and with which twists, in every game."""

from harness.kiosk import GameTest
from harness.players import win_unaided

GAMES = ("sort", "memory", "2048")
TINY = {f"{game}.level": "tiny" for game in GAMES}


def win_and_go_on(kiosk):
    """Returns the next deal."""
    win_unaided(kiosk)
    for _ in range(20):
        if kiosk.do("skip 2000", "state")["dialog"] == "result":
            break
    kiosk.tap("next")
    return kiosk.do("skip 5000", "state")["game"]


class Stages(GameTest):
    def ladder(self, game, settings=None, last=30):
        kiosk = self.play(game, settings=settings)
        return [kiosk.do(f"stage {stage}", "state")["game"] for stage in range(1, last + 1)]

    def test_each_land_brings_a_twist_which_comes_alone_at_first(self):
        for game in GAMES:
            met = set()
            stages = self.ladder(game, last=40)
            self.assertEqual([stage["rung"] for stage in stages], list(range(1, 41)))
            self.assertEqual([bool(stage["twists"]) for stage in stages], [False] * 2 + [True] * 38)
            for number, stage in enumerate(stages):
                fresh = set(stage["twists"]) - met
                self.assertEqual(stage["lesson"], bool(fresh), (game, number))
                self.assertTrue(not fresh or len(stage["twists"]) == 1, (game, number))
                self.assertTrue(fresh or number not in (6, 12, 18, 24), (game, number))
                met |= fresh
            self.assertGreaterEqual(len(met), 4)

    def test_the_operator_can_keep_the_rules_plain(self):
        own = {"sort": "sort.colours", "memory": "memory.cards", "2048": "2048.size"}
        for game in GAMES:
            for settings in ({"kiosk.twists": "no"}, {"kiosk.journey": "no"}, {own[game]: 6}):
                self.assertEqual([stage["twists"] for stage in self.ladder(game, settings)],
                                 [[]] * 30, settings)

    def test_the_first_deal_of_a_visit_or_a_level_is_plain(self):
        for game in GAMES:
            kiosk = self.play(game)
            for level in ("tiny", "easy", "medium", "hard", "expert"):
                kiosk.do("stage 20", "tap level", f"tap level.{level}")
                self.assert_has(kiosk.game(), twists=[], level=level)
            kiosk.do("stage 20", "skip 100000", f"open {game}")
            self.assertEqual(kiosk.game()["twists"], [])

    def test_a_player_who_starts_high_is_taught_each_twist_but_never_two_in_a_row(self):
        kiosk = self.play("sort", settings={"sort.level": "expert"})
        met = set()
        lessons = ""
        while (game := win_and_go_on(kiosk))["rung"] < 19:
            self.assertEqual(game["lesson"], not met >= set(game["twists"]), game)
            met |= set(game["twists"])
            lessons += "L" if game["lesson"] else "."
        self.assertRegex(lessons, r"^L\.")
        self.assertNotIn("LL", lessons)

    def test_a_lesson_comes_before_a_showpiece_and_not_in_its_place(self):
        kiosk = self.play("sort", settings={"sort.level": "easy"})
        games = [win_and_go_on(kiosk) for _ in range(3)]
        self.assertEqual([(game["rung"], game["lesson"]) for game in games],
                         [(6, True), (6, False), (7, True)])
        self.assertEqual(kiosk.state()["stars"], 9)

    def test_perfect_wins_skip_no_lesson_and_no_showpiece(self):
        kiosk = self.play("memory", settings=TINY)
        rungs = [win_and_go_on(kiosk)["rung"] for _ in range(12)]
        self.assertGreater(rungs[-1], 13)
        self.assertLessEqual({3, 6, 7, 12, 13}, set(rungs))

    def test_easier_gives_an_earlier_stage(self):
        kiosk = self.play("sort")
        for stage, easier in ((17, 15), (20, 14), (3, 1)):
            kiosk.do(f"stage {stage}")
            for _ in range(2):
                kiosk.tap("hint")
                kiosk.tap(*(f"bottle.{each}" for each in kiosk.await_hint()), "restart")
            kiosk.tap("easier")
            self.assertEqual(kiosk.game()["rung"], easier)

    def test_the_chick_crosses_two_lands_and_stays_on_a_full_board(self):
        kiosk = self.start()
        kiosk.do("key x", "skip 1000", "tap who.little", "open memory")
        games = [win_and_go_on(kiosk) for _ in range(16)]
        self.assertEqual({game["level"] for game in games}, {"tiny", "easy"})
        self.assertEqual([(game["rung"], game["lesson"]) for game in games[-2:]], [(12, False)] * 2)

    def test_a_scripts_stage_earns_nothing(self):
        kiosk = self.play("memory")
        kiosk.do("stage 9")
        win_unaided(kiosk)
        self.assertEqual(kiosk.settle()["game"]["status"], "won")
        stats = kiosk.do("stats")
        self.assertEqual((stats["today"], stats["best"]["memory"]), ([], {}))
        self.assertEqual(stats["days"][0]["games"]["memory"], {"games": 0, "wins": 0})
        self.assert_refuses(kiosk, "stage 0", "from 1 to")
        plain = self.play("sort", settings={"kiosk.twists": "no"})
        self.assert_refuses(plain, "stage 31", "from 1 to 30")

    def test_racers_at_a_table_get_the_callers_twists_under_an_operators_theme(self):
        settings = {**TINY, "table.seats": 4, "table.lying": "yes", "brand.theme": "plain"}
        for game, stage in (("sort", 9), ("memory", 14), ("2048", 9)):
            kiosk = self.play(game, settings=settings, size="1280x720")
            twists = kiosk.do(f"stage {stage}", "state")["game"]["twists"]
            kiosk.do("tap players", "tap players.race", "seat 2", "tap join", "skip 3000")
            deals = [kiosk.at(seat).game() for seat in (0, 2)]
            self.assertEqual([deal["twists"] for deal in deals], [twists] * 2, game)
            self.assertEqual(deals[0]["board"], deals[1]["board"])
            if game == "2048":
                kiosk.do(*["swipe left", "swipe down", "swipe right", "swipe down"] * 5)
                self.assertGreater(kiosk.game()["moves"], 5)
                self.assertEqual(kiosk.at(0).game()["moves"], 0)
            else:
                win_unaided(kiosk)
                self.assertEqual(kiosk.settle()["race"]["places"], [2], game)
