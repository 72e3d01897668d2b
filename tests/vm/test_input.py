"""Touch panels and pointers of every kind, through the real libinput."""

from harness.kiosk import centre, same_picture, wait_until
from harness.panels import BUTTON_LEFT, KEY, LID, RELATIVE, SWITCH, Panel
from harness.vm_test import VmTest

RULES = "/run/udev/rules.d/99-test.rules"


class Input(VmTest):
    devices = ("virtio-vga,xres=800,yres=480", "virtio-tablet-pci")

    def test_touch_turns_with_the_picture(self):
        self.restart()
        panel = self.plug()
        for panel.rotation in (90, 180, 270, 0):
            with self.subTest(rotation=panel.rotation):
                self.reload({"display.rotation": panel.rotation})
                self.vm.await_state(width=480 if panel.rotation % 180 else 800)
                self.assert_playable(panel, rotation=panel.rotation)

    def test_two_seats_play_at_once(self):
        self.restart({"table.seats": 2, "table.lying": "yes"})
        panel = self.plug()
        strokes = []
        for seat in (0, 1):
            self.vm.at(seat).do("open sort", "load abab,baba,")
            strokes.append([centre(self.vm.targets()[f"bottle.{i}"]) for i in (seat, 2)])
        for finger, (start, _) in enumerate(strokes):
            panel.down(*start, finger)
        # Each wanders over the other's bottles on its way.
        for finger, (_, end) in enumerate(strokes):
            panel.move(*strokes[1 - finger][0], finger)
            panel.move(*end, finger)
        panel.up(0)
        self.vm.at(0).await_state(board="aba,baba,b")
        self.assertEqual(self.vm.at(1).game()["moves"], 0)
        panel.up(1)
        self.vm.await_state(board="abab,bab,a")
        self.await_screen()

    def test_a_matrix_from_udev_is_used_and_logged_until_one_is_set(self):
        self.vm.write(RULES, 'ATTRS{name}=="mounted backwards", '
                             'ENV{LIBINPUT_CALIBRATION_MATRIX}="-1 0 1 0 1 0"\n')
        self.vm.shell("udevadm control --reload")
        self.restart({"display.rotation": 90})
        panel = self.plug(name="mounted backwards", mirrored=True, rotation=90)
        self.await_log('udev gives "mounted backwards" the matrix -1 0 1 0 1 0')
        self.assert_playable(panel, rotation=90)
        self.reload({"display.rotation": 90, "input.calibration": "1 0 0 0 1 0"})
        panel.mirrored = False
        self.assert_playable(panel, rotation=90)

    def calibrate(self, panel):
        self.vm.await_state(screen="calibrate")
        for _ in range(5):
            mark = self.vm.state()["targets"]
            panel.press("mark")
            wait_until(lambda: self.vm.state()["targets"] != mark, "the next mark")

    def test_calibration_mends_a_mirrored_panel_and_the_result_is_kept(self):
        self.restart({"input.calibration": "ask", "display.rotation": 270})
        panel = self.plug("singletouch", mirrored=True, rotation=270)
        self.calibrate(panel)
        self.vm.await_state(screen="attract")
        self.vm.shell("systemctl restart puzzle-kiosk")
        self.assertEqual(self.vm.state()["screen"], "attract")
        self.assert_playable(panel, rotation=270)

    def test_calibration_can_be_started_from_afar_and_mends_an_absolute_pointer(self):
        self.restart()
        panel = self.plug("absolute", mirrored=True)
        self.vm.shell("puzzle-kiosk --ctl calibrate")
        self.calibrate(panel)
        self.assert_playable(panel)

    def test_a_single_touch_panel_plays_and_is_clamped_at_the_edge(self):
        self.restart()
        panel = self.plug("singletouch")
        panel.tap_at(900, -50)
        self.vm.await_state(screen="play")
        self.assert_playable(panel)

    def test_an_absolute_pointer_is_a_finger_with_no_cursor(self):
        self.restart({"display.rotation": 180})
        self.vm.do("open sort", "load abab,baba,")
        before = self.await_screen(rotation=180)
        x, y = centre(self.vm.targets()["bottle.1"])
        self.vm.point(1 - x / 800, 1 - y / 480)
        self.assertTrue(same_picture(self.await_screen(rotation=180), before))
        self.vm.button(True, False)
        self.vm.await_state(selected=1)

    def test_a_mouse_has_a_cursor_only_after_it_moves_and_only_for_a_while(self):
        self.restart()
        mouse = self.plug("mouse")
        self.vm.do("open sort", "load abab,baba,")
        before = self.await_screen()
        mouse.emit((KEY, BUTTON_LEFT, 1))
        mouse.emit((KEY, BUTTON_LEFT, 0))
        self.assertTrue(same_picture(self.await_screen(), before))
        wait_until(lambda: mouse.emit((RELATIVE, 1, 1)) or
                   not same_picture(self.vm.screen(), before), "the cursor to show")
        wait_until(lambda: same_picture(self.vm.screen(), before), "the cursor to go")
        mouse.emit((KEY, BUTTON_LEFT, 1))
        mouse.emit((KEY, BUTTON_LEFT, 0))
        self.vm.await_state(selected=1)

    def test_unplugging_mid_gesture_is_no_tap_and_a_replugged_panel_works(self):
        self.restart()
        for kind in ("multitouch", "singletouch", "absolute"):
            with self.subTest(kind=kind):
                panel = Panel(self.vm, kind).plug()
                self.vm.do("open sort", "load abab,baba,")
                before = self.await_screen()
                panel.down(*centre(self.vm.targets()["bottle.0"]))
                wait_until(lambda: not same_picture(self.vm.screen(), before), "the bottle to rise")
                panel.unplug()
                self.assertTrue(same_picture(self.await_screen(), before))
                self.assert_playable(panel.plug())
                panel.unplug()

    def test_a_palm_is_no_tap_and_nine_resting_fingers_block_nothing(self):
        self.restart()
        panel = self.plug()
        self.vm.do("open sort", "load abab,baba,")
        panel.down(*centre(self.vm.targets()["menu"]))
        panel.become_palm()
        for finger in range(1, 10):
            panel.down(200 + 30 * finger, 20, finger)
        panel.press("bottle.0")
        self.vm.await_state(selected=0, dialog=None)

    def test_the_waking_touch_presses_nothing_but_the_next_one_does(self):
        self.restart()
        panel = self.plug()
        panel.down(400, 430)
        self.vm.await_state(screen="play")
        panel.press("bottle.1", finger=1)
        self.vm.await_state(selected=1)
        panel.up()
        panel.press("language", finger=1)
        state = self.vm.await_state(language="zh", selected=1)
        self.assertEqual((state["dialog"], state["game"]["hint"], state["message"]), (None,) * 3)

    def test_two_panels_keep_their_fingers_apart(self):
        self.restart()
        first = self.plug("singletouch", name="first")
        second = self.plug("singletouch", name="second", slot=1)
        self.vm.do("open sort", "load abab,baba,")
        first.down(*centre(self.vm.targets()["bottle.2"]))
        second.press("bottle.0")
        self.vm.await_state(selected=0)
        first.up()
        self.vm.await_state(board="aba,baba,b")

    def test_a_node_that_cannot_be_opened_is_logged_with_the_cure(self):
        self.change_unit("SupplementaryGroups=\nSupplementaryGroups=video")
        self.restart()
        self.await_log('Permission denied; add the user to the group "input"')
        self.await_metric("touch_present", 0)

    def test_a_lid_is_followed_and_is_known_to_be_shut_from_the_start(self):
        # Without this, logind would put the machine to sleep.
        self.vm.shell("systemctl mask --runtime --now systemd-logind")
        self.restart()
        lid = self.plug("lid")
        lid.emit((SWITCH, LID, 1))
        self.await_log("the lid is shut")
        self.restart()
        self.await_log("the lid is shut")
        lid.emit((SWITCH, LID, 0))
        self.await_log("the lid is open")

    def test_list_devices_names_what_there_is(self):
        self.restart()
        self.plug(name="listed panel")
        listing = self.vm.shell("puzzle-kiosk --list-devices")
        for text in ("device = virtio_gpu", "connector = Virtual-1", "mode = 800x480@",
                     '"listed panel": touchscreen', "there is no sound card"):
            self.assertIn(text, listing)
