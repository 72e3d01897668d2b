"""The daemon in real time, without devices: its socket, its signals and what it tells systemd."""

import fcntl
import json
import os
import select
import signal
import socket
import struct
import subprocess
import termios

from harness.daemon import DaemonTest
from harness.kiosk import ROOT, run, same_picture, wait_until


class Control(DaemonTest):
    def test_ctl_plays_and_its_screenshot_equals_a_scripts(self):
        daemon = self.daemon("[kiosk]\ncoach = no")
        script = self.start({"kiosk.coach": "no"}, "640x400")
        for kiosk in (daemon, script):
            kiosk.do("open sort", "load abab,baba,", "tap bottle.0", "tap bottle.2")
            kiosk.settle()
        self.assertTrue(same_picture(daemon.picture(), script.picture()))
        for command in ("wait 1", "skip 1", "settle", "clock 2027-01-01T00:00"):
            self.assert_refuses(daemon, command, "only in scripts")

    def test_without_a_daemon_both_clients_fail_and_say_why(self):
        for flags in (["--ctl", "state"], ["--metrics"]):
            result = run("--socket", self.folder / "none", *flags)
            self.assertEqual(result.returncode, 1)
            self.assertIn("is the service running?", result.stderr)
        self.assertEqual(result.stdout, "")

    def test_metrics_count_use_and_pass_promtool(self):
        daemon = self.daemon()
        daemon.do("open 2048", "swipe left", "swipe right")
        daemon.settle()
        text = daemon.metrics()
        for line in ("visits_total 1", 'games_total{game="2048"} 1', "display_present 0"):
            self.assertIn(f"\npuzzle_kiosk_{line}\n", text)
        self.assertRegex(text, r"frame_duration_seconds_count [1-9]")
        check = subprocess.run([ROOT / "tests/tools/promtool.sh", "check", "metrics"], input=text,
                               capture_output=True, text=True)
        self.assertEqual(check.returncode, 0, check.stderr)

    def test_silent_garbled_and_deaf_clients_stall_nothing(self):
        daemon = self.daemon()
        self.assertEqual(daemon.socket.stat().st_mode & 0o777, 0o600)
        for _ in range(40):
            self.connect(daemon).send(b"sta")
        deaf = self.connect(daemon)
        deaf.setblocking(False)
        with self.assertRaises(BlockingIOError):
            while True:
                deaf.send(b"state\n" * 1000)
        garbled = self.connect(daemon)
        garbled.sendall(b"\xff\0\xfe\n" + b"x" * 100000 + b"\nstats\n")
        with garbled.makefile() as replies:
            self.assertEqual(["error" in json.loads(replies.readline()) for _ in range(3)],
                             [True, True, False])
        frames = daemon.state()["frames"]
        wait_until(lambda: daemon.state()["frames"] > frames + 20, "more frames")

    def test_a_client_that_takes_no_screenshot_is_sent_only_a_few(self):
        daemon = self.daemon()
        client = self.connect(daemon)
        client.sendall(b"screenshot a\n" * 200)
        # Clients take turns, a line each.
        other = self.connect(daemon)
        other.sendall(b"stats\n" * 100)
        with other.makefile() as replies:
            self.assertTrue(all(replies.readline() for _ in range(100)))
        waiting, = struct.unpack("i", fcntl.ioctl(client, termios.FIONREAD, b"    "))
        self.assertIn(waiting // len('{"ok":true}\n'), range(1, 9))
        with client.makefile() as replies:
            self.assertEqual({replies.readline() for _ in range(200)}, {'{"ok":true}\n'})


class Life(DaemonTest):
    is_long = True

    def test_a_typo_or_a_missing_file_starts_on_defaults_with_a_notice(self):
        for text, cause in ((None, "cannot read"), ("[kiosk]\ngames = chess", "kiosk.ini:2:")):
            daemon = self.daemon(text)
            self.assert_has(daemon.state(), screen="attract", message="notice.settings")
            self.assertIn(cause, daemon.errors.read_text())
            daemon.stop()

    def test_no_number_of_warnings_keeps_a_fault_out_of_the_log(self):
        log = self.daemon("[sound]\n" + "volume = 10\n" * 60 + "volume = loud\n").errors.read_text()
        self.assertIn('volume cannot be "loud"', log)
        self.assertEqual(log.count(": warning: "), 49)
        self.assertIn("and 11 more", log)

    def test_sighup_reloads(self):
        daemon = self.daemon()
        self.write("kiosk.ini", "[kiosk]\ngames = 2048")
        daemon.process.send_signal(signal.SIGHUP)
        wait_until(lambda: daemon.game()["name"] == "2048", "the new settings", 20)

    def test_a_clean_exit_saves_and_a_killed_daemons_socket_is_taken_over(self):
        daemon = self.daemon()
        daemon.do("open 2048", *["swipe left", "swipe down"] * 5)
        score = daemon.game()["score"]
        self.assertEqual((daemon.stop(), daemon.socket.exists()), (0, False))
        self.daemon().stop(signal.SIGKILL)
        self.assertEqual(self.daemon().do("stats")["best"]["2048"], {"hard": score})

    def daemon_stuck_saving(self):
        # Opening a pipe that nobody reads blocks, as a dying disk does.
        pipe = self.folder / "saved/state.new"
        pipe.parent.mkdir()
        os.mkfifo(pipe)
        daemon = self.daemon()
        self.addCleanup(daemon.stop, signal.SIGKILL)
        daemon.do("open 2048", "swipe left")
        wait_until(lambda: "the disk may be" in daemon.errors.read_text(), "the warning")
        return daemon, pipe

    def test_a_save_that_never_ends_holds_up_no_frame(self):
        daemon, _ = self.daemon_stuck_saving()
        frames = daemon.state()["frames"]
        wait_until(lambda: daemon.do("open sort", "open 2048", "state")["frames"] > frames + 5,
                   "more frames")
        self.assertEqual(daemon.errors.read_text().count("state:"), 1)

    def test_set_replies_only_once_the_change_is_on_the_disk(self):
        daemon, pipe = self.daemon_stuck_saving()
        client = self.connect(daemon)
        client.sendall(b"set kiosk.games=memory\n")
        wait_until(lambda: "kiosk.games was changed" in daemon.errors.read_text(), "the change")
        self.assert_refuses(daemon, "set kiosk.gmaes=sort", "gmaes")
        self.assertEqual(select.select([client], [], [], 0)[0], [])
        pipe.read_bytes()
        self.assertEqual(json.loads(client.recv(4096)), {"ok": True})
        self.assertIn("setting kiosk.games", pipe.with_name("state").read_text())

    def test_a_stop_waits_for_the_save_under_way_and_then_saves_the_rest(self):
        daemon, pipe = self.daemon_stuck_saving()
        score = daemon.do(*["swipe left", "swipe down"] * 5, "state")["game"]["score"]
        daemon.process.terminate()
        wait_until(lambda: not daemon.socket.exists(), "the stop to begin")
        pipe.read_bytes()
        self.assertEqual(daemon.process.wait(timeout=60), 0)
        self.assertEqual(self.daemon().do("stats")["best"]["2048"], {"hard": score})

    def test_systemd_hears_of_readiness_status_and_life(self):
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
            systemd.bind(str(self.folder / "notify"))
            systemd.settimeout(60)
            daemon = self.daemon(env={"NOTIFY_SOCKET": str(self.folder / "notify"),
                                      "WATCHDOG_USEC": "2000000"})
            daemon.do("open memory")
            for wanted in (b"READY=1", b"STATUS=Somebody is playing Memory", b"WATCHDOG=1"):
                wait_until(lambda wanted=wanted: systemd.recv(4096) == wanted, wanted)
