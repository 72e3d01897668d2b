"""The tab Set up, judged by what the native program makes of the folder that it saves."""

import re
import csv
import shutil
import wave

from harness.browser import PageTest, in_each_browser
from harness.kiosk import ROOT, count_colour, run, same_picture, wait_until
from harness.media import media
from harness.pictures import blotches, encoded
from harness.strings import table
from harness.transfer import contents, rows_of

MARKUP = '<img src=x onerror="troubles.push(1)">'
PAGES = [
    "start", "look", "games", "hours", "languages", "cards", "slides", "reward", "screen", "staff",
    "fleet"
]
UNNAMED = """[...document.querySelectorAll("button, input, select, textarea, canvas")]
    .filter(e => e.clientWidth && !(e.ariaLabel || e.labels && e.labels.length ||
                                    e.matches("button") && e.textContent))
    .map(e => e.outerHTML)"""


class SetUp:

    def set_up(self, page_name, **options):
        page = self.open(**options)
        page.click("tab.setup", f"page.{page_name}")
        return page

    def open_folder(self, page, folder):
        """WebDriver can pick a folder only in Chromium."""
        if self.kind == "chromium":
            page.give("folder", folder, until=f"document.body.innerText.includes('{folder.name}')")
        else:
            page.give("zip",
                      shutil.make_archive(folder, "zip", folder),
                      until=f"document.body.innerText.includes('{folder.name}')")

    def checked(self, folder):
        result = run("--check-config", "--config", folder / "kiosk.ini", "--size", "800x480")
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        return result.stdout

    def faults(self, page, setting):
        return page.texts(f'[data-setting="{setting}"] .faults li')

    def shows(self, page, colour):
        page.do("wait 900")
        return count_colour(page.picture(), colour, 6) > 500

    def test_a_beginner_sees_each_change_and_saves_a_folder_that_loads(self):
        page = self.set_up("start")
        page.click("example.waiting-room", "screen.small", "page.look")
        before = page.do("set kiosk.reduced_motion=yes", "skip 1000") and page.picture()
        page.type("brand.title", "Tom & Jerry ; Ward #3")
        self.assertFalse(same_picture(before, page.do("skip 1000") and page.picture()))
        page.give("brand.logo",
                  self.flat("Our logo.png", "d01080"),
                  until="document.querySelector('img.thumbnail')")
        self.assertTrue(self.shows(page, "d01080"))

        page.click("page.hours")
        page.type("kiosk.hours", "Mon-Fri 9-18, Sat 10-14, Dec 25 closed")
        self.assertEqual(page.texts(".week td:last-child"), ["9–18"] * 5 + ["10–14", "Closed"])
        self.assertIn("Dec 25, 2027", page.texts(".form figcaption")[0])
        page.set("time", "2027-01-10T12:00")
        self.assertEqual(page.state()["screen"], "closed")
        self.assertIsNotNone(page.do("wait 900") and page.picture().getbbox())
        page.set("time", "2027-01-09T12:00")

        page.click("page.languages", "kiosk.languages.es", "kiosk.languages.zh",
                   "kiosk.languages.uk")
        page.set("kiosk.languages.first", "es")
        self.assertEqual(page.state()["language"], "es")

        page.click("page.slides")
        page.give("slides",
                  self.flat("sale.png", "10a0d0"),
                  self.flat("winter.jpg", "80d010", "JPEG"),
                  until="document.querySelectorAll('.items li').length == 2")
        self.assertTrue(self.shows(page, "10a0d0"))
        page.set("slide.1.from", "2027-02-01")
        page.set("slide.1.until", "2027-02-14")
        self.assertEqual(page.texts(".items bdi"), ["2027-02-01_2027-02-14 winter.jpg", "sale.png"])
        self.assertEqual(len(page.texts(".items .hint")), 1)
        page.click("slide.0.show")
        self.assertTrue(self.shows(page, "80d010"))
        self.assertEqual(len(page.texts(".changes li")), 5)

        folder = page.save_into(self.folder / "stick/clinic")
        self.assertEqual(page.texts(".changes li"), [])
        self.assertIn("; A clinic's waiting room", (folder / "kiosk.ini").read_text())
        self.assertIn("hours = Mon-Fri 09:00-18:00, Sat 10:00-14:00, Dec 25 closed",
                      self.checked(folder))
        kiosk = self.start(flags=["--state-dir", self.folder / "state"])
        self.assertNotIn("warnings", kiosk.do(f"import {folder}"))
        self.assert_has(kiosk.do("clock 2027-02-02T12:00", "skip 31000", "state"),
                        language="es",
                        slide="2027-02-01_2027-02-14 winter.jpg")
        self.assertEqual(
            re.search("title = (.*)", self.checked(folder))[1], '"Tom & Jerry ; Ward #3"')

    def test_the_only_slide_of_an_images_folder_is_replaced(self):
        folder = self.folder / "Hall 2026-01-02 03.04"
        self.write(folder / "kiosk.ini", "[kiosk]\nsetup = ask\n[slides]\nfolder = offers\n")
        self.flat(folder / "offers/old.png", "10a0d0")
        page = self.set_up("start")
        self.open_folder(page, folder)
        self.assertEqual(page.state()["screen"], "attract")
        page.click("page.slides", "slide.0.remove")
        self.assertEqual(self.faults(page, "slides.folder"), [])
        page.give("slides",
                  self.flat("new.png", "80d010"),
                  until="document.querySelector('.items li')")
        self.assertTrue(self.shows(page, "80d010"))

        packed = page.download("save")
        self.assertRegex(packed.stem, r"^Hall \d{4}-\d\d-\d\d \d\d\.\d\d$")
        self.assertNotEqual(packed.stem, folder.name)
        shutil.unpack_archive(packed, self.folder / "saved")
        self.assertEqual(set(contents(self.folder / "saved")), {"kiosk.ini", "offers/new.png"})
        self.assertEqual((self.folder / "saved/kiosk.ini").read_text(),
                         (folder / "kiosk.ini").read_text())

    def awkward_folder(self):
        folder = self.folder / "Ward 3"
        shutil.copytree(ROOT / "tests/fixtures/6e31f95/save", folder)
        self.write(folder / "notes/Käse ☕.txt", b"\xff\x00mine")
        self.write(folder / "empty", b"")
        return folder

    def test_opening_and_saving_alters_no_file(self):
        folder = self.awkward_folder()
        page = self.set_up("start")
        self.open_folder(page, folder)
        page.click(*(f"page.{name}" for name in PAGES), "page.look")
        self.assertEqual(contents(page.save_into(self.folder / "plain")), contents(folder))
        page.type("brand.title", "Other")
        page.give("brand.logo",
                  self.flat("logo.png", "d01080"),
                  until="document.querySelectorAll('.changes li')[1]")
        page.click("undo.brand.title", "undo.brand.logo")
        self.assertEqual(
            page.value("document.querySelector('[name=\"brand.title\"]').value") == "Other", False)
        self.assertEqual(contents(page.save_into(self.folder / "undone")), contents(folder))

    def test_an_arabic_operator_gives_a_title_in_each_language_and_reads_a_fault(self):
        page = self.open()
        page.set("language", "ar")
        self.assertEqual(page.value("document.dir"), "rtl")
        self.assertEqual(page.state()["language"], "ar")
        page.click("tab.setup", "page.look")
        page.type("brand.title.ar", "متحف")
        page.type("brand.title.en", "x" * 81)
        self.assertIn("لا يمكن أن تكون قيمة", page.texts('[data-setting="brand.title.en"] li')[0])
        page.click("undo.brand.title.en")
        saved = (page.save_into(self.folder / "saved") / "kiosk.ini").read_text("utf-8")
        about, apply = (table("ar")[f"saved.{key}"] for key in ("about", "apply"))
        self.assertEqual(saved, f"; {about}\n; {apply}\n\n"
                         "[kiosk]\nlanguages = ar, en\n\n[brand]\ntitle.ar = متحف\n")

    def test_a_change_alters_only_its_own_lines(self):
        folder = self.awkward_folder()
        page = self.set_up("start")
        self.open_folder(page, folder)
        page.click("page.games", "kiosk.coach")
        wanted = contents(folder)
        wanted["kiosk.ini"] = wanted["kiosk.ini"].replace(b"coach = yes", b"coach = no")
        self.assertEqual(contents(page.save_into(self.folder / "saved")), wanted)
        self.assertNotEqual(wanted, contents(folder))

    def test_a_bad_value_gets_the_kiosks_message_and_stays_as_typed(self):
        page = self.set_up("hours")
        page.type("kiosk.time_zone", "Springfield")
        page.type("kiosk.hours", "Mon-Fri 9-17, closed on public holidays")
        page.click("page.look")
        page.type("brand.title", "Still shows")
        page.click("page.hours")
        self.assertEqual(
            page.value("[...document.querySelectorAll('[aria-invalid=true]')].map(e => e.value)"),
            ["Mon-Fri 9-17, closed on public holidays", "Springfield"])
        shown = self.faults(page, "kiosk.time_zone") + self.faults(page, "kiosk.hours")
        folder = page.save_into(self.folder / "saved", "dialog [value=save]")
        native = run("--check-config", "--config", folder / "kiosk.ini").stderr.splitlines()
        self.assertEqual(sorted(shown), sorted(line.split(": ", 1)[1] for line in native))
        self.assertEqual(len(shown), 2)

    def test_a_bad_file_gets_the_kiosks_message_and_a_foreign_one_a_placeholder(self):
        page = self.set_up("look")
        photo = encoded(blotches(1), "JPEG")
        for name, data in (("cut.jpg", photo[:len(photo) // 2]), ("unended.jpg", photo[:-2]),
                           ("nearly.jpg", photo[:-len(photo) // 6]), ("text.png", b"hello"),
                           ("empty.png", b""), ("icon.png", encoded(blotches(1), "ICO")),
                           ("scan.tif", encoded(blotches(1), "TIFF"))):
            path = self.write(name, data)
            page.give("brand.logo",
                      path,
                      until=f"document.querySelector('.changes').textContent.includes('{name}')")
            native = run("--check-config", "--config",
                         self.write("kiosk.ini", f"[brand]\nlogo = {name}")).stderr
            self.assertEqual(self.faults(page, "brand.logo"),
                             [line.split(": ", 1)[1] for line in native.splitlines()], name)
            self.assertEqual(bool(native), name not in ("scan.tif", "unended.jpg"))
        folder = page.save_into(self.folder / "saved")
        self.checked(folder)
        self.assertEqual(sorted(contents(folder)), ["kiosk.ini", "scan.tif"])
        self.assertEqual((folder / "scan.tif").read_bytes(), path.read_bytes())

    def test_a_wrong_line_of_an_opened_file_shows_and_can_be_mended(self):
        folder = self.write(
            "Own/KIOSK.INI.txt", "[sort]\r\nlevel = hrad ; mine\r\ncolor = 3\r\n"
            "[kiosk]\r\nhours = Mon 9-12\r\n  Tue 10-11\r\n".encode("utf-16")).parent
        page = self.set_up("start")
        self.open_folder(page, folder)
        self.assertIn('line 3: unknown setting "colour"', page.texts(".form .faults")[0])
        page.click("page.games")
        self.assertIn('cannot be "hrad"', self.faults(page, "sort.level")[0])
        page.set("sort.level", "hard")
        page.click("page.hours")
        self.assertEqual(page.value("document.querySelector('textarea').value"),
                         "Mon 9-12; Tue 10-11")
        page.type("kiosk.hours", "Wed 9-10")
        saved = page.save_into(self.folder / "saved", "dialog [value=save]")
        self.assertEqual((saved / "KIOSK.INI.txt").read_text(encoding="utf-8-sig"),
                         "[sort]\n; mine\nlevel = hard\ncolor = 3\n[kiosk]\nhours = Wed 9-10\n")

    def test_cards_with_facts_make_a_deck_and_their_words_stay_text(self):
        page = self.set_up("cards")
        pictures = [
            self.write(f"{name}.png", encoded(blotches(seed), "PNG"))
            for seed, name in enumerate(("a, b", "=1+1", "owl", "nest"))
        ]
        page.give("cards",
                  *pictures[:3],
                  until="document.querySelectorAll('.items li').length == 3")
        page.type("pair.0.name", MARKUP)
        page.type("pair.0.fact", "La nuit ; il dort # 3")
        page.type("pair.1.name", "x" * 41)
        self.assertIn("name has 41 characters", self.faults(page, "memory.deck")[0])
        self.assertEqual(
            page.value("[...document.querySelectorAll('.items li')].map(e => e.className)"),
            ["", "wrong", ""])
        page.set("facts_in", "zh")
        page.type("pair.2.name", "猫头鹰")
        page.give("pair.2.partner",
                  pictures[3],
                  until="document.querySelectorAll('.items img').length == 4")
        page.click("pair.1.remove", "add_words")
        page.type("pair.2.card.0", "=7 × 8")
        page.type("pair.2.card.1", "56")
        self.assertEqual(len(page.game()["board"]) > 0 and self.faults(page, "memory.deck"), [])
        folder = page.save_into(self.folder / "saved")
        self.checked(folder)
        self.assertEqual([list(row.values()) for row in rows_of(folder / "cards/deck.csv")],
                         [["a_ b.png", "", MARKUP, "La nuit ; il dort # 3", None],
                          ["owl.png", "nest.png", "", "", "猫头鹰"],
                          ["'=7 × 8", "56", None, None, None]])
        self.assertEqual(sorted(contents(folder / "cards")),
                         ["a_ b.png", "deck.csv", "nest.png", "owl.png"])

    def test_a_spreadsheets_deck_shows_and_a_change_keeps_its_title_notes_and_separator(self):
        pictures = [self.write(f"{name}.png", encoded(blotches(seed), "PNG"))
                    for seed, name in enumerate(("red", "blue", "green"))]
        sheet = ROOT / "tests/fixtures/decks/semicolons.csv"
        page = self.set_up("cards")
        page.give("cards", sheet, *pictures,
                  until="document.querySelectorAll('.items li').length == 5")
        self.assertEqual(
            page.value("[...document.querySelectorAll('.card-text')].map(e => e.value)"),
            ["Frog", "2 + 2", "4", "1,5 × 2", "3", "Wasser\nEau", "-7"])
        page.type("pair.2.name", "Four")
        saved = page.save_into(self.folder / "saved") / "cards/deck.csv"
        before, after = ([";".join(row).rstrip(";") for row in
                          csv.reader(path.open(encoding="utf-8-sig", newline=""), delimiter=";")]
                         for path in (sheet, saved))
        self.assertEqual([(old, new) for old, new in zip(before, after, strict=True) if old != new],
                         [("2 + 2;4", "2 + 2;4;Four"), ("Wasser\nEau;-7", "Wasser\nEau;'-7")])

    def test_a_deck_ini_with_pairs_stays_the_decks_file(self):
        self.write("Own/photos/a.png", encoded(blotches(1), "PNG"))
        self.write("Own/photos/deck.ini", "; mine\n[a]\npictures = a.png\n")
        page = self.set_up("start")
        self.open_folder(page, self.write("Own/kiosk.ini", "[memory]\ndeck = photos\n").parent)
        page.click("page.cards")
        page.type("pair.0.name", "First")
        saved = contents(page.save_into(self.folder / "saved") / "photos")
        self.assertEqual((sorted(saved), saved["deck.ini"]),
                         (["a.png", "deck.ini"], b"; mine\n[a]\npictures = a.png\nname = First\n"))

    def test_a_fact_for_a_mere_folder_of_pictures_keeps_every_card(self):
        for seed in range(3):
            self.write(f"Own/photos/{seed}.png", encoded(blotches(seed), "PNG"))
        page = self.set_up("start")
        self.open_folder(page, self.write("Own/kiosk.ini", "[memory]\ndeck = Photos\n").parent)
        page.click("page.cards")
        page.type("pair.1.name", "Second")
        rows = rows_of(page.save_into(self.folder / "saved") / "photos/deck.csv")
        self.assertEqual([(row["picture"], row["name"]) for row in rows],
                         [("0.png", None), ("1.png", "Second"), ("2.png", None)])

    def test_films_play_a_pdf_is_kept_and_bad_ones_get_the_kiosks_message(self):
        page = self.set_up("slides")
        files = {"a.webm": media("vp9.webm"), "b.pdf": media("offers.pdf"),
                 "c.mov": media("hevc-turned.mov"), "cut.mp4": media("h264.mp4")[:-900],
                 "cut.pdf": media("offers.pdf")[:-900], "cut.webm": media("vp9.webm")[:2000],
                 "live.webm": media("live.webm"), "offers.pptx": b"PK\3\4"}
        page.give("slides", *(self.write(f"slides/{name}", data) for name, data in files.items()),
                  until="document.querySelectorAll('.items li').length == 7")
        native = run("--check-config", "--config",
                     self.write("kiosk.ini", "[slides]\nfolder = slides"))
        self.assertEqual(
            sorted(fault.split(": ")[-1] for fault in self.faults(page, "slides.folder")),
            sorted(line.split(": ")[-1] for line in native.stderr.splitlines()))
        self.assertEqual(native.stderr.count("\n"), 4)
        page.click("slide.2.show")
        self.assertEqual(page.do("wait 100", "state")["slide"], "c.mov")
        page.click("slide.0.show")
        page.do("wait 900")
        self.assertGreater(count_colour(page.picture(), "ff0000", 40), 9000)
        page.do("wait 1300")
        wait_until(lambda: page.do("wait 34") and count_colour(page.picture(), "0000ff", 40) > 9000,
                   "the film's last second")
        self.assertEqual(page.state()["slide"], "a.webm")
        page.do("wait 800")
        self.assertIsNone(page.state()["slide"])

    def test_the_operators_music_plays_and_what_the_kiosk_cannot_play_is_refused(self):
        page = self.set_up("screen")
        for name, data, cause in (("cut.m4a", media("aac.m4a")[:999], "not copied whole"),
                                  ("alac.m4a", media("alac.m4a"), None),
                                  ("old.au", media("pcm_mulaw.au"), None),
                                  ("adpcm.wav", media("adpcm_ima_wav.wav"), None),
                                  ("song.wma", b"0&\xb2u" + bytes(99), "convert it to MP3")):
            page.give("sound.music", self.write(name, data),
                      until=f"document.querySelector('.changes').textContent.includes('{name}')")
            self.assertEqual([cause in fault for fault in self.faults(page, "sound.music")],
                             [True] * bool(cause), name)
        with wave.open(str(self.folder / "hum.wav"), "wb") as sound:
            sound.setparams((1, 2, 48000, 0, "NONE", ""))
            sound.writeframes(b"\x00\x40" * 48000)
        page.give("sound.music",
                  self.folder / "hum.wav",
                  until="!document.querySelector('.faults')")
        page.click("main canvas")
        page.wait(
            "heard.length > 150 && "
            "heard.slice(-50).every(peak => peak > 0.005 && peak == heard.at(-1))"
        )

    def test_names_stay_text_and_unsaved_changes_are_not_dropped_unasked(self):
        page = self.set_up("look")
        leave = "!dispatchEvent(new Event('beforeunload', {cancelable: true}))"
        self.assertFalse(page.value(leave))
        page.type("brand.title", MARKUP)
        self.assertEqual((page.texts(".changes bdi"), page.value(leave)), ([MARKUP], True))
        page.click("page.start", "example.shop", "dialog [value=keep]")
        self.assertEqual(page.texts(".changes bdi"), [MARKUP])
        page.click("example.shop", "dialog [value=discard]")
        self.assertEqual((page.texts(".changes bdi"), page.value(leave)), ([], False))
        self.checked(page.save_into(self.folder / "shop"))

    def test_a_file_past_the_limit_is_refused_and_the_last_one_stays(self):
        page = self.set_up("look")
        page.give("brand.logo", self.flat("a.png", "d01080"), until="document.querySelector('img')")
        with (self.folder / "film.png").open("wb") as film:
            film.truncate(513 << 20)
        page.give("brand.logo", film.name, until="document.querySelector('dialog')")
        self.assertIn("at most 512 MiB", page.texts("dialog p")[0])
        page.click("dialog [value=ok]")
        self.assertEqual(sorted(contents(page.save_into(self.folder / "saved"))),
                         ["a.png", "kiosk.ini"])

    def test_what_is_no_kiosks_folder_is_refused_by_name(self):
        page = self.set_up("start")
        self.write("photos/a.png", b"x")
        for path, cause in ((shutil.make_archive(self.folder / "photos", "zip",
                                                 self.folder / "photos"), "No kiosk.ini"),
                            (self.write("broken.zip", b"PK" + bytes(50)), "broken.zip")):
            page.give("zip", path, until="document.querySelector('dialog')")
            self.assertIn(cause, page.texts("dialog p")[0])
            page.click("dialog [value=ok]")

    def test_every_setting_has_a_named_field_that_fits_a_phone_in_each_language(self):
        page = self.open(window=(360, 640))
        page.click("example.museum", "tab.setup")
        section, wanted = "", set()
        for line in run("--check-config", "--config", "/dev/null").stdout.splitlines():
            section = line.strip("[]") if line.startswith("[") else section
            wanted |= {f"{section}.{line.split()[0]}"} if "=" in line else set()
        languages = page.value(
            "[...document.querySelector('header select').options].map(o => o.value)")
        # Each browser takes half of them.
        for language in languages[self.kind == "firefox"::2]:
            page.set("language", language)
            found = set()
            for name in [
                    "tab.play", "tab.reports", "tab.setup", *(f"page.{name}" for name in PAGES)
            ]:
                page.click(name)
                found |= set(
                    page.value(
                        "[...document.querySelectorAll('.field')].map(e => e.dataset.setting)"))
                self.assertEqual(page.value(UNNAMED), [], name)
                self.assertLessEqual(page.value("document.documentElement.scrollWidth"), 360, name)
                self.assertNotRegex(page.value("document.body.innerText"), r"\bpage[._]\w", name)
            self.assertEqual({name for name in found if name.count(".") == 1}, wanted)


class Drops(PageTest):
    kind = "chromium"

    def test_a_stick_offers_its_folders_and_each_field_takes_its_own_files(self):
        for name in ("Hall", "Ward"):
            self.write(f"stick/{name}/kiosk.ini", f"[brand]\ntitle = {name}\n")
            self.write(f"stick/{name}/deep/er/notes.txt", name)
        picture = self.write("one.png", encoded(blotches(1), "PNG"))
        page = self.open()
        page.drop("main canvas", self.folder / "stick", until="document.querySelector('dialog')")
        self.assertEqual(page.texts("dialog button"), ["stick/Hall", "stick/Ward"])
        page.click("dialog [value='1']", "page.look")
        for number, (name, place) in enumerate((("look", "[data-setting='brand.logo'] .row"),
                                                ("slides", ".drop"), ("cards", ".drop"))):
            page.click(f"page.{name}")
            page.drop(place, picture, until=f"document.querySelectorAll('.changes li')[{number}]")
        self.assertEqual(sorted(contents(page.save_into(self.folder / "saved"))), [
            "cards/deck.csv", "cards/one.png", "deep/er/notes.txt", "kiosk.ini", "one.png",
            "slides/one.png"
        ])
        self.assertIn("title = Ward", (self.folder / "saved/kiosk.ini").read_text())


in_each_browser(SetUp, globals())
