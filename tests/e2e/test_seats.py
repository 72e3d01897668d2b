"""Several players at one screen, each in a seat of their own."""

from PIL import Image

from harness.kiosk import KioskTest, box_of, centre, count_colour, run, same_picture
from harness.pictures import blotches, encoded
from harness.players import Finger, win_memory

TABLE = {"table.seats": 4, "table.lying": "yes", "kiosk.coach": "no"}
STAFF = ("down 0 5 5", "skip 3000", "up 0")


class Seats(KioskTest):
    def table(self, settings=None, **options):
        return self.start({**TABLE, **(settings or {})}, "1280x720", **options)

    def screens(self, kiosk):
        return [seat["screen"] for seat in kiosk.state()["seats"]]

    def test_one_seat_is_the_whole_screen(self):
        kiosk = self.start()
        self.assert_has(kiosk.state(), race=None, seats=[
            {"x": 0, "y": 0, "w": 800, "h": 480, "turn": 0, "screen": "attract"}])
        self.assert_refuses(kiosk, "seat 1", "the screen has 1 seat")

    def test_too_many_is_a_fault_that_says_how_many_fit(self):
        ini = self.write("kiosk.ini", "[table]\nseats = 3\n")
        for size, words in (("800x480", "only 2 fit"), ("480x320", "only 1 fits")):
            checked = run("--check-config", "--config", ini, "--size", size)
            self.assertEqual(checked.returncode, 78)
            self.assertIn(f"kiosk.ini:2: seats cannot be 3 on a screen of {size}: {words}",
                          checked.stderr)
        self.assertEqual(run("--check-config", "--config", ini, "--size", "960x320").returncode, 0)

    def test_a_far_seat_is_a_near_one_turned_round(self):
        pictures = []
        for lying in ("no", "yes"):
            kiosk = self.start({"table.seats": 2, "table.lying": lying})
            kiosk.at(1).do("open sort", "load abab,baba,", "settle")
            seat = kiosk.state()["seats"][1]
            pictures.append(kiosk.picture().crop(box_of(seat)).rotate(seat["turn"]))
        self.assertEqual(seat["turn"], 180)
        self.assertTrue(same_picture(*pictures))

    def test_fingers_at_once_each_play_in_their_own_seat(self):
        kiosk = self.table()
        strokes = []
        for seat in range(4):
            kiosk.at(seat).do("open sort", "load abab,baba,", "settle")
            strokes.append([centre(kiosk.targets()[f"bottle.{i}"]) for i in (seat % 2, 2)])
        for verb, end in (("down", 0), ("move", 1)):
            kiosk.do(*("{} {} {} {}".format(verb, seat, *strokes[seat][end]) for seat in range(4)))
        kiosk.do(*(f"up {seat}" for seat in range(4)))
        self.assertEqual([kiosk.at(seat).game()["board"] for seat in range(4)],
                         ["aba,baba,b", "abab,bab,a"] * 2)

    def test_a_finger_stays_with_its_seat_wherever_it_slides(self):
        kiosk = self.table()
        for seat in (1, 0):
            kiosk.at(seat).do("open 2048", "load 2,0,0/0,0,0/0,0,0", "settle")
        kiosk.do("down 0 300 540", "move 0 1000 540", "up 0", "down 1 300 540", "move 1 300 100",
                 "up 1")
        self.assertEqual([kiosk.at(seat).game()["moves"] > 0 for seat in (0, 1)], [True, False])
        self.assertEqual(self.screens(kiosk), ["play", "play", "attract", "attract"])

    def test_left_is_the_players_left_and_keys_go_to_the_chosen_seat(self):
        kiosk = self.table().at(3)
        for commands in (["swipe left"], ["key left"],
                         ["down 0 960 180", "move 0 1100 180", "up 0"]):
            kiosk.do("open 2048", "load 0,0,8/0,0,0/0,0,0", "settle", *commands)
            self.assertEqual(kiosk.game()["board"][:2], "8,", commands)
        self.assertEqual(self.screens(kiosk), ["attract"] * 3 + ["play"])

    def test_each_has_its_own_language_idle_time_and_turn(self):
        kiosk = self.table({"kiosk.turn_limit": "100s"})
        kiosk.do("open sort", "tap language", "skip 30000", "seat 1", "open memory", "skip 35000")
        self.assert_has(kiosk.at(0).state(), language="zh", dialog="idle")
        self.assert_has(kiosk.at(1).state(), language="en", dialog=None)
        kiosk.do("tap card.0", "skip 50000")
        self.assertEqual(self.screens(kiosk), ["attract", "play", "attract", "attract"])
        self.assertEqual(kiosk.state()["dialog"], "turn_limit")
        kiosk.do("skip 15000")
        self.assertEqual(self.screens(kiosk), ["attract"] * 4)

    def test_mute_is_shared_until_the_last_player_has_gone(self):
        kiosk = self.table()
        kiosk.do("open sort", "tap mute", "skip 50000", "seat 1", "open sort", "skip 40000")
        self.assertEqual((self.screens(kiosk)[0], kiosk.state()["muted"]), ("attract", True))
        self.assertFalse(kiosk.do("skip 90000", "state")["muted"])

    def test_a_still_seat_shows_that_another_has_pressed_mute(self):
        kiosk = self.table()
        kiosk.do("open sort", "tap menu", "seat 1", "open sort", "settle")
        other = box_of(kiosk.state()["seats"][0])
        before = kiosk.picture().crop(other)
        kiosk.tap("mute")
        self.assertFalse(same_picture(kiosk.picture().crop(other), before))

    def test_every_seat_counts_and_the_days_rewards_are_numbered_across_them(self):
        Image.new("RGB", (300, 300), "#d01080").save(self.folder / "voucher.png")
        kiosk = self.table({"reward.picture": self.folder / "voucher.png", "reward.stars": 1,
                            "reward.per_day": 3, "memory.level": "tiny"})
        for seat in range(4):
            kiosk.at(seat).do("open memory")
            win_memory(kiosk, Finger(kiosk))
        stats = kiosk.do("settle", "stats")
        self.assert_has(stats["days"][0], visits=4, rewards=3)
        self.assertEqual(stats["days"][0]["games"]["memory"], {"games": 4, "wins": 4})
        self.assertEqual(len({visit["avatar"] for visit in stats["today"]}), 4)

    def test_at_closing_empty_seats_go_dark_while_a_player_is_warned(self):
        kiosk = self.table({"kiosk.hours": "Mon 09:00-17:00"})
        kiosk.do("open sort", "clock 2027-01-04T17:00", "wait 1000", "tap 900 100")
        self.assertEqual(self.screens(kiosk), ["play"] + ["closed"] * 3)
        self.assertEqual(kiosk.state()["dialog"], "closing")
        self.assertIsNone(kiosk.picture().crop((0, 0, 1280, 360)).getbbox())
        self.assert_refuses(kiosk.at(1), "open sort", "closed until")
        kiosk.do("clock 2027-01-04T16:00")
        self.assertEqual(self.screens(kiosk), ["play"] + ["attract"] * 3)
        kiosk.do("clock 2027-01-04T17:00", "skip 20000")
        self.assertEqual(self.screens(kiosk), ["closed"] * 4)

    def test_the_staff_corner_is_the_screens_and_the_games_wait(self):
        kiosk = self.table({"kiosk.pin": "1234"})
        kiosk.do("open sort", "load abab,baba,", "down 0 5 365", "down 1 1275 5", "skip 3500",
                 "up 0", "up 1")
        self.assertEqual(self.screens(kiosk), ["play", "attract", "attract", "play"])
        kiosk.do(*STAFF)
        self.assertEqual(self.screens(kiosk), ["staff"] * 4)
        kiosk.key(*"1234")
        kiosk.tap("close")
        self.assertEqual(self.screens(kiosk), ["play", "attract", "attract", "play"])
        self.assertEqual(kiosk.game()["board"], "abab,baba,")
        self.assertEqual(kiosk.do("stats")["days"][0]["visits"], 2)

    def test_a_reload_keeps_the_games_of_the_seats_that_stay(self):
        ini = self.write("kiosk.ini", "[table]\nseats = 4\n")
        kiosk = self.start(size="1280x720", flags=["--config", ini])
        kiosk.do("open sort", "load abab,baba,", "seat 3", "open memory")
        for seats in (2, 1, 4):
            ini.write_text(f"[table]\nseats = {seats}\n")
            kiosk.do("reload", "wait 300")
            self.assertEqual(self.screens(kiosk), ["play"] + ["attract"] * (seats - 1))
            self.assertEqual(kiosk.game()["board"], "abab,baba,")

    def test_seats_that_are_out_of_step_all_show_every_slide(self):
        for name in "ab":
            self.write(f"slides/{name}.png", encoded(blotches(1), "PNG"))
        self.write("slides/c.png", encoded(Image.new("RGB", (900, 300), "#d01080"), "PNG"))
        kiosk = self.start({"table.seats": 2, "slides.folder": self.folder / "slides",
                            "slides.each": "2s", "kiosk.cycle_every": "3s", "display.max_fps": 5,
                            "kiosk.idle_timeout": "1s", "kiosk.idle_warning": "5s"})
        kiosk.do("open sort", "wait 500")
        seen = set()
        for _ in range(45):
            kiosk.do("wait 1000")
            for number, seat in enumerate(kiosk.state()["seats"]):
                slide = kiosk.at(number).state()["slide"]
                if slide == "c.png" and (number, slide) not in seen:
                    self.assertGreater(count_colour(kiosk.picture().crop(box_of(seat)), "d01080"),
                                       30000)
                seen.add((number, slide))
        self.assertEqual(len(seen), 8, seen)
