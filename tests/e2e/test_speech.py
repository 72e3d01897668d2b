"""What is said, and what is heard of it. tests/unit/test_talkers.c has an espeak-ng that fails."""

import os
import shutil
import wave
from array import array

from harness.kiosk import ROOT, centre, native_only
from harness.listener import SpeechTest, hear, hold_corner, touch
from harness.rewards import win
from test_sound import RATE, during, level

BOARD = "aab,bba,"
HELP = "Speech is on."


class TurningOn(SpeechTest):
    def test_holding_the_corner_begins_a_visit_and_who_waits_for_the_listener(self):
        kiosk = self.start(env={"PATH": ""})
        self.assertIsNone(kiosk.state()["spoken"])
        self.assertRegex(hold_corner(kiosk), rf"^{HELP} .* Who is playing\? Little\. 1 of \d\.$")
        self.assert_has(kiosk.do("skip 50000", "state"), dialog="who", access=["speech"])
        self.assertEqual(touch(kiosk, "who.child"), "Big.")
        self.assertRegex(touch(kiosk, "who.child"), r"^Colour Sort\. Stage \d+\. Pour until")
        self.assert_has(kiosk.do("skip 600000", "state"), screen="attract", spoken=None, access=[])

    def test_a_short_hold_or_a_resting_hand_does_not(self):
        kiosk = self.start()
        kiosk.do("open sort")
        self.assertIsNone(hold_corner(kiosk, 1500))
        self.assertIsNone(hear(kiosk, "key escape", "down 1 799 479", "tap 300 200", "skip 5000"))

    def test_a_letter_turns_it_on_and_the_keyboard_is_explained(self):
        self.assertRegex(hear(self.start(), "open sort", "key i"), f"^{HELP} .* Enter chooses")

    def test_the_operator_can_remove_it(self):
        for settings in ({"access.speech": "off"}, {"sound.volume": 0}, {"kiosk.languages": "he"}):
            kiosk = self.start(settings)
            self.assertIsNone(hear(kiosk, "headphones in"))
            self.assertIsNone(hear(kiosk, "open sort", "key i"))
            self.assertEqual(kiosk.do("tap access", "state")["dialog"], "access")
            self.assertNotIn("access.speech", kiosk.targets())

    def test_headphones_turn_it_on_and_off_in_a_language_that_can_be_spoken(self):
        kiosk = self.start({"kiosk.languages": "th,de"})
        self.assertRegex(hear(kiosk, "headphones in"), "^Vorlesen ist an")
        self.assert_has(kiosk.state(), screen="play", language="de")
        self.assertEqual(kiosk.do("headphones out", "state")["access"], [])

    def test_a_language_without_speech_says_how_to_get_it_back(self):
        kiosk = self.listen(settings={"kiosk.languages": "en,he"})
        self.assertIn("hold the bottom right corner", hear(kiosk, "tap language"))
        self.assert_has(kiosk.state(), language="he", access=[])
        self.assertIn(HELP, hold_corner(kiosk))

    def test_it_is_for_one_seat(self):
        kiosk = self.listen(settings={"table.seats": 2}, size="1280x720")
        said = kiosk.state()["spoken"]
        kiosk.at(1).do("open sort", f"load {BOARD}")
        for name in ("bottle.1", "bottle.2"):
            self.assertIsNone(touch(kiosk, name))
        self.assertEqual(kiosk.game()["moves"], 1)
        self.assertEqual(kiosk.at(0).state()["spoken"], said)


class Saying(SpeechTest):
    def test_a_finger_explores_and_a_second_tap_chooses(self):
        kiosk = self.listen(board=BOARD)
        places = {name: "%d %d" % centre(target) for name, target in kiosk.targets().items()}
        self.assertRegex(hear(kiosk, f"down 1 {places['bottle.0']}"), "^Bottle 1")
        self.assertRegex(hear(kiosk, f"move 1 {places['bottle.2']}"), "^Bottle 3")
        self.assertEqual(hear(kiosk, f"move 1 {places['undo']}", "up 1"), "Undo, not available.")
        for name in ("bottle.1", "bottle.0", "bottle.0", "bottle.2"):
            touch(kiosk, name)
        self.assertEqual(kiosk.game()["moves"], 0)
        touch(kiosk, "bottle.2")
        self.assertEqual(kiosk.game()["board"], "aa,bba,b")

    def test_sliding_off_a_second_tap_chooses_nothing(self):
        kiosk = self.listen()
        touch(kiosk, "menu")
        menu = "%d %d" % centre(kiosk.targets()["menu"])
        kiosk.do(f"down 1 {menu}", "move 1 400 200", f"move 1 {menu}", "up 1")
        self.assert_has(kiosk.state(), dialog=None, spoken="Menu.")

    def test_with_slow_a_tremor_is_no_second_tap(self):
        kiosk = self.listen()
        kiosk.tap("access.slow")
        for wait, dialog in ((1000, None), (400, None), (400, None), (700, "menu")):
            kiosk.do(f"skip {wait}")
            touch(kiosk, "menu")
            self.assertEqual(kiosk.state()["dialog"], dialog)

    def test_a_dialog_is_closed_only_by_a_second_tap_beside_it(self):
        kiosk = self.listen()
        self.assertRegex(hear(kiosk, "tap level"), r"^Choose a level\. \w+, chosen\. \d of 5\.$")
        self.assertRegex(hear(kiosk, "tap 1 1"), "^Outside")
        self.assertEqual(kiosk.state()["dialog"], "level")
        self.assertIsNone(kiosk.do("tap 1 1", "state")["dialog"])

    def test_a_slow_finger_explores_the_tiles_and_a_flick_slides_them(self):
        kiosk = self.listen("2048", "2,0,0/0,64,0/0,0,0")
        for wait, moves in ((900, 0), (100, 1)):
            heard = hear(kiosk, "down 1 400 215")
            kiosk.do(f"skip {wait}", "move 1 480 215", "up 1")
            self.assertIn("64", heard)
            self.assertEqual(kiosk.game()["moves"], moves)

    def test_keys_say_their_state(self):
        kiosk = self.listen()
        self.assertRegex(hear(kiosk, "tap access"), r"^Access\. Speech, on\. 1 of \d+\.$")
        self.assertEqual(touch(kiosk, "access.calm"), "Calm, off.")
        self.assertEqual(touch(kiosk, "access.calm"), "Calm, on.")
        self.assertEqual(hear(kiosk, "key escape", "tap mute"), "Sound, off.")

    def test_one_key_repeats_and_one_reads_the_board(self):
        kiosk = self.listen("2048", "2,0,0/0,64,0/0,0,0")
        board = hear(kiosk, "key i")
        self.assertRegex(board, r"Row 1.*64.* Score: 0\.")
        self.assertEqual(hear(kiosk, "tap read"), board)
        self.assertEqual(touch(kiosk, "repeat"), "Say it again.")
        self.assertEqual(hear(kiosk, "key o"), "Say it again.")
        self.assertEqual(touch(kiosk, "repeat"), board)

    def test_what_comes_by_itself_waits_and_what_the_player_does_cuts_in(self):
        kiosk = self.listen("memory", "aa")
        pair = hear(kiosk, "tap card.0", "tap card.1")
        card = hear(kiosk, "skip 3200")
        self.assertTrue(card.startswith(pair), card)
        self.assertRegex(card, r"Well done! Stars: \d\. .*Play again\. 1 of \d\.$")
        self.assertRegex(hear(kiosk, "key tab"), r"^Next\. 2 of \d\.$")

    def test_a_card_says_the_vouchers_code_and_what_a_gift_holds(self):
        picture = ROOT / "config/shop-theme/voucher.svg"
        kiosk = self.listen("memory", settings={"memory.level": "tiny", "reward.stars": 1,
                                                "reward.picture": picture})
        win(kiosk)
        code = "has the code " + ", ".join(str(kiosk.state()["voucher"]))
        self.assertIn(code, kiosk.state()["spoken"])
        self.assertIn(code, hear(kiosk, "tap next", "tap voucher"))
        for key in ("continue", "next"):
            kiosk.tap(key)
            win(kiosk)
        self.assertIn("A gift for you!", kiosk.state()["spoken"])
        self.assertRegex(hear(kiosk, "tap gift"), r"^In the gift: [a-z ]+\.$")

    def test_listening_is_not_idling_and_the_countdown_is_said(self):
        kiosk = self.listen(settings={"kiosk.idle_timeout": "5s"})
        self.assertIsNone(kiosk.do("skip 25000", "state")["dialog"])
        while not kiosk.do("skip 2000", "state")["dialog"]:
            pass
        self.assertRegex(kiosk.state()["spoken"], r"^Still playing\? \d+ seconds left\. Touch")

    def test_the_chicks_help_says_the_move(self):
        kiosk = self.start()
        kiosk.do("key enter", "tap who.little", "tap access.speech", "tap hint", "skip 500")
        self.assertRegex(kiosk.state()["spoken"], r"Try: Bottle \d, Bottle \d\.$")


@native_only
class Voice(SpeechTest):
    def record(self, commands, settings=None, **options):
        """Returns the left and the right channel, from when all is quiet with speech on."""
        path = self.folder / "heard.wav"
        kiosk = self.listen(settings={"sound.music": "off", "sound.volume": 100,
                                      **(settings or {})}, flags=["--sound", path], **options)
        kiosk.do("tap menu", "key escape", "skip 6000", *commands.split("; "))
        self.log = kiosk.log()
        self.assertEqual(kiosk.close(), 0)
        with wave.open(str(path)) as file:
            samples = array("h", file.readframes(file.getnframes()))[12 * RATE:]
        return samples[::2], samples[1::2]

    def fake(self, script):
        self.write("bin/espeak-ng", f"#!/bin/sh\n{script}\n").chmod(0o755)
        return {"PATH": f"{self.folder}/bin:{os.environ['PATH']}"}

    def test_it_is_cut_off_and_outlasts_mute(self):
        left, _ = self.record("tap mute; skip 2000; headphones in; skip 2000; "
                              "tap access.speech; skip 1000")
        self.assertGreater(level(during(left, 2, 4)), -28)
        self.assertFalse(any(during(left, 4.1, 5)))

    def test_the_volume_is_the_visitors_within_the_operators_and_goes_back(self):
        def loudness(commands, **settings):
            left, _ = self.record(f"{commands}; skip 2000; tap menu; skip 2000; key o; skip 600",
                                  {"kiosk.idle_timeout": "5s", **settings})
            return level(left[-RATE // 2:])
        quieter, louder = ("; ".join([f"tap access.{key}"] * 9) for key in ("quieter", "louder"))
        usual, loudest = loudness("key x"), loudness(louder)
        self.assertAlmostEqual(loudest - loudness(quieter), 18, delta=1.5)
        self.assertLess(loudness(louder, **{"sound.volume": 40}), loudest - 10)
        self.assertAlmostEqual(loudness(f"{quieter}; key x; skip 90000; open sort; "
                                        "tap access.speech"), usual, delta=0.5)

    def test_the_music_gives_way(self):
        silence = r"printf 'RIFF....WAVEfmt ........\042\126\0\0........data....'"
        left, _ = self.record("skip 2000; key i; skip 4000", {"sound.music": "builtin"},
                              env=self.fake(f"{silence}; head -c 44100 /dev/zero"))
        self.assertFalse(any(during(left, 2.1, 2.9)))
        self.assertGreater(level(during(left, 4, 6)), -45)

    def test_two_seats_speak_at_once_each_from_its_side(self):
        left, right = self.record("headphones in; skip 1000; seat 1; open sort; tap access.speech; "
                                  "skip 2000", {"table.seats": 2}, size="1280x720")
        self.assertGreater(level(during(left, 0, 1)), level(during(right, 0, 1)) + 3)
        self.assertAlmostEqual(level(during(left, 2, 3)), level(during(right, 2, 3)), delta=4)

    def test_an_operators_words_stay_words(self):
        self.write("lang/en.ini", "[key]\nmenu = -w x [[h@loU]] <b> $(id) {}\n")
        ini = self.write("kiosk.ini", "")
        kiosk = self.start(flags=["--config", ini, "--sound", self.folder / "a.wav"], env=self.fake(
            f"echo \"$@\" >{self.folder}/arguments; tee {self.folder}/text | "
            f"{shutil.which('espeak-ng')} \"$@\""))
        kiosk.do("open sort", "tap access.speech")
        self.assertEqual(touch(kiosk, "menu"), "-w x [[h@loU]] <b> $(id) {}.")
        kiosk.do("skip 100")
        self.assertEqual((self.folder / "text").read_text(), "-w x   h@loU   <b> $(id) {}.\n")
        self.assertRegex((self.folder / "arguments").read_text(),
                         r"^--stdin --stdout -b 1 -s \d+ -p \d+ -v en$")

    def test_words_that_it_cannot_read_are_respelled(self):
        self.write("lang/zh.ini", "[key]\nmenu = 熊穷日本語\n")
        ini = self.write("kiosk.ini", "[kiosk]\nlanguages = zh")
        kiosk = self.start(flags=["--config", ini, "--sound", self.folder / "a.wav"], env=self.fake(
            f"tee {self.folder}/text | {shutil.which('espeak-ng')} \"$@\""))
        kiosk.do("open sort", "tap access.speech")
        self.assertIn("熊穷日本語", touch(kiosk, "menu"))
        kiosk.do("skip 100")
        self.assertIn("xong2qong2にほんご", (self.folder / "text").read_text("utf-8"))

    def test_play_goes_on_without_it(self):
        left, _ = self.record("tap bottle.0; skip 500", env={"PATH": ""})
        self.assertGreater(level(left), -45)
        self.assertEqual(self.log.count("espeak-ng is not installed"), 1)
