"""make install, make uninstall, make run, and the preview window."""

import os
import signal
import subprocess

from PIL import Image, ImageGrab

from harness.kiosk import (BINARY, BUILD, ROOT, KioskTest, centre, native_only, same_picture,
                           wait_until)
from harness.pictures import FIXTURES

NO_SCREEN = {name: value for name, value in os.environ.items()
             if name not in ("DISPLAY", "WAYLAND_DISPLAY", "MAKEFLAGS")}


def make(*arguments):
    return subprocess.run(["make", "-s", f"BUILD={BUILD}", *arguments], cwd=ROOT, env=NO_SCREEN,
                          check=True, text=True, stdin=subprocess.DEVNULL,
                          stdout=subprocess.PIPE).stdout


@native_only
class Make(KioskTest):
    def files(self):
        return {str(path.relative_to(self.folder))
                for path in self.folder.rglob("*") if path.is_file()}

    def test_install_and_uninstall_honour_the_prefix_and_keep_an_edited_file(self):
        where = (f"DESTDIR={self.folder}", "PREFIX=/usr")
        make("install", *where)
        self.assertLessEqual({"usr/bin/puzzle-kiosk", "etc/puzzle-kiosk/kiosk.ini"}, self.files())
        self.assertIn("ExecStart=/usr/bin/puzzle-kiosk\n",
                      (self.folder / "usr/lib/systemd/system/puzzle-kiosk.service").read_text())
        checked = subprocess.run([self.folder / "usr/bin/puzzle-kiosk", "--check-config",
                                  "--config", os.devnull,
                                  "--set", f"brand.logo={FIXTURES}/red-over-blue.heic"],
                                 capture_output=True, cwd="/")
        self.assertEqual((checked.returncode, checked.stderr), (0, b""))
        make("uninstall", *where)
        self.assertEqual(self.files(), set())
        edited = self.write("etc/puzzle-kiosk/kiosk.ini", "; mine")
        make("install", *where)
        make("uninstall", *where)
        self.assertEqual((self.files(), edited.read_text()),
                         ({"etc/puzzle-kiosk/kiosk.ini"}, "; mine"))

    def test_save_copies_an_installed_page_unless_the_stick_has_something_of_that_name(self):
        page = self.write("puzzle-kiosk.html", "<p>ours")
        make("-o", page, "install", f"DESTDIR={self.folder}/root", f"PAGE={page}")
        theirs = self.write("used/puzzle-kiosk.html", "theirs")
        (self.folder / "new").mkdir()
        subprocess.run([self.folder / "root/usr/local/bin/puzzle-kiosk", "--script", "-",
                        "--config", os.devnull, "--set", "kiosk.name=Hall"], cwd=self.folder,
                       input=b"export new\nexport used\n", stdout=subprocess.DEVNULL, check=True)
        self.assertEqual((sorted(os.listdir(self.folder / "new")), theirs.read_text(),
                          (self.folder / "new/puzzle-kiosk.html").read_text()),
                         (["Hall", "puzzle-kiosk.html"], "theirs", "<p>ours"))

    def test_run_without_a_screen_saves_a_picture_of_each_game(self):
        paths = [line for line in make("run", "ARGS=--size 400x300").splitlines()
                 if line.endswith(".png")]
        pictures = {Image.open(ROOT / path).tobytes() for path in paths}
        self.assertEqual(len(pictures), 3)

    def test_installing_packages_waits_for_another_apt_but_not_for_other_failures(self):
        apt = f"""echo "$2" >>{self.folder}/calls
            [ "$(wc -l <{self.folder}/calls)" -gt 2 ] && [ -z "$FINAL" ] && exit 0
            echo "E: ${{FINAL:-Could not get lock /var/lib/dpkg/lock-frontend}}" >&2; exit 100"""
        for name, body in (("apt-get", apt), ("dpkg-query", "exit 1"), ("sudo", 'exec "$@"')):
            self.write(f"bin/{name}", f"#!/bin/sh\n{body}\n").chmod(0o755)
        for final, status, calls in (("", 0, ["update"] * 3 + ["install"]),
                                     ("No such package", 1, ["update", "install"])):
            self.write("calls", "")
            result = subprocess.run([ROOT / "packaging/need.sh", "bench"], capture_output=True,
                                    env={"PATH": f"{self.folder}/bin:{os.defpath}", "FINAL": final})
            self.assertEqual((result.returncode, (self.folder / "calls").read_text().split()),
                             (status, calls))

    def test_the_daemon_links_no_library_that_it_can_start_without(self):
        libraries = subprocess.check_output(["readelf", "-d", BINARY], text=True)
        self.assertIn("libdrm", libraries)
        self.assertNotRegex(libraries, "SDL|vips|libav(codec|format)")


@native_only
class Preview(KioskTest):
    def launch(self, command, **options):
        process = subprocess.Popen(command, **options)
        self.addCleanup(process.communicate, timeout=60)
        self.addCleanup(process.terminate)
        return process

    def xdotool(self, *arguments):
        return subprocess.run(["xdotool", *map(str, arguments)], env=self.env, text=True,
                              capture_output=True).stdout.strip()

    def await_same_as(self, script):
        script.settle()
        wanted = script.picture()
        wait_until(lambda: same_picture(
            ImageGrab.grab((0, 0, *wanted.size), xdisplay=self.env["DISPLAY"]), wanted),
            "the window to show what the script does")

    def test_clicks_keys_and_resizing_give_a_scripts_pixels(self):
        server = self.launch(["Xvfb", "-displayfd", "1", "-screen", "0", "1024x768x24", "-nolisten",
                              "tcp", "-noreset"], stdout=subprocess.PIPE, text=True)
        self.env = {**NO_SCREEN, "DISPLAY": f":{server.stdout.readline().strip()}",
                    "SDL_AUDIODRIVER": "dummy", "SDL_RENDER_DRIVER": "software",
                    "SDL_FRAMEBUFFER_ACCELERATION": "0"}
        preview = self.launch([BUILD / "puzzle-kiosk-preview", "--config", os.devnull, "--seed",
                               "1", "--size", "800x480", "--set", "kiosk.ask_who=no",
                               "--set", "access.switches=2"], env=self.env)
        window = wait_until(lambda: self.xdotool("search", "--onlyvisible", "--name", "^puzzle"),
                            "the window")
        self.xdotool("windowmove", "--sync", window, 0, 0, "windowfocus", "--sync", window)
        small, tall = (self.start({"kiosk.ask_who": "no", "access.switches": 2}, size)
                       for size in ("800x480", "600x700"))
        for name in ("9 200", "bottle.0", "bottle.3"):
            point = centre(small.targets()[name]) if "." in name else name.split()
            self.xdotool("mousemove", *point, "click", 1)
            small.tap(name)
            tall.tap(name)
            self.await_same_as(small)
        self.assertEqual(small.game()["moves"], 1)
        self.xdotool("key", "3", "key", "Left", "windowsize", window, 600, 700)
        tall.key("3", "left")
        self.await_same_as(tall)
        self.xdotool("key", "space")
        tall.key("space")
        self.assertEqual(tall.state()["access"], ["scan"])
        self.await_same_as(tall)
        preview.send_signal(signal.SIGTERM)
        self.assertEqual(preview.wait(timeout=60), 0)
