"""The first set-up, and Save and Load with emulated USB sticks."""

import base64
import hashlib

from harness.kiosk import ROOT, centre, wait_until
from harness.pictures import encoded, red_over_blue
from harness.stick_test import StickTest
from harness.sticks import MEGABYTE, Stick, make_part
from harness.vm_test import PIN, STATE

LOGO = encoded(red_over_blue((60, 40)), "PNG")
WITH_PIN = {"kiosk.pin": PIN, "kiosk.name": "儿童 3", "kiosk.reduced_motion": "yes"}
WITH_CARDS = {**WITH_PIN, "memory.deck": "cards"}


class Sticks(StickTest):
    devices = ("virtio-vga,xres=640,yres=400", "qemu-xhci", "intel-hda",
               "hda-output,audiodev=speaker")

    def setUp(self):
        super().setUp()
        self.vm.shell("mkdir -p /etc/puzzle-kiosk/cards; cd /etc/puzzle-kiosk; rm -f cards/*; "
                      f"echo {base64.b64encode(LOGO).decode()} | base64 -d | "
                      "tee cards/1.png >logo.png")

    def add_large_card(self, megabytes):
        self.vm.shell(f"cd /etc/puzzle-kiosk; head -c {megabytes}M /dev/zero | "
                      "cat logo.png - >cards/large.png")

    def apply(self, *keys):
        self.vm.tap(*keys, "apply")
        wait_until(lambda: self.vm.state()["page"].startswith("stick.loaded"), "the load")

    def in_force(self):
        return self.vm.shell(f"puzzle-kiosk --check-config --state-dir {STATE} 2>&1")

    def touch(self, *names):
        for name in names:
            self.vm.settle()
            self.panel.tap_at(*centre(self.vm.find(name)))

    def set_up(self, *steps):
        self.vm.await_state(page="values")
        self.touch(*steps, *["pin.1", "pin.1", "pin.1", "pin.1", "ok"] * 2)
        self.vm.await_state(page="settings")

    def test_fingers_set_it_up_save_and_load_that_into_a_fresh_one(self):
        self.panel = self.plug()
        self.restart({"kiosk.setup": "ask", "kiosk.reduced_motion": "yes"})
        self.set_up("value.zh", "value.Europe", "value.Athens", "next", "up")
        self.touch("all_settings", "section.brand", "setting.logo", "value.logo.png")
        self.vm.await_state(page="section")
        self.touch("back", "section.sound", "setting.device")
        output = wait_until(lambda: [name for name in self.vm.targets() if "CARD" in name],
                            "a card")
        self.touch(output[0])
        self.vm.await_state(page="section")
        self.touch("back", "back", "close", "game.2048", "left", "down", "right", "up")
        stick = self.insert(self.blank())
        self.assertEqual(self.use_tool("save"), "stick.saved")
        settings, stats = self.in_force(), self.vm.do("stats")
        self.assertRegex(settings, "(?s)zh, en.*Athens.*logo.png.*CARD=")
        stick.copy("::*", self.folder)
        self.assertIn(",2048,1,", next(self.folder.glob("*/usage.csv")).read_text())

        self.restart({"kiosk.setup": "ask"}, before="rm /etc/puzzle-kiosk/logo.png")
        self.set_up("next", "next", "next", "up")
        self.touch("staff.tools", "load")
        self.vm.await_state(page="stick.checked")
        self.touch("records", "apply")
        self.vm.await_state(page="stick.loaded_all")
        self.remove(stick)
        self.vm.shell("systemctl restart puzzle-kiosk")
        self.assertEqual((self.in_force(), self.vm.do("stats")), (settings, stats))
        self.assertIn(hashlib.md5(LOGO).hexdigest(), self.vm.shell(f"md5sum {STATE}/*/logo.png"))

    def test_a_rotation_that_is_not_confirmed_is_undone(self):
        self.restart(WITH_PIN)
        self.open_menu("all_settings", "section.display", "setting.rotation", "value.90")
        self.vm.await_state(width=400, dialog="confirm")
        self.vm.tap("no")
        self.vm.await_state(width=640, page="values")
        self.vm.tap("value.270")
        self.vm.await_state(dialog="confirm")
        self.vm.tap("yes")
        self.vm.await_state(width=400, page="section")
        self.await_screen(rotation=270)

    def test_exfat_ntfs_and_a_stick_with_no_table_work_too(self):
        self.restart(WITH_CARDS)
        for kind, table in (("exfat", "dos"), ("ntfs", "dos"), ("fat", None)):
            stick = self.insert(self.blank(kind, table=table))
            self.assertEqual([self.use_tool(tool) for tool in ("save", "save", "load")],
                             ["stick.saved", "stick.saved", "stick.checked"], kind)
            self.apply()
            self.remove(stick)
        stick.copy("::儿童 3/cards/1.png", self.folder)
        self.assertEqual((self.folder / "1.png").read_bytes(), LOGO)

    def test_each_unfit_stick_gets_its_message(self):
        self.restart(WITH_CARDS)
        self.assertEqual(self.use_tool("save"), "stick.none")
        other = self.insert(self.blank("ext4", name="other"))
        self.assertEqual(self.use_tool("load"), "stick.format")
        stick = self.insert(self.blank(megabytes=2), locked=True)
        self.assertEqual(self.use_tool("save"), "stick.several")
        self.remove(other)
        self.assertEqual([self.use_tool("save"), self.use_tool("load")],
                         ["stick.locked", "stick.empty"])
        self.remove(stick)
        self.insert(stick)
        self.assertEqual(self.use_tool("save"), "stick.saved")
        self.add_large_card(3)
        self.assertEqual([self.use_tool("save"), self.use_tool("load")],
                         ["stick.full", "stick.checked"])
        self.remove(stick)
        with stick.path.open("r+b") as file:
            file.seek(stick.start + 512)
            file.write(bytes(512))
        self.insert(stick)
        self.assertEqual(self.use_tool("load"), "stick.fails")

    def test_a_stick_that_is_pulled_out_midway_changes_nothing(self):
        self.add_large_card(4)
        self.restart(WITH_CARDS)
        stick = self.insert(self.blank())
        self.assertEqual(self.use_tool("save"), "stick.saved")
        self.vm.do("set sort.level=hard")
        for tool in ("save", "load"):
            stick.slow_down(MEGABYTE // 2)
            self.vm.key("escape")
            self.open_menu("staff.tools", tool)
            wait_until(lambda: self.vm.shell(f"find /run/puzzle-kiosk-stick/stick/.*.new {STATE} "
                                             "-name large.png 2>/dev/null; true"), "the copy")
            stick.pull()
            self.assertEqual(self.outcome(), "stick.fails", tool)
            wait_until(lambda: self.sticks_seen() == 0, "the stick to be missed")
            self.insert(stick)
        self.assertIn("level = hard\nrules", self.in_force())
        self.assertEqual(self.use_tool("load"), "stick.checked")
        self.apply()
        self.assertIn("level = easy\nrules", self.in_force())

    def test_the_stick_of_the_release_is_read_and_not_written(self):
        old = self.folder / "old/puzzle-kiosk"
        old.mkdir(parents=True, mode=0o700)
        (old / "state").write_text((ROOT / "tests/fixtures/state-1").read_text())
        uuid = "uuid=6b696f73-6b00-4000-8000-00000000000"
        stick = Stick(self.folder / "stick.img", {
            make_part(self.folder / "KIOSK", "fat", 16): f"{uuid}1",
            make_part(self.folder / "boot", "fat", 4): f"{uuid}2",
            make_part(self.folder / "state", "ext4", 8, "-d", old.parent): f"{uuid}4"}, "gpt")
        stick.copy(ROOT / "tests/fixtures/690310d/waiting-room.ini", "::kiosk.ini")
        before = stick.path.read_bytes()
        self.restart(WITH_PIN)
        self.insert(stick)
        self.assertEqual(self.use_tool("load"), "stick.checked")
        self.apply("records")
        self.assertEqual(sum(day["visits"] for day in self.vm.do("stats")["days"]), 33)
        self.assertRegex(self.in_force(), "hours = Mon")
        self.remove(stick)
        self.assertTrue(stick.path.read_bytes() == before, "it was written to")

    def test_a_load_is_called_done_only_once_it_is_on_the_disk(self):
        self.restart(WITH_PIN)
        self.insert(self.blank())
        self.assertEqual([self.use_tool("save"), self.use_tool("load")],
                         ["stick.saved", "stick.checked"])
        # Opening a pipe that nobody reads blocks, and syncing it then fails.
        self.vm.shell(f"cd {STATE}; mkfifo -m 666 state.new")
        self.vm.tap("apply")
        self.await_log("a folder was loaded")
        self.assertEqual(self.vm.state()["page"], "stick.working")
        self.vm.shell(f"cat {STATE}/state.new >/dev/null")
        self.assertEqual(self.outcome(), "staff.not_saving")

    def test_only_the_kiosk_can_ask_for_a_stick_and_none_is_read_before_the_pin(self):
        self.restart(WITH_PIN)
        self.assertEqual(self.vm.shell("stat -c '%U %a' /run/puzzle-kiosk-stick.sock"),
                         "puzzle-kiosk 600")
        asked = "systemctl show --value -p NAccepted puzzle-kiosk-stick.socket"
        before = self.vm.shell(asked)
        self.insert(self.blank())
        self.open_menu("staff.tools")
        self.assertEqual(self.vm.shell(asked), before)
        self.vm.tap("load")
        self.assertEqual((self.outcome(), int(self.vm.shell(asked))),
                         ("stick.empty", int(before) + 1))
