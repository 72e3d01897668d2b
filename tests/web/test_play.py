"""The tab Play: the native program's pixels, and games won with real input."""

from harness.browser import Pointer, in_each_browser
from harness.kiosk import ROOT, same_picture, wait_until
from harness.players import WINNERS, Keyboard

SMALL = {
    "sort": ["tap level", "tap level.tiny"],
    "memory": ["tap level", "tap level.tiny"],
    "2048": ["load 256,256,0,0/512,0,0,0/1024,0,0,0/0,0,0,0"]
}
TOUR = [
    "wait 1500", "open sort", "wait 300", "settle", "tap hint", "wait 900", "tap bottle.0",
    "tap bottle.3", "wait 450", "tap level", "wait 100", "key escape", "open memory", "settle",
    "tap card.0", "wait 130", "open 2048", "load 1024,1024,2/4,8,16/32,64,0", "settle",
    "swipe left", "wait 90", "skip 2000", "wait 700", "skip 90000", "wait 400"
]
# A test machine has no voices, so these stand in for the browser's.
VOICES = """window.said = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    Object.assign(speechSynthesis, {
        getVoices: () => [{name: "far", lang: "en-GB"}, {name: "far", lang: "de-DE"},
                          {name: "near", lang: "en-US", localService: true}],
        speak: utterance => said.push(`${utterance.voice.name}: ${utterance.text}`),
        cancel: () => said.push("hush")}); 0"""


class Play:

    def assert_same(self, page, native, commands):
        for command in commands:
            self.assertEqual(page.send(command), native.send(command), command)
            self.assertTrue(same_picture(native.picture(), page.picture()), command)
        uncounted = {"frames": 0, "pixels": 0}
        self.assertEqual({**page.state(), **uncounted}, {**native.state(), **uncounted})

    def test_a_script_gives_the_native_programs_replies_and_pixels(self):
        self.assert_same(self.open("?script&seed=7&size=1280x720"),
                         self.start(size="1280x720", seed=7), TOUR)

    def test_so_do_the_album_and_a_passport(self):
        page, native = self.open("?script&seed=5&size=640x360"), self.start(size="640x360", seed=5)
        for kiosk in (page, native):
            kiosk.do("open memory", *["load aa", "tap card.0", "tap card.1", "skip 3000"] * 3,
                     "skip 200000", "key x", "tap who.back")
        self.assert_same(page, native, ["settle", "tap continue", "tap who.again", "skip 9000",
                                        "key escape", "tap album", "settle"])
        self.assertIsNotNone(page.state()["passport"])

    def test_so_does_every_language_and_a_clock_past_2038(self):
        page, native = self.open("?script&seed=3&size=480x800"), self.start(size="480x800", seed=3)
        for table in sorted((ROOT / "config/lang").glob("*.ini")):
            for kiosk in (page, native):
                kiosk.do("skip 200000", f"set kiosk.languages={table.stem}", "open memory")
                kiosk.do("skip 3000", "tap level", "wait 1", "skip 1000", "wait 1")
            self.assert_same(page, native, ["skip 1000"])
        self.assert_same(page, native, [
            "skip 200000", "set kiosk.time_zone=Berlin", "set kiosk.hours=Lun-Ven 9h-18h",
            "clock 2041-07-06T12:00", "tap 99 99", "skip 1000", "open sort", "stats", "frobnicate"
        ])

    def win_each_game(self, hands_for):
        page = self.open()
        for game, commands in SMALL.items():
            with self.subTest(game):
                page.do("skip 200000", f"open {game}", *commands, "skip 3000")
                page.evaluate("heard.length = 0")
                WINNERS[game](page, hands_for(page))
                self.assertEqual(page.do("skip 1500", "state")["game"]["status"], "won")
                page.wait("Math.max(...heard) > 0.02")

    def test_each_game_is_won_with_the_mouse_and_is_heard(self):
        self.win_each_game(lambda page: Pointer(page, "mouse"))

    def test_each_game_is_won_by_touch_and_is_heard(self):
        self.win_each_game(lambda page: Pointer(page, "touch"))

    def test_each_game_is_won_with_keys_and_is_heard(self):
        self.win_each_game(Keyboard)

    def test_so_do_twists_and_the_map(self):
        page, native = self.open("?script&seed=5&size=640x360"), self.start(size="640x360", seed=5)
        self.assert_same(page, native, [
            "open sort", "stage 30", "tap hint", "skip 2000", "open memory", "stage 14",
            "tap card.0", "tap card.1", "skip 1500", "open 2048", "stage 27", "swipe left",
            "tap map", "skip 2000"])
        self.assertEqual(page.game()["twists"], ["puzzle", "stones"])

    def test_it_speaks_with_a_local_voice_or_not_at_all(self):
        page = self.open()
        page.evaluate(VOICES)
        page.do("set kiosk.languages=en,de", "open sort", "tap access.speech")
        first = page.state()["spoken"]
        page.do("tap mute", "tap language")
        self.assertEqual(page.state()["language"], "de")
        self.assertEqual(page.value("said"),
                         [f"near: {first}", "hush", "near: Sound, off.", "hush"])

    def test_it_opens_playing_in_real_time_and_sleeps_when_still(self):
        page = self.open("")
        self.assertEqual(page.state()["screen"], "attract")
        first = page.picture()
        wait_until(lambda: not same_picture(first, page.picture()), "the picture to move")
        self.assertEqual(page.value("heard"), [])
        page.do("set kiosk.coach=no", "open memory")
        page.wait("!(await puzzleKiosk.command('state')).animating")
        page.evaluate("""window.asked = 0; const ask = requestAnimationFrame;
            window.requestAnimationFrame = act => (asked++, ask(act));
            new Promise(end => { let left = 30;
                const next = () => left-- ? ask(next) : end(); next(); })"""
                      )
        self.assertLess(page.value("asked"), 3)

    def test_each_screen_and_example_shows_without_a_fault(self):
        page = self.open("?script")
        for example, size, seats in (("museum", (1080, 1920), 1), ("table", (1920, 1080), 4),
                                     ("shop", (1920, 1080), 1), ("waiting-room", (1920, 1080), 1)):
            page.click("screen.small", f"example.{example}")
            state = page.do("skip 1000", "state")
            self.assertEqual(((state["width"], state["height"]), len(
                state["seats"]), state["screen"], state["message"], page.do("reload")),
                             (size, seats, "attract", None, {
                                 "ok": True
                             }))
        for screen, width, seats in (("table", 1920, 4), ("small", 800, 1), ("upright", 1080, 1)):
            page.click(f"screen.{screen}")
            self.assertEqual((page.picture().width, len(page.state()["seats"])), (width, seats))

    def test_full_screen_takes_the_screens_own_shape_and_keeps_the_game(self):
        page = self.open()
        board = page.do("open sort", "state")["game"]["board"]
        page.click("full_screen")
        page.wait(
            "document.fullscreenElement && document.querySelector('canvas').width == innerWidth")
        self.assertEqual(page.game()["board"], board)
        page.evaluate("document.exitFullscreen()")
        page.wait("document.querySelector('canvas').width == 800")

    def test_it_sends_nothing_and_could_not(self):
        self.browser.events.clear()
        page = self.open()
        page.click("example.shop", "tab.setup", "page.slides", "tab.reports")
        asked = {
            event["params"]["request"]["url"].split(":")[0]
            for event in self.browser.events if event["method"] == "network.beforeRequestSent"
        }
        self.assertLessEqual(asked, {"file", "data", "blob"})
        self.assertEqual(page.value("fetch('data:,').then(() => 'allowed', () => 'refused')"),
                         "refused")
        page.wait("troubles.length")
        self.assertEqual(page.value("troubles.splice(0)"), ["connect-src"])

    def test_the_keyboard_gets_out_of_the_kiosk_and_reaches_the_tabs(self):
        page = self.open()
        reached = []
        for _ in range(16):
            page.press(["shift", "tab"])
            reached.append(page.value("document.activeElement.dataset.key"))
            if reached[-1] == "tab.setup":
                break
        self.assertLessEqual({"full_screen", "example.shop", "tab.setup"}, set(reached))
        page.press("enter")
        page.wait("document.body.dataset.tab == 'setup'")


in_each_browser(Play, globals())
