"""The kiosk's and the round's part in an update. The tests stand in for the image's update.sh."""

from harness.kiosk import wait_until
from harness.members import FleetTest


class Bundles(FleetTest):
    def setUp(self):
        super().setUp()
        self.write("run/puzzle-kiosk-update/board", "pc\n")
        self.runtime = self.folder / "run/puzzle-kiosk"
        self.runtime.mkdir()
        self.env = {"RUNTIME_DIRECTORY": str(self.runtime)}
        self.put("all/kiosk.ini", {"brand.title": "One"})
        self.hall = self.member()
        self.fetched = self.hall.folder / "saved/fleet/update.raucb"

    def tell(self, news, key):
        self.write("run/puzzle-kiosk-update/new", f"{news}\n").rename(
            self.folder / "run/puzzle-kiosk-update/news")
        wait_until(lambda: self.hall.state()["update"] == key, key)

    def await_health(self, *words):
        wait_until(lambda: tuple((self.runtime / "health").read_text().split()) == words, words)

    def take(self):
        self.assertIsNone(self.hall.sync(), self.hall.said)
        text = self.fetched.read_text() if self.fetched.exists() else None
        self.fetched.unlink(missing_ok=True)
        return text

    def test_the_boards_latest_bundle_is_fetched_once_and_is_no_change_of_the_settings(self):
        self.assertIsNone(self.take())
        stamp = self.status()["stamp"]
        for name in ("0.9.0-pc", "0.10.0-PC", "0.11.0-pi"):
            self.put(f"Updates/puzzle-kiosk-{name}.raucb", name)
        self.put("Updates/._puzzle-kiosk-9-pc.raucb", "a Mac's")
        self.assertEqual([self.take(), self.take()], ["0.10.0-PC", None])
        self.put("Updates/puzzle-kiosk-0.10.0-PC.raucb", "copied again")
        self.assertEqual(self.take(), "copied again")
        self.assertEqual(self.status()["stamp"], stamp)

        for path in (self.share / "Updates").iterdir():
            path.unlink()
        self.assertIsNone(self.take())
        self.assertTrue(self.fetched.with_suffix(".gone").exists())

    def test_a_bundle_that_grows_or_is_cut_off_is_not_handed_over(self):
        path = self.put("updates/new.raucb", "half")
        grows = self.spy(f'case "$*" in *copyto*) echo more >>{path} ;; esac')
        self.assertEqual(self.hall.sync(env=grows), "fleet.copying")
        fails = self.spy(f'case "$*" in *copyto*) echo ha >{self.fetched.with_suffix(".part")}; '
                         'echo connection reset >&2; exit 1 ;; esac')
        self.assertEqual(self.hall.sync(env=fails), "fleet.no_answer")
        self.assertEqual(list(self.fetched.parent.glob("update.*")), [])
        self.assertEqual(self.take(), "halfmore\n")

    def test_a_kiosk_that_is_no_image_fetches_none(self):
        (self.folder / "run/puzzle-kiosk-update/board").unlink()
        self.put("updates/new.raucb", "bundle")
        self.assertIsNone(self.take())

    def test_only_trouble_with_the_shares_bundle_is_a_problem(self):
        for news, key, problems in (("went_back share 0.4", "update.went_back", 1),
                                    ("older stick 0.4", "update.older", 0),
                                    ("updated share 0.4", "update.updated", 0)):
            self.tell(news, key)
            self.take()
            status = self.status()
            self.assert_has(status["update"], key=key, detail="0.4")
            self.assertIn("Update 0.4 ", status["update"]["text"])
            self.assertEqual(status["problems"], [status["update"]] * problems)
        self.tell("updated share", None)

    def test_the_kiosk_says_when_it_is_empty_and_has_saved(self):
        state = self.hall.folder / "saved/state"
        self.tell("ready stick 0.4", "update.ready")
        self.await_health("empty")
        self.assertFalse(state.exists())
        self.tell("trying stick 0.4", "update.trying")
        self.await_health("saved", "empty")
        self.assertTrue(state.exists())
        self.hall.do("open 2048")
        self.await_health("saved")

    def test_a_kiosk_that_cannot_save_does_not_say_that_it_has(self):
        self.write("Hall/saved/state.new/in the way", "")
        self.tell("trying stick 0.4", "update.trying")
        wait_until(lambda: "cannot save" in self.hall.errors.read_text(), "the save to fail")
        self.hall.state()
        self.await_health("empty")
