"""A built-in jack and a USB speaker, through the real ALSA; and on the same boot, the aids'
devices."""

import array
import re
from itertools import pairwise

from harness.kiosk import wait_until
from harness.panels import BUTTON_LEFT, HEADPHONES, SWITCH, Panel
from harness.vm_test import PIN, STATE, VmTest

LOUD = {"sound.volume": "100", "display.max_fps": "5"}
DRIVER = "/sys/bus/pci/drivers/snd_hda_intel"
JACK, USB = (f"/proc/asound/{card}/pcm0p/sub0/status" for card in ("Intel", "Audio"))
F1, BUTTON_SOUTH = 59, 0x130
STICK_Y, HAT_X = 1, 0x10
TENTH = 2 * 4410  # of a second, in QEMU's samples


class Sound(VmTest):
    devices = ("virtio-vga,xres=640,yres=400", "intel-hda,id=hda", "hda-output,audiodev=speaker",
               "qemu-xhci")

    def await_sound(self, tenths=1):
        """Waits until samples that anybody could hear reach QEMU's speaker, in so many tenths of a
        second."""
        path = self.vm.folder / "sound.wav"
        start = (path.stat().st_size + 48) // 4 * 4

        def audible():
            data = path.read_bytes()[start:]
            samples = array.array("h", data[:len(data) // 2 * 2])
            return sum(max(samples[at:at + TENTH]) > 1500
                       for at in range(0, len(samples), TENTH)) >= tenths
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

    def test_aids_gamepads_play_each_at_a_seat_and_so_do_taught_switches(self):
        self.restart({"table.seats": 2, "kiosk.pin": PIN, "kiosk.reduced_motion": "yes",
                      "display.max_fps": "2"})
        pads = [self.plug("gamepad", "pad 0"), Panel(self.vm, "gamepad", "pad 1", 1).plug()]
        self.assertIn('"pad 1": gamepad', self.vm.shell("puzzle-kiosk --list-devices"))
        self.vm.do("seat 1", "open sort", "load abab,baba,", "seat 0", "open 2048",
                   "load 0,0,0/0,0,0/8,0,8")
        pads[0].push(STICK_Y, -30000)
        self.vm.await_state(moves=1)
        self.assertRegex(self.vm.game()["board"], r"^8,.,8/")
        for _ in range(2):
            pads[1].push(HAT_X, 1)
            pads[1].click(BUTTON_SOUTH)
        self.vm.at(1).await_state(board="abab,bab,a", access=[])
        pads[1].unplug()

        box, mouse = self.plug("buttons", slot=2), self.plug("mouse", slot=3)
        self.vm.at(0).do("open sort", "load abab,baba,")
        self.open_menu("staff.tools", "switches")
        for place, (device, code) in enumerate(((box, F1), (mouse, BUTTON_LEFT)), 1):
            self.vm.tap(f"switch.{place}")
            device.click(code)
            wait_until(lambda: re.search(rf"_switch \w+ {code}\b", self.vm.shell(
                f"cat {STATE}/state", check=False)[0]), "the switch to be stored")
        self.vm.tap("back", "close")
        for focus in ("bottle.0", "bottle.1"):
            box.click(F1)
            self.vm.await_state(focus=focus)
        mouse.click(BUTTON_LEFT)
        self.vm.await_state(selected=1, access=["scan"])

    def test_aids_headphones_start_speech_which_reaches_the_card(self):
        # Its first start in the emulator may take so long that it would pass for hung.
        self.restart({**LOUD, "sound.music": "off", "kiosk.reduced_motion": "yes"},
                     before="PULSE_SERVER= espeak-ng --stdout Hello >/dev/null")
        self.await_metric("sound_present", 1)
        self.plug("jack").emit((SWITCH, HEADPHONES, 1))
        self.assertTrue(self.vm.await_state(access=["speech"])["spoken"])
        # No effect lasts so long.
        try:
            self.await_sound(tenths=30)
        except AssertionError as error:
            self.fail(f"{error}; the journal says:\n{self.journal()}")

    def test_z_a_usb_speaker_beats_the_jack(self):
        self.vm.qmp("device_add", driver="usb-audio", audiodev="speaker")
        wait_until(lambda: self.vm.shell(f"cat {USB}", check=False)[1] == 0, "the speaker")
        self.restart(LOUD, before="udevadm settle")
        self.vm.do("open memory")
        wait_until(lambda: self.frames_played(USB) > 0, "the speaker to play")
        self.assertTrue(self.card_is_closed())
