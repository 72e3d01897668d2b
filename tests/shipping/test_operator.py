"""The operator's pages of the manual, step by step, with a browser, a stick and touches."""

from harness.browser import PageTest
from harness.images import FIRST_PIN, PcWithAgent, await_slowly
from harness.kiosk import BUILD, count_colour
from harness.sticks import Stick
from harness.transfer import rows_of

LOGO, OLD_SLIDE, NEW_SLIDE = "d01080", "10a0d0", "80d010"


class DiskImageForAnOperator(PageTest):
    kind = "chromium"
    is_long = True

    def look(self, name):
        self.pc.screen().save(BUILD / f"image-test-operator-{name}.png")

    def await_colour(self, colour, pixels):
        await_slowly(lambda: count_colour(self.pc.screen(), colour, 6) > pixels, colour)

    def give_slide(self, page, name, colour):
        page.give("slides", self.flat(name, colour),
                  until=f"document.querySelector('.items').textContent.includes('{name}')")

    def load(self, page, folder):
        self.stick.copy(page.save_into(self.folder / folder), "::")
        self.pc.open_menu(FIRST_PIN)
        if self.pc.use_stick(self.stick, "load") == "stick.choose":
            self.pc.tap(f"folder.{folder}")
            self.pc.await_stick()
        self.look("load")
        self.pc.tap("apply")
        self.pc.await_state(page="stick.loaded")
        self.stick.pull()
        self.pc.leave_menu()

    def save(self, folder):
        """Gives the laptop's view of the stick."""
        self.pc.open_menu(FIRST_PIN)
        self.assertEqual(self.pc.use_stick(self.stick, "save"), "stick.saved")
        self.stick.pull()
        self.pc.leave_menu()
        (self.folder / folder).mkdir()
        self.stick.copy("::*", self.folder / folder)
        return self.folder / folder

    def brand(self):
        page = self.open()
        page.click("tab.setup", "page.start", "example.waiting-room", "page.look")
        page.type("brand.title", "Tom & Jerry")
        page.give("brand.logo", self.flat("Our logo.png", LOGO),
                  until="document.querySelector('img.thumbnail')")
        page.click("page.hours")
        page.type("kiosk.hours", "always")
        page.click("page.slides")
        self.give_slide(page, "Winter.png", OLD_SLIDE)
        self.load(page, "First")
        self.await_colour(LOGO, 300)
        self.look("branded")
        self.await_colour(OLD_SLIDE, 100_000)

    def change_the_slide(self):
        folder, = self.save("backup").glob("kiosk-*")
        page = self.open()
        page.click("tab.setup", "page.start")
        page.give("folder", folder, until=f"document.body.innerText.includes('{folder.name}')")
        page.click("page.slides", "slide.0.remove")
        self.give_slide(page, "Spring.png", NEW_SLIDE)
        self.load(page, "Second")
        self.await_colour(NEW_SLIDE, 100_000)
        self.look("slide")

    def read_the_report(self):
        self.pc.do("down 0 500 300", "up 0")
        self.pc.await_state(screen="play")
        stick = self.save("reports")
        self.assertEqual((stick / "puzzle-kiosk.html").read_bytes(),
                         (BUILD / "puzzle-kiosk.html").read_bytes())
        page = self.open()
        page.click("tab.reports")
        page.drop(".reports", stick, until="document.querySelector('.kiosks')")
        folder, = stick.glob("kiosk-*")
        rows = rows_of(folder / "usage.csv")
        page.set("period", rows[-1]["date"][:7])
        page.screenshot().save(BUILD / "image-test-operator-report.png")
        self.assertEqual(page.texts(".kiosks tr + tr > :first-child"), [folder.name])
        visits = int(page.value("document.querySelector('.totals data').value"))
        self.assertEqual(visits, sum(int(row["visits"]) for row in rows))
        self.assertGreater(visits, 0)

    def update(self):
        self.stick.copy(BUILD / "next-pc.raucb", "::puzzle-kiosk-9.0-pc.raucb")
        self.stick.plug(self.pc)
        self.pc.await_update("updated", "9.0")
        self.await_colour(LOGO, 300)
        self.await_colour(NEW_SLIDE, 100_000)
        self.pc.open_menu(FIRST_PIN)
        self.pc.tap("staff.status")
        self.pc.settle()
        self.look("updated")

    def test_from_the_web_page_to_a_branded_kiosk_a_new_slide_a_report_and_an_update(self):
        self.stick = Stick.blank(self.folder / "stick.img", megabytes=1000)
        self.pc = PcWithAgent("bios", processors=1)
        self.addCleanup(self.pc.close)
        self.pc.set_up("next", "value.Europe", "value.Athens")
        self.brand()
        self.change_the_slide()
        self.read_the_report()
        self.update()
