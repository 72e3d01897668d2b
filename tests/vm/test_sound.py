"""A built-in jack and a USB speaker, through the real ALSA."""

import array
import re
from itertools import pairwise

from harness.kiosk import wait_until
from harness.vm_test import VmTest

LOUD = {"sound.volume": "100", "display.max_fps": "5"}
DRIVER = "/sys/bus/pci/drivers/snd_hda_intel"
JACK, USB = (f"/proc/asound/{card}/pcm0p/sub0/status" for card in ("Intel", "Audio"))


class Sound(VmTest):
    devices = ("virtio-vga,xres=640,yres=400", "intel-hda,id=hda", "hda-output,audiodev=speaker",
               "qemu-xhci")

    def await_sound(self):
        """Waits until samples that anybody could hear reach QEMU's speaker."""
        path = self.vm.folder / "sound.wav"
        start = (path.stat().st_size + 48) // 4 * 4

        def audible():
            data = path.read_bytes()[start:]
            return max(array.array("h", data[:len(data) // 2 * 2]), default=0) > 1500
        wait_until(audible, "audible samples")

    def card_is_closed(self):
        return self.vm.shell(f"cat {JACK}") == "closed"

    def frames_played(self, status):
        """Since the card was last opened, or last ran dry."""
        found = re.search(r"hw_ptr *: (\d+)", self.vm.shell(f"cat {status}", check=False)[0])
        return int(found[1]) if found else 0

    def test_sound_plays_for_a_visit_and_the_card_is_let_go_when_muted(self):
        self.restart(LOUD)
        self.await_metric("sound_present", 1)
        self.assertTrue(self.card_is_closed(), "the attract loop is silent")
        self.vm.do("open memory")
        self.await_sound()
        self.vm.tap("mute")
        wait_until(self.card_is_closed, "the card to be let go")

    def test_sound_survives_an_underrun_and_an_unplugged_card(self):
        self.restart(LOUD)
        self.vm.do("open memory")
        self.await_sound()
        pid = self.unit("MainPID")
        # Only a running stream can run dry, so it is let go on whenever it was stopped too soon.
        self.vm.shell(f"timeout 120 sh -c 'until grep -q XRUN {JACK}; do "
                      f"if grep -qE \"RUNNING|XRUN\" {JACK}; then kill -STOP {pid}; "
                      f"else kill -CONT {pid}; fi; done' && kill -CONT {pid}")
        self.await_sound()

        slot = self.vm.shell(f"cd {DRIVER}; echo 0000:*")
        self.vm.shell(f"echo {slot} >{DRIVER}/unbind")
        self.await_metric("sound_present", 0)
        self.await_log("the games go on in silence")
        self.vm.shell(f"echo {slot} >{DRIVER}/bind")
        self.await_metric("sound_present", 1)
        self.await_sound()
        self.assertEqual(self.unit("MainPID"), pid)

    def test_a_named_card_is_unmuted(self):
        # A card is muted as its driver starts.
        slot = self.vm.shell(f"cd {DRIVER}; echo 0000:*")
        self.restart({**LOUD, "sound.device": "plughw:CARD=Intel"},
                     before=f"echo {slot} >{DRIVER}/unbind; echo {slot} >{DRIVER}/bind")
        self.await_metric("sound_present", 1)
        self.vm.do("open memory")
        self.await_sound()

    def test_the_card_stays_open_through_a_visits_silences(self):
        self.restart({**LOUD, "sound.music": "off"})
        self.vm.do("open memory")
        wait_until(lambda: self.frames_played(JACK), "the card to open")
        readings = [0]

        def seconds_played():
            self.assertFalse(self.card_is_closed())
            readings.append(self.frames_played(JACK))
            return sum(now - before if now >= before else now
                       for before, now in pairwise(readings)) / 48000
        wait_until(lambda: seconds_played() > 8, "eight seconds of silence")

    def test_z_a_usb_speaker_beats_the_jack(self):
        self.vm.qmp("device_add", driver="usb-audio", audiodev="speaker")
        wait_until(lambda: self.vm.shell(f"cat {USB}", check=False)[1] == 0, "the speaker")
        self.restart(LOUD, before="udevadm settle")
        self.vm.do("open memory")
        wait_until(lambda: self.frames_played(USB) > 0, "the speaker to play")
        self.assertTrue(self.card_is_closed())
