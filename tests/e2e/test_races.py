"""Races: at a table, and on a kiosk that splits in two."""

from harness.kiosk import KioskTest, centre
from harness.players import win_unaided

SHORT = {"sort.level": "tiny", "memory.level": "tiny", "2048.level": "tiny", "kiosk.coach": "no"}
CALL = ("tap players", "tap players.race")
COUNTDOWN = "skip 3000"


class RaceTest(KioskTest):
    def race_of(self, kiosk):
        race = kiosk.state()["race"]
        return race and (race["seats"], race["places"])

    def boards(self, kiosk, *seats):
        return [kiosk.at(seat).game()["board"] for seat in seats]

    def finish(self, kiosk, seat):
        win_unaided(kiosk.at(seat))
        self.assertEqual(kiosk.settle()["dialog"], "result")


class AtATable(RaceTest):
    def table(self, game="sort", racers=(), settings=None, **options):
        kiosk = self.start({**SHORT, "table.seats": 4, "table.lying": "yes", **(settings or {})},
                           "1280x720", **options)
        kiosk.do(f"open {game}", *CALL)
        for seat in racers:
            kiosk.at(seat).tap("join")
        if racers:
            kiosk.do(COUNTDOWN)
        return kiosk

    def test_a_racers_score_is_never_shown_as_the_best(self):
        kiosk = self.table("2048", (1,))
        game = kiosk.do(*["swipe left", "swipe down", "swipe right"] * 2, "state")["game"]
        self.assertEqual((game["score"] > 0, game["best"]), (True, 0))

    def test_all_get_the_same_deal_and_finish_in_order(self):
        for game in ("sort", "memory", "2048"):
            kiosk = self.table(game, (1, 3))
            self.assertEqual(len(set(self.boards(kiosk, 0, 1, 3))), 1)
            for seat in (3, 0):
                self.finish(kiosk, seat)
            self.assertEqual(self.race_of(kiosk), ([0, 1, 3], [3, 0]))
            self.assertEqual(kiosk.at(1).game()["moves"], 0)
            self.finish(kiosk, 1)
            self.assertEqual(self.race_of(kiosk), ([0, 1, 3], [3, 0, 1]))
            self.assertEqual(list(kiosk.targets()), ["new", "next_game", "players.one", "access"])
            stats = kiosk.do("stats")
            self.assertEqual(stats["days"][0]["games"][game], {"games": 3, "wins": 3})
            self.assertEqual((stats["best"][game], len(stats["today"])), ({}, 3))

    def test_nobody_can_move_in_the_countdown_and_a_third_starts_with_the_others(self):
        kiosk = self.table("2048")
        kiosk.at(1).do("tap join", "skip 2000", "seat 2", "tap join", "skip 2900", "seat 0",
                       "swipe left", "swipe up", "key right")
        self.assertEqual((kiosk.game()["moves"], kiosk.targets()), (0, {}))
        self.assertEqual(kiosk.state()["race"]["phase"], "countdown")
        kiosk.do("skip 100")
        self.assertTrue(all("left" in kiosk.at(seat).targets() for seat in range(3)))

    def test_there_is_no_hint_and_no_coach(self):
        kiosk = self.table(racers=(1,), settings={"kiosk.coach": "yes"})
        self.assertNotIn("hint", kiosk.targets())
        kiosk.key("h")
        for _ in range(15):
            state = kiosk.do("skip 1000", "state")
            self.assertEqual((state["coach"], state["game"]["hint"]), (None, None))

    def test_an_invitation_disturbs_nobody_and_runs_out(self):
        kiosk = self.start({**SHORT, "table.seats": 2})
        kiosk.at(1).do("open memory", "tap card.0")
        before = kiosk.state()
        kiosk.at(0).do("open sort", "load abab,baba,", *CALL, "skip 1000")
        invited = kiosk.at(1).state()
        self.assert_has(invited, dialog=None, game=before["game"])
        self.assertEqual(invited["targets"][:-1], before["targets"])
        self.assertEqual(invited["targets"][-1]["id"], "join")
        kiosk.do("skip 19000")
        self.assertNotIn("join", kiosk.targets())
        self.assert_has(kiosk.at(0).state(), race=None, message="race.nobody")
        self.assertEqual(kiosk.game()["board"], "abab,baba,")
        kiosk.do(*CALL, "tap leave")
        self.assertNotIn("join", kiosk.at(1).targets())

    def test_a_late_finger_joins_from_an_empty_seat_until_somebody_has_won(self):
        kiosk = self.table(racers=(1,))
        kiosk.do("skip 5000")
        kiosk.do("down 0 {} {}".format(*centre(kiosk.at(2).targets()["join"])), "up 0")
        self.assertIn("bottle.0", kiosk.at(0).targets())
        kiosk.do(COUNTDOWN)
        self.assertEqual(len(set(self.boards(kiosk, 0, 1, 2))), 1)
        win_unaided(kiosk.at(0))
        self.assertEqual(kiosk.at(2).state()["message"], "race.keep_going")
        self.assertNotIn("join", kiosk.at(3).targets())

    def test_a_rematch_lets_a_slow_racer_finish(self):
        kiosk = self.table("memory", (1, 2))
        first = kiosk.game()["board"]
        for seat in (0, 1):
            self.finish(kiosk, seat)
        kiosk.at(0).do("tap new", "seat 1", "tap join", COUNTDOWN)
        self.assertEqual(self.race_of(kiosk), ([0, 1], []))
        boards = self.boards(kiosk, 0, 1, 2)
        self.assertEqual((boards[0], boards[2]), (boards[1], first))
        self.assertNotEqual(boards[0], first)
        self.finish(kiosk, 2)
        self.assertEqual(self.race_of(kiosk), ([2], [0, 1, 2]))

    def test_a_racer_who_walks_away_holds_nobody_up(self):
        kiosk = self.table(racers=(1,))
        kiosk.do("skip 45000", "tap undo", "skip 40000")
        self.assertEqual(self.race_of(kiosk), ([1], []))
        self.finish(kiosk, 1)
        self.assertEqual(self.race_of(kiosk), ([1], [1]))
        self.assertIsNone(kiosk.do("skip 90000", "state")["race"])

    def test_a_racer_gets_their_own_level_back(self):
        kiosk = self.start({**SHORT, "table.seats": 2})
        kiosk.do("open sort", "tap level", "tap level.expert", *CALL, "seat 1", "tap join",
                 COUNTDOWN)
        self.assertEqual(kiosk.game()["level"], "expert")
        kiosk.tap("players", "players.one")
        self.assertEqual((kiosk.game()["level"], self.race_of(kiosk)), ("tiny", ([0], [])))

    def test_it_outlasts_the_staff_menu_and_a_reload(self):
        ini = self.write("kiosk.ini", "[kiosk]\npin = 1234\n[2048]\ntarget = 32\n")
        kiosk = self.table("2048", (1,), flags=["--config", ini])
        kiosk.do("swipe left", "swipe up")
        before = self.boards(kiosk, 0, 1)
        kiosk.do("down 0 5 5", "skip 3000", "up 0", "key escape")
        ini.write_text("")
        kiosk.do("reload")
        self.assertEqual((self.boards(kiosk, 0, 1), self.race_of(kiosk)), (before, ([0, 1], [])))
        self.assertEqual(kiosk.game()["target"], 32)
        self.assertNotIn("join", kiosk.at(3).targets())
        kiosk.at(1).do("tap new", "wait 100")
        self.assertEqual(kiosk.game()["target"], 64)


class OnASplitScreen(RaceTest):
    def split(self, game="sort", settings=None, **options):
        kiosk = self.start({**SHORT, **(settings or {})}, **options)
        kiosk.do(f"open {game}", *CALL, COUNTDOWN)
        return kiosk

    def count_seats(self, kiosk):
        return len(kiosk.state()["seats"])

    def test_it_needs_room_for_two(self):
        for size, offered in (("640x320", True), ("320x640", True), ("639x480", False)):
            kiosk = self.start(size=size)
            kiosk.do("open memory", "tap players")
            self.assertEqual("players.race" in kiosk.targets(), offered, size)

    def test_both_halves_race_in_one_visit_until_either_leaves(self):
        for leaver in (0, 1):
            kiosk = self.split("memory")
            self.assertEqual(len(set(self.boards(kiosk, 0, 1))), 1)
            self.finish(kiosk, 1)
            self.assertEqual(self.race_of(kiosk), ([0, 1], [1]))
            kiosk.at(leaver).tap(*["players"] * (leaver == 0), "players.one")
            self.assert_has(kiosk.state(), race=None, screen="play", dialog=None)
            self.assertEqual(self.count_seats(kiosk), 1)
            self.assertLessEqual({"card.0", "next_game"}, set(kiosk.targets()))
            self.assertEqual(kiosk.do("stats")["days"][0]["visits"], 1)

    def test_either_half_keeps_the_visit_going(self):
        kiosk = self.split().at(1)
        for _ in range(4):
            kiosk.do("skip 65000")
            self.assertEqual(kiosk.at(0).state()["dialog"], "idle")
            kiosk.at(1).tap("continue")
            self.assertIsNone(kiosk.at(0).state()["dialog"])
        self.assertEqual(kiosk.do("stats")["days"][0]["minutes"], 4)
        self.assert_has(kiosk.do("skip 80000", "state"), race=None, screen="attract")
        self.assertEqual(self.count_seats(kiosk), 1)

    def test_a_new_player_in_either_half_gets_the_whole_screen(self):
        for seat in (0, 1):
            kiosk = self.split()
            kiosk.at(seat).do("skip 61000", "tap fresh")
            self.assertEqual((self.count_seats(kiosk), kiosk.state()["screen"]), (1, "play"))
            self.assertEqual(kiosk.do("stats")["days"][0]["visits"], 2)

    def test_the_turn_limit_and_closing_end_it_for_both(self):
        for settings, command, dialog in (
                ({"kiosk.turn_limit": "40s"}, "skip 20000", "turn_limit"),
                ({"kiosk.hours": "Mon 09:00-17:00"}, "clock 2027-01-04T17:00", "closing")):
            kiosk = self.split(settings=settings)
            kiosk.do(command)
            self.assertEqual([kiosk.at(seat).state()["dialog"] for seat in (0, 1)], [dialog] * 2)
            self.assertNotEqual(kiosk.do("skip 20000", "state")["screen"], "play")
            self.assertEqual(self.count_seats(kiosk), 1)

    def test_a_rematch_asks_a_racer_who_is_still_playing(self):
        kiosk = self.split("memory")
        self.finish(kiosk, 0)
        kiosk.at(1).do("tap card.0", "seat 0", "tap next_game", "skip 50000")
        self.assertEqual((kiosk.at(1).game()["up"], self.race_of(kiosk)), ([0], ([1], [0])))
        kiosk.do("tap join", COUNTDOWN)
        self.assertEqual((kiosk.game()["name"], self.race_of(kiosk)), ("2048", ([0, 1], [])))

    def test_a_rematch_takes_along_a_racer_who_has_finished(self):
        kiosk = self.split("memory")
        for seat in (1, 0):
            self.finish(kiosk, seat)
        kiosk.do("tap new", "skip 5000", COUNTDOWN)
        self.assertEqual(self.race_of(kiosk), ([0, 1], []))

    def test_in_2048_the_tiles_are_the_same_and_whoever_is_stuck_starts_again(self):
        kiosk = self.split("2048", {"2048.size": 3, "2048.level": "expert"})
        self.assertEqual(kiosk.game()["target"], 64)
        start = kiosk.game()["board"]
        for seat in (0, 1):
            kiosk.at(seat).do("swipe left", "swipe up", "swipe right")
        self.assertEqual(len(set(self.boards(kiosk, 0, 1))), 1)
        for move in range(400):
            if kiosk.game()["status"] == "playing":
                kiosk.do(f"swipe {('left', 'right', 'up', 'left', 'down')[move % 5]}")
        self.assertEqual((kiosk.game()["status"], kiosk.settle()["dialog"]), ("lost", "result"))
        kiosk.tap("new")
        self.assertEqual((kiosk.game()["board"], self.race_of(kiosk)), (start, ([0, 1], [])))
