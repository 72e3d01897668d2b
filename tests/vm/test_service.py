"""The installed service on virtio: playing, running from afar, and the system around it."""

import base64
import re
import struct

from PIL import Image

from harness.kiosk import centre, count_colour, same_picture, wait_until
from harness.media import media, pdf_of
from harness.pictures import FIXTURES, encoded
from harness.players import win_memory, win_sort
from harness.vm_test import INI, VmTest

STAR, TILE_64, TILE_128 = "ffc928", "e23fa0", "9d57ee"
SHADING = 16


class Service(VmTest):
    devices = ("virtio-vga,xres=1024,yres=600",)

    def test_0_boots_into_the_attract_loop_with_no_login(self):
        self.await_log("display: Virtual-1 1024x600")
        self.await_invitation()
        self.assertEqual(self.vm.state()["screen"], "attract")
        self.assertEqual(self.vm.gadget("console /dev/tty7"), "graphics silent 7")
        self.await_status("^Showing .*; nobody is playing$")

    def test_a_finger_wins_a_sort(self):
        self.restart()
        finger = self.plug()
        finger.tap_at(500, 300)
        self.vm.await_state(screen="play", name="sort", moves=0, selected=None)
        below_header = (0, 100, 1024, 600)
        self.assertLess(count_colour(self.await_screen().crop(below_header), STAR), 100)
        win_sort(self.vm, Checked(self.vm, finger))
        self.vm.await_state(status="won", dialog="result", stars=1)
        self.assertGreater(count_colour(self.await_screen().crop(below_header), STAR), 300)

    def test_a_finger_makes_the_move_that_the_coach_shows(self):
        self.restart({"kiosk.coach": "yes"})
        finger = self.plug()
        self.vm.do("open sort")
        source, target = wait_until(lambda: self.vm.state()["coach"], "the coach")
        finger.down(*centre(self.vm.targets()[source]))
        finger.move(*centre(self.vm.targets()[target]))
        finger.up()
        self.vm.await_state(moves=1, hint=None)

    def test_a_finger_wins_a_memory_game(self):
        self.restart({"memory.level": "easy"})
        finger = self.plug()
        finger.tap_at(500, 300)
        self.vm.await_state(screen="play")
        finger.press("next_game")
        self.vm.await_state(name="memory")
        before = self.await_screen()
        card = self.vm.targets()["card.0"]
        spot = (card["x"] + card["w"] // 10, card["y"] + card["h"] // 10)
        self.assertGreater(before.getpixel(spot)[0], 240, "a pink back")
        board = self.vm.game()["board"]
        finger.press("card.0")
        finger.press(f"card.{board.rindex(board[0])}")
        self.vm.await_state(board=board.replace(board[0], "."))
        self.assertLess(self.await_screen().getpixel(spot)[0], 100, "an empty place")
        win_memory(self.vm, finger)
        self.vm.await_state(status="won", dialog="result", board="........", moves=4)

    def test_swipes_and_keys_merge_tiles(self):
        self.restart()
        finger = self.plug()
        self.vm.press("spc")
        self.vm.await_state(screen="play")
        self.vm.press("3")
        self.vm.await_state(name="2048")
        scenery = count_colour(self.await_screen(), TILE_64, SHADING)
        self.vm.do("load 32,32,0,0/0,0,0,0/0,0,0,0/64,0,0,0")
        one_64 = count_colour(self.await_screen(), TILE_64, SHADING) - scenery
        self.assertGreater(one_64, 1000)
        finger.down(560, 300)
        finger.move(460, 305)
        finger.up()
        self.vm.await_state(score=64)
        self.assertEqual(count_colour(self.await_screen(), TILE_64, SHADING), scenery + 2 * one_64)
        self.vm.do("load 64,0,0,0/64,0,0,0/0,0,0,0/0,0,0,0")
        self.vm.press("up")
        self.vm.await_state(score=128)
        screen = self.await_screen()
        self.assertEqual(count_colour(screen, TILE_64, SHADING), scenery)
        self.assertGreater(count_colour(screen, TILE_128, SHADING), one_64 / 2)

    def test_the_cycle_follows_a_changed_file(self):
        self.restart({"kiosk.games": "2048, memory", "kiosk.cycle_every": "3s"})
        skies = {(0x45, 0xAE, 0xF5): "2048", (0x47, 0xC8, 0xDF): "memory",
                 (0x19, 0x14, 0x52): "sort"}
        seen = []

        def has_cycled():
            game = skies.get(self.vm.screen().getpixel((0, 0)))
            if game and seen[-1:] != [game]:
                seen.append(game)
            return len(seen) >= 4
        wait_until(has_cycled, "four turns of the cycle")
        self.assertEqual(set(seen), {"2048", "memory"})

    def test_reload_applies_a_change_and_keeps_the_game(self):
        # On a slow machine the coach, and then the end of the visit, would keep the screen moving.
        still = {"kiosk.coach": "no", "kiosk.idle_timeout": "off"}
        self.restart(still)
        self.vm.do("open sort", "load abab,baba,", "tap bottle.0", "tap bottle.2")
        self.reload({**still, "brand.background": "#ff00aa"})
        self.assertGreater(count_colour(self.await_screen(), "ff00aa"), 1000)
        self.assertEqual(self.vm.game()["board"], "aba,baba,b")
        self.await_status("^Somebody is playing Colour Sort$")
        self.assertEqual(self.vm.gadget("console /dev/tty7"), "graphics silent 7")

        self.vm.write(INI, "[brand]\nacent = #00ff00\n")
        self.assertNotEqual(self.vm.shell("systemctl reload puzzle-kiosk", check=False)[1], 0)
        self.await_log('kiosk.ini:2: unknown setting "acent"')
        self.assertGreater(count_colour(self.await_screen(), "ff00aa"), 1000)

    def test_pictures_and_music_load_inside_the_sandbox(self):
        files = {"deck/photo.heic": (FIXTURES / "red-over-blue.heic").read_bytes(),
                 "wall.bmp": encoded(Image.new("RGB", (8, 8), "#00ff00"), "BMP"),
                 "tune.au": b".snd" + struct.pack(">5I", 24, 200, 1, 8000, 1) + b"\x20\xa0" * 100,
                 "logo.svg": b'<svg xmlns="http://www.w3.org/2000/svg" width="3" height="1">'
                             b'<rect width="3" height="1" fill="#ff00ff"/></svg>'}
        self.vm.shell("mkdir -p /etc/puzzle-kiosk/deck")
        for name, contents in files.items():
            self.vm.shell(f"echo {base64.b64encode(contents).decode()} | base64 -d "
                          f">/etc/puzzle-kiosk/{name}")
        self.restart()
        self.reload({"brand.logo": "logo.svg", "brand.background": "wall.bmp",
                     "memory.deck": "deck", "sound.music": "tune.au"})
        wait_until(lambda: count_colour(self.vm.screen(), "ff00ff") > 1000, "the logo")
        self.vm.do("open memory", "load abab", "tap card.0")
        screen, card = self.await_screen(), self.vm.targets()["card.0"]
        self.assertEqual(screen.getpixel((1, 598)), (0, 223, 0))
        red, green, _ = screen.getpixel((centre(card)[0], card["y"] + card["h"] // 4))
        self.assertTrue(red > 200 and green < 40)
        self.await_log("reload: the settings are applied")
        self.assertNotRegex(self.journal(), "kiosk.ini|cannot be played|skipped")

    def test_a_film_and_a_pdf_show_inside_the_sandbox(self):
        self.vm.shell("mkdir -p /etc/puzzle-kiosk/slides")
        for name, contents in (("a.mov", media("hevc-turned.mov")),
                               ("b.pdf", pdf_of([(0, 255, 255)]))):
            self.vm.shell(f"echo {base64.b64encode(contents).decode()} | base64 -d "
                          f">/etc/puzzle-kiosk/slides/{name}")
        self.restart({"slides.folder": "slides", "slides.each": "1min", "kiosk.cycle_every": "5s"})
        wait_until(lambda: self.vm.shell("ps -C puzzle-kiosk-av -o ni=", check=False)[0] == "10",
                   "the film's decoder to lower its priority")
        wait_until(lambda: count_colour(self.vm.screen(), "00ffff", 40) > 100000, "the PDF", 120)
        self.assertNotIn("cannot be a slide", self.journal())

    def test_a_typo_at_start_leaves_a_working_kiosk_with_a_notice(self):
        self.restart({"kiosk.cycle_every": "soon"})
        self.await_log("cycle_every cannot be")
        self.await_status("the settings have a fault")
        self.assert_playable(self.plug())

    def test_a_still_screen_draws_nothing_and_feeds_the_watchdog(self):
        self.change_unit("WatchdogSec=12")
        self.restart()
        self.vm.do("open memory")
        self.await_screen()
        frames, pid, beats = self.vm.state()["frames"], self.unit("MainPID"), set()
        wait_until(lambda: beats.add(self.unit("WatchdogTimestampMonotonic")) or len(beats) > 3,
                   "three beats of the watchdog", 120)
        self.assertEqual((self.vm.state()["frames"], self.unit("MainPID")), (frames, pid))

    def test_only_root_reaches_the_socket(self):
        self.restart()
        output, status = self.vm.shell("setpriv --reuid=65534 --regid=65534 --clear-groups "
                                       "puzzle-kiosk --ctl state", check=False)
        self.assertEqual(status, 1)
        self.assertIn("run this as root", output)

    def test_a_share_starts_a_round_as_another_user(self):
        self.restart()
        self.vm.do("set fleet.share=/srv/kiosks")
        # This root has no rclone.
        self.await_log("fleet: The program rclone is not installed")
        self.assertEqual(self.vm.shell("stat -c %U /var/lib/puzzle-kiosk-sync"),
                         "puzzle-kiosk-sync")
        self.vm.shell("systemctl stop puzzle-kiosk; ! systemctl --quiet is-active "
                      "puzzle-kiosk-fleet.socket puzzle-kiosk-sync.timer puzzle-kiosk-sync.path")

    def test_it_runs_unprivileged_and_rates_two_or_lower(self):
        self.restart()
        status = self.vm.shell(f"cat /proc/{self.unit('MainPID')}/status")
        self.assertNotRegex(status, r"Uid:\s+0\s")
        self.assertRegex(status, r"CapBnd:\s+0+\n")
        report = self.vm.shell("systemd-analyze security --offline=true "
                               "/usr/local/lib/systemd/system/puzzle-kiosk.service")
        rating = float(re.search(r"exposure level.*: ([\d.]+)", report)[1])
        self.assertLessEqual(rating, 2.0, report)

    def test_keys_never_reach_the_console_or_the_kernel(self):
        def asked_for_help():
            return self.vm.shell("dmesg").count("sysrq: HELP")
        self.restart()
        self.vm.do("open sort")
        before = asked_for_help()
        for keys in (["z"], ["z"], ["z"], ["ctrl", "c"], ["ctrl", "alt", "f1"],
                     ["ctrl", "alt", "delete"], ["alt", "sysrq", "h"], ["2"]):
            self.vm.press(*keys)
        self.vm.await_state(name="memory")
        self.assertEqual(asked_for_help(), before)
        self.assertNotIn("zzz", self.vm.shell("cat /dev/vcs7 /dev/vcs1"))
        self.assertEqual(self.vm.gadget("console /dev/tty7"), "graphics silent 7")

        self.vm.shell("systemctl stop puzzle-kiosk")
        self.assertEqual(self.vm.gadget("console /dev/tty7"), "text typing 7")
        self.vm.press("alt", "sysrq", "h")
        wait_until(lambda: asked_for_help() > before, "SysRq to work without the kiosk")

    def test_started_by_hand_it_takes_the_console_and_ctrl_c_gives_it_back(self):
        self.vm.shell("systemctl stop puzzle-kiosk; openvt -c 9 -s -- puzzle-kiosk")
        self.await_invitation()
        self.assertEqual(self.vm.gadget("console /dev/tty9"), "graphics silent 9")
        self.vm.press("ctrl", "c")
        wait_until(lambda: self.vm.shell("pgrep puzzle-kiosk", check=False)[1], "it to end")
        self.assertEqual(self.vm.gadget("console /dev/tty9"), "text typing 9")

    def test_chvt_takes_the_screen_away_and_gives_it_back(self):
        self.restart()
        finger = self.plug()
        self.vm.do("open sort")
        ours = self.await_screen()
        self.vm.shell("timeout 30 chvt 2")
        wait_until(lambda: not same_picture(self.vm.screen(), ours), "the console to show")
        self.await_metric("touch_present", 0)
        self.vm.shell("timeout 30 chvt 7")
        self.assertTrue(same_picture(self.await_screen(), ours))
        self.assert_playable(finger)

    def test_a_getty_on_its_console_is_stopped(self):
        self.restart(before="systemctl start getty@tty7")
        self.assertEqual(self.vm.shell("systemctl is-active getty@tty7", check=False)[0],
                         "inactive")
        self.assert_playable(self.plug())

    def kill_and_await_restart(self, signal):
        pid = self.unit("MainPID")
        self.vm.shell(f"kill -{signal} {pid}")
        wait_until(lambda: self.unit("MainPID") not in ("0", pid), "a new process")
        self.vm.await_kiosk()

    def test_it_comes_back_from_more_kills_than_systemd_usually_allows(self):
        self.change_unit("RestartSec=0")
        self.restart()
        self.assertEqual(self.unit("StartLimitIntervalUSec"), "0")
        for _ in range(6):
            self.kill_and_await_restart("KILL")
        self.assert_playable(self.plug())

    def test_the_watchdog_ends_a_hang(self):
        self.restart()
        self.assertEqual(self.unit("WatchdogUSec"), "20s")
        self.change_unit("WatchdogSec=12\nTimeoutAbortSec=2")
        self.restart()
        self.kill_and_await_restart("STOP")
        wait_until(lambda: "Watchdog timeout" in self.vm.shell("journalctl -b -u puzzle-kiosk"),
                   "the journal to name the watchdog")
        self.assert_playable(self.plug())

    def test_z_a_best_score_survives_a_reboot(self):
        self.restart()
        self.vm.do("open 2048", *(f"swipe {way}" for way in ("left", "up", "right", "down") * 5))
        score = self.vm.game()["score"]
        self.assertGreater(score, 0)
        self.vm.reboot()
        self.vm.do("open 2048")
        self.assertEqual(self.vm.game()["best"], score)


class Checked:
    """A finger that waits for each press on a bottle to arrive before the next."""

    def __init__(self, vm, finger):
        self.vm, self.finger = vm, finger

    def press(self, name):
        before = self.vm.game()
        self.finger.press(name)
        wait_until(lambda: self.vm.game() != before, f"the press on {name}")
