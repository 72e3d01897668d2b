"""What --sound writes of real play. tests/unit/test_audio.c measures each sound by itself."""

import math
import os
import struct
import wave
from array import array

from harness.kiosk import KioskTest, run

RATE = 48000
QUIET = {"sound.music": "off", "sound.volume": 100}


def level(samples):
    """In decibels of full scale."""
    power = sum(sample * sample for sample in samples) / len(samples)
    return 10 * math.log10(power / 2**30 + 1e-12)


def during(samples, start, end):
    return samples[round(start * RATE):round(end * RATE)]


def loudest(samples):
    """The level of its loudest 400 ms."""
    return max(level(during(samples, tenth / 10, tenth / 10 + 0.4)[::5])
               for tenth in range(10 * len(samples) // RATE - 3))


class Sound(KioskTest):
    def hear(self, commands, settings=QUIET, **options):
        """Returns the left and the right channel."""
        path = self.folder / "heard.wav"
        kiosk = self.start(settings, flags=["--sound", path], **options)
        kiosk.do(*commands.split("; "))
        self.assertEqual(kiosk.close(), 0)
        with wave.open(str(path)) as file:
            self.assertEqual(file.getparams()[:3], (2, 2, RATE))
            samples = array("h", file.readframes(file.getnframes()))
        return samples[::2], samples[1::2]

    def test_it_has_each_sound_at_its_time_and_is_the_same_each_time(self):
        script = "wait 1000; open memory; load aabb; skip 3000; tap card.0; wait 1234"
        left, right = self.hear(script)
        self.assertEqual(len(left), 5234 * RATE // 1000)
        self.assertFalse(any(during(left, 0, 1)) or any(during(left, 3, 4)))
        self.assertGreater(level(during(left, 4, 4.1)), -25)
        self.assertEqual(self.hear(script), (left, right))

    def test_a_win_is_above_a_pair_and_a_flip_above_the_music(self):
        left, right = self.hear("open memory; load aabb; skip 8000; tap card.0; skip 2000; "
                                "tap card.1; skip 4000; tap card.2; tap card.3; skip 6000",
                                {"sound.volume": 100})
        both = array("h", ((a + b) // 2 for a, b in zip(left, right)))
        music, flip, pair, win = (loudest(during(both, *span))
                                  for span in ((2.5, 8), (8, 10), (10, 14), (14, 20)))
        self.assertGreaterEqual(flip, music + 6)
        self.assertGreaterEqual(win, pair + 4)

    def test_sounds_come_from_their_piece_and_their_seat(self):
        pieces = ("open sort; load abc,bca,cab,dee,dde,", "tap bottle.0; skip 500; tap bottle.4", 1)
        seats = ("seat 1; open sort; seat 0; open sort", "seat 1; tap bottle.0", 2)
        for start, on_the_right, count in (pieces, seats):
            left, right = self.hear(
                f"{start}; skip 3000; tap bottle.0; skip 1000; {on_the_right}; skip 500",
                {**QUIET, "table.seats": count}, size="1280x720")
            self.assertGreater(level(during(left, 3, 3.5)), level(during(right, 3, 3.5)) + 2)
            self.assertGreater(level(right[-RATE // 2:]), level(left[-RATE // 2:]) + 1)

    def test_four_wins_at_once_do_not_clip(self):
        wins = "; ".join(f"seat {seat}; open memory; load aa; tap card.0; tap card.1; skip 30"
                         for seat in range(4))
        for channel in self.hear(f"{wins}; skip 5000",
                                 {"sound.volume": 100, "table.seats": 4, "table.lying": "yes"},
                                 size="1280x800"):
            self.assertTrue(25000 < max(map(abs, channel)) < 32000)

    def test_the_operators_music_plays_until_muted(self):
        with wave.open(str(self.folder / "tone.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(b"".join(struct.pack("<h", round(16384 * math.sin(i * math.pi / 24)))
                                      for i in range(RATE)))
        left, _ = self.hear("open sort; skip 5000; tap mute; skip 1000",
                            {"sound.music": self.folder / "tone.wav", "sound.volume": 100})
        tone = during(left, 3.5, 4.5)
        self.assertAlmostEqual(sum(a <= 0 < b for a, b in zip(tone, tone[1:])), 1000, delta=2)
        self.assertFalse(any(during(left, 5.2, 6)))

    def test_what_cannot_be_written_is_refused_with_its_cause(self):
        script = ("--config", os.devnull, "--script", "-", "--sound")
        for flags, status, cause in ((("--sound", "a.wav"), 64, "--sound needs --script"),
                                     ((*script, self.folder / "no/a.wav"), 1, "No such file"),
                                     ((*script, "/dev/full"), 1, "No space left"),
                                     ((*script, self.folder / "a.wav"), 1, "the first hour")):
            result = run(*flags, input="skip 3600001\n")
            self.assertEqual(result.returncode, status)
            self.assertIn(cause, result.stderr)
