"""Calm, Slow, Lower and the Access key; and that aids belong to one seat and one visit."""

import array
import math
import wave

from harness.kiosk import GameTest, box_of, centre, count_colour, same_picture
from harness.players import Finger, win_memory
from harness.walk import walk

AIDS = ("access.contrast", "access.calm", "access.slow", "access.scan", "lower")
RING = "fff21f"
COUNTDOWNS = ("idle", "turn_limit", "closing")


def touch(kiosk, name, held=0):
    kiosk.do("down 0 {} {}".format(*centre(kiosk.targets()[name])), f"skip {held}", "up 0")


class Slow(GameTest):
    def slides(self, is_slow):
        kiosk = self.play("2048", "0,0,0,0/0,2,0,0/0,0,0,0/0,0,0,0")
        kiosk.do(*["tap access.slow"] * is_slow, "skip 1000")
        return kiosk

    def test_a_long_press_counts(self):
        for is_slow in (False, True):
            kiosk = self.slides(is_slow)
            touch(kiosk, "left", held=9000)
            self.assertEqual(kiosk.game()["moves"], int(is_slow))

    def test_a_tremor_counts_once_and_the_next_press_counts_again(self):
        presses = {"finger": lambda kiosk: touch(kiosk, "undo"),
                   "key": lambda kiosk: kiosk.key("u")}
        for name, press in presses.items():
            for is_slow, undone in ((False, 4), (True, 1)):
                kiosk = self.play("sort", "abab,baba,,")
                kiosk.tap(*(f"bottle.{i}" for i in (0, 2, 1, 3, 0, 3, 1, 2, 0, 2, 1, 3)))
                kiosk.do(*["tap access.slow"] * is_slow, "skip 2000")
                boards = [kiosk.game()["board"]]
                for pause in (400, 400, 400, 700, 0):
                    press(kiosk)
                    boards.append(kiosk.do(f"skip {pause}", "state")["game"]["board"])
                self.assertEqual(len(set(boards)) - 2, undone, (name, is_slow))

    def test_a_listeners_tremor_names_a_key_and_does_not_choose_it(self):
        kiosk = self.slides(True)
        kiosk.do("tap access.speech", "skip 1000")
        for pause, moves in ((100, 0), (100, 0), (700, 0), (0, 1)):
            touch(kiosk, "left")
            self.assertEqual(kiosk.do(f"skip {pause}", "state")["game"]["moves"], moves)

    def test_a_switchs_tremor_counts_once(self):
        kiosk = self.slides(True)
        kiosk.do("key switch1", "skip 700", *["key switch1", "skip 100"] * 4)
        self.assertEqual(kiosk.game()["moves"], 1)


class Seats(GameTest):
    def table(self, **options):
        kiosk = self.start({"table.seats": 2, "sound.music": "off", "kiosk.coach": "no"},
                           size="1280x720", **options)
        for seat in (1, 0):
            kiosk.at(seat).do("open sort", "load abab,baba,")
        return kiosk

    def test_one_seats_aids_leave_the_other_as_it_was_and_end_with_the_visit(self):
        kiosk = self.table()
        box = box_of(kiosk.settle()["seats"][1])
        before = kiosk.picture().crop(box)
        kiosk.tap(*AIDS)
        self.assertEqual(len(kiosk.do("skip 3000", "state")["access"]), len(AIDS))
        self.assertTrue(same_picture(kiosk.picture().crop(box), before))
        self.assert_has(kiosk.at(1).state(), access=[], scan=None)
        touch(kiosk, "bottle.0")
        touch(kiosk, "bottle.2")
        self.assertEqual(kiosk.game()["moves"], 1, "its touches are no switch")

        self.assertEqual(kiosk.do("skip 61000", "state")["dialog"], "idle")
        self.assertIsNone(kiosk.at(0).state()["dialog"])
        self.assert_has(kiosk.do("skip 200000", "state"), screen="attract", access=[])
        self.assert_has(kiosk.do("open sort", "state"), access=[], scan=None)

    def test_each_aid_triples_the_idle_time(self):
        for aid in (*AIDS, "access.music"):
            kiosk = self.play("sort")
            kiosk.tap(aid)
            self.assertIsNone(kiosk.do("skip 179000", "state")["dialog"], aid)
            self.assertEqual(kiosk.do("skip 2000", "state")["dialog"], "idle", aid)

    def loudness_of_a_pour(self, seat, *aids):
        path = self.folder / "sound.wav"
        kiosk = self.table(flags=("--sound", path))
        kiosk.do(*(f"tap {aid}" for aid in aids), "wait 2000", f"seat {seat}", "tap bottle.0",
                 "tap bottle.2", "wait 1000")
        kiosk.close()
        with wave.open(str(path)) as sound:
            sound.setpos(2 * sound.getframerate())
            samples = array.array("h", sound.readframes(sound.getframerate()))
        return 10 * math.log10(sum(sample * sample for sample in samples))

    def test_calm_softens_its_own_seats_sounds_only(self):
        for seat, softer in ((0, 10), (1, 0)):
            self.assertAlmostEqual(self.loudness_of_a_pour(seat, "access.slow")
                                   - self.loudness_of_a_pour(seat, "access.calm"), softer, delta=1)

    def test_calm_has_no_confetti(self):
        for aid, has_confetti in (("access.slow", True), ("access.calm", False)):
            theme = self.write("theme/theme.ini", "[colours]\nconfetti = #01fe01").parent
            kiosk = self.play("memory", "aa", {"brand.theme": theme})
            kiosk.tap(aid)
            win_memory(kiosk, Finger(kiosk))
            seen = [kiosk.do("skip 600") and count_colour(kiosk.picture(), "01fe01")
                    for _ in range(4)]
            self.assertEqual(max(seen) > 0, has_confetti, aid)


class Reach(GameTest):
    def test_the_access_key_is_always_in_its_corner_and_gives_the_dialog_back(self):
        for name, kiosk in walk(self, size="1280x720"):
            state = kiosk.state()
            if state["dialog"] in ("access", *COUNTDOWNS):
                continue
            with self.subTest(name):
                x, y = centre(kiosk.targets()["access"])
                seat = next(seat for seat in state["seats"] if seat["x"] + seat["w"] > x)
                self.assertLess(math.dist((x, y), box_of(seat)[2:]), 110)
                self.assertEqual(kiosk.do("tap access", "state")["dialog"], "access")
                self.assertEqual(kiosk.do("tap continue", "state")["dialog"], state["dialog"])

    def test_lower_works_at_any_size(self):
        for size in ("480x320", "320x480", "800x480", "1920x480", "1920x1080"):
            kiosk = self.play("memory", size=size)
            top = kiosk.targets()["card.0"]["y"]
            kiosk.tap("lower")
            self.assertGreater(kiosk.targets()["card.0"]["y"], top + 15, size)

    def test_the_ring_is_thick_and_has_two_colours_on_any_ground(self):
        for ground in ("black", "white", f"#{RING}"):
            kiosk = self.play("sort", settings={"brand.background": ground})
            kiosk.do("key tab", "settle")
            x, y = centre(key := kiosk.targets()["menu"])
            picture = kiosk.picture()
            line = [picture.getpixel((x, key["y"] - rise)) for rise in range(13)]
            self.assertGreaterEqual(line.count((0xff, 0xf2, 0x1f)), 4, ground)
            self.assertGreaterEqual(line.count((0, 0, 0)), 2, ground)
