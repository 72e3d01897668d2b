"""The operator's music, as --sound writes it."""

import math
import os
import signal
import struct
import wave
from array import array

from harness.kiosk import KioskTest, native_only, run
from harness.media import MEDIA, capped, children_of, media

# Of a tone at half scale, at full volume.
PEAK = 2457


def wav(coding, bits, channels, rate, size=0, shift=0, silent=()):
    """A tenth of a second of 500 Hz at half scale, as a recorder that streams writes it. Padded
    samples have a `size`, and lie `shift` bits up."""
    size = size or bits // 8
    data = b""
    for frame in range(rate // 10):
        for channel in range(channels):
            value = math.sin(2 * math.pi * 500 * frame / rate) / 2 * (channel not in silent)
            whole = (round(value * 2 ** (bits - 1)) << shift) + (128 if bits == 8 else 0)
            data += struct.pack("<f", value) if coding == 3 else struct.pack("<q", whole)[:size]
    return (b"RIFF\xff\xff\xff\xffWAVEJUNK\3\0\0\0odd\0fmt "
            + struct.pack("<IHHIIHH", 16, coding, channels, rate, 0, size * channels, bits)
            + b"data\xff\xff\xff\xff" + data)


class Music(KioskTest):
    def play(self, path):
        kiosk = self.start({"sound.music": path, "sound.volume": 100}, "320x240",
                           flags=["--sound", self.folder / "heard.wav"])
        kiosk.do("open 2048", "skip 4000")
        return kiosk

    def last_second(self, kiosk):
        """Its left and right channel."""
        self.assertEqual(kiosk.log(), "")
        kiosk.close()
        with wave.open(str(self.folder / "heard.wav")) as file:
            samples = array("h", file.readframes(file.getnframes()))[-96000:]
        return samples[::2], samples[1::2]

    def assert_is_the_tone(self, samples, tolerance, name):
        crossings = sum(a < -200 <= b for a, b in zip(samples, samples[1:]))
        self.assertAlmostEqual(crossings, 500, delta=tolerance, msg=name)
        self.assertAlmostEqual(max(samples), PEAK, delta=20 * tolerance, msg=name)

    def check(self, contents, **options):
        self.write("song", contents)
        return run("--check-config", "--config", self.write("kiosk.ini", "[sound]\nmusic = song"),
                   **options)

    def test_wav_files_of_every_usual_kind_loop_at_their_true_pitch(self):
        for kind in ((1, 16, 2, 44100), (1, 8, 1, 8000), (1, 24, 2, 96000), (3, 32, 1, 48000),
                     (1, 32, 6, 22050), (1, 24, 2, 48000, 4, 0), (1, 24, 2, 48000, 4, 8)):
            left, right = self.last_second(self.play(self.write("song", wav(*kind))))
            self.assertEqual(left, right)
            self.assert_is_the_tone(left, 4, kind)

    def test_compressed_music_loops_at_its_true_pitch(self):
        for name in ("aac.m4a", "alac.m4a", "libmp3lame.mp3", "libvorbis.ogg", "libopus.opus",
                     "flac.flac", "pcm_s8.aiff", "pcm_mulaw.au", "adpcm_ima_wav.wav"):
            self.assert_is_the_tone(self.last_second(self.play(MEDIA / name))[0], 30, name)

    def test_left_and_right_stay_apart(self):
        song = self.write("song", wav(1, 16, 2, 8000, silent=[1]))
        left, right = self.last_second(self.play(song))
        self.assert_is_the_tone(left, 4, "left")
        self.assertFalse(any(right))

    @native_only
    def test_it_comes_back_after_its_decoder_is_killed(self):
        kiosk = self.play(MEDIA / "flac.flac")
        [decoder] = children_of(kiosk.process.pid)
        os.kill(int(decoder), signal.SIGKILL)
        kiosk.do("skip 13000")
        self.assertNotIn(decoder, children_of(kiosk.process.pid))
        self.assert_is_the_tone(self.last_second(kiosk)[0], 30, "afterwards")

    @native_only
    def test_what_cannot_be_played_is_one_fault_with_its_cause(self):
        playlist = f"ffconcat version 1.0\nfile {self.write('a.mp3', media('libmp3lame.mp3')).name}"
        circle = b"RIFF\xff\xff\xff\x7fWAVELIST\1\0\0\xf8junk\xf8\xff\xff\xff\0"
        for contents, cause in ((media("aac.m4a")[:2000], "not copied whole"), (b"", "empty"),
                                (media("vp9.webm"), "convert it to MP3"),
                                (playlist, "convert it to MP3"), (circle, "convert it to MP3"),
                                (wav(1, 16, 1, 8000)[:40], "convert it to MP3"),
                                (wav(1, 8, 9, 8000), "9 channels at 8000 Hz"),
                                (wav(1, 8, 1, 3000), "1 channels at 3000 Hz")):
            result = self.check(contents, preexec_fn=capped)
            self.assertEqual(result.returncode, 78, cause)
            self.assertRegex(result.stderr, f"^.*kiosk.ini:2: .*{cause}.*\n$")
