"""The staff's language, and the operator's texts and slides in each of the players'."""

import re

from harness.kiosk import centre, run, same_picture
from harness.pictures import blotches, encoded
from harness.staff import HOLD, PIN, StaffTest, digits
from harness.strings import only_english, table, words_of


def labels(kiosk):
    return {name: target["label"] for name, target in kiosk.targets().items()}


class StaffLanguage(StaffTest):
    def assert_no_english(self, text, code, but=""):
        self.assertEqual(words_of(text) & only_english(code) - words_of(but), set(), text)

    def test_from_first_start_to_a_saved_report_there_is_no_english(self):
        for code, city in (("es", "Madrid"), ("de", "Vienna"), ("ar", "Cairo"), ("ja", "Tokyo")):
            kiosk = self.machine(code, ini="[kiosk]\nsetup = ask\nname = 1")
            for name in (f"value.{code}", f"value.{city}", "next", "up", *digits(PIN), "ok",
                         *digits(PIN), "ok", "all_settings", "section.kiosk", "setting.hours",
                         "add_hours", "ok", "always", "yes", "back", "section.brand", "back",
                         "back", "close", None, "staff.use", "staff.status", "staff.tools", "save"):
                if name:
                    kiosk.do("skip 1000", "down 0 {} {}".format(*centre(kiosk.find(name))),
                             "skip 90", "up 0")
                else:
                    self.score(kiosk)
                    self.enter(kiosk)
                self.assert_no_english(" ".join(labels(kiosk).values()), code, but="English")
            self.assertEqual(kiosk.state()["missing_glyphs"], 0)
            stick = self.write(f"{code}.stick/notes.txt", "").parent
            kiosk.do(f"export {stick}")
            self.assertIn(",2048,1,", (stick / "1/usage.csv").read_text("utf-8"))
            saved = (stick / "1/kiosk.ini").read_text("utf-8")
            self.assertIn(f"; {table(code)['help.kiosk.pin']}\n", saved)
            # What is accepted names the values, as the file must have them.
            accepted = table(code)["saved.accepted"].split("{}")[0]
            for comment in re.findall(rf"(?m)^; (?!{accepted})(.*)", saved):
                self.assert_no_english(comment, code)
            self.assertEqual(run("--check-config", "--config", stick / "1/kiosk.ini").stderr, "")

    def test_the_menu_has_the_first_language_whatever_the_player_chose_unless_one_is_set(self):
        for setting, code in (("auto", "de"), ("fr", "fr"), ("zh-Hant", "zh-Hant")):
            kiosk = self.saving({"kiosk.languages": "de, fr", "kiosk.staff_language": setting})
            kiosk.do("open sort", "tap language", *HOLD)
            self.assertEqual(labels(kiosk)["close"], table(code)["staff.close"])
            kiosk.close()

    def test_it_may_be_a_table_of_the_operators_own_which_save_takes_along(self):
        self.write("a/sv.ini", "[staff]\nclose = Stäng\n[fault]\nor = eller\nbad_value = {1} fel")
        kiosk = self.machine(ini=f"[kiosk]\nname = 1\npin = {PIN}\nstaff_language = sv")
        self.assertEqual(labels(self.enter(kiosk))["close"], "Stäng")
        self.assertIn("sv.ini: warning: strings under [fault] that are not used: 2", kiosk.log())
        kiosk.do(f"export {self.folder}")
        self.assertTrue((self.folder / "1/sv.ini").exists())
        self.assertIn('staff_language cannot have "jp": there is no jp.ini beside this file '
                      "(did you mean ja?)", kiosk.send("set kiosk.staff_language=jp")["error"])
        self.assertIn("one of en, zh", kiosk.send("set kiosk.staff_language=de, fr")["error"])

    def test_right_to_left_mirrors_the_menu_but_not_the_digits(self):
        for code, way in (("de", 1), ("he", -1)):
            kiosk = self.start({"kiosk.pin": PIN, "kiosk.staff_language": code})
            kiosk.do(*HOLD)
            self.assertLess(kiosk.targets()["pin.1"]["x"], kiosk.targets()["pin.2"]["x"])
            kiosk.tap(*digits(PIN))
            for first, second in (("staff.settings", "close"), ("volume.down", "volume.up")):
                targets = kiosk.targets()
                self.assertGreater((targets[second]["x"] - targets[first]["x"]) * way, 0)

    def test_the_keys_type_the_languages_letters_and_latin_ones(self):
        for code, keys, typed in (("tr", "i ş ı", "İşı"), ("uk", "ї ж alphabet a 1", "Їжa1"),
                                  ("ja", "あ shift め ー shift か", "あメーか"), ("he", "ש ם", "שם"),
                                  ("ko", "ㅎ ㅏ ㄴ ㄱ ㅡ ㄹ ㅇ ㅣ ㅂ ㅏ", "한글이바"),
                                  ("th", "ก ี ่ erase", "กี")):
            kiosk = self.enter(self.machine(code, f"[kiosk]\npin = {PIN}\nlanguages = {code}"))
            kiosk.choose("all_settings", "section.brand", "setting.title",
                         *(key if len(key) > 1 else f"sign.{key}" for key in keys.split()), "ok")
            self.assert_in_force({"brand.title": typed}, code)

    def test_zones_start_with_those_that_suit_the_language(self):
        kiosk = self.machine(ini="[kiosk]\nsetup = ask")
        kiosk.tap("value.de")
        self.assertEqual(list(labels(kiosk).values())[:3], ["Berlin", "Wien", "Zürich"])
        kiosk.tap("value.Vienna", "next", "up", *digits(PIN), "ok", *digits(PIN), "ok")
        self.assert_in_force({"kiosk.time_zone": "Europe/Vienna"})


class Translations(StaffTest):
    TITLES = ("[kiosk]\nlanguages = en, de, pt-br, zh-Hant\n[brand]\ntitle = Zoo\n"
              "title.de = Tierpark\nTitle.PT = Jardim\ntitle.zh_Hant = 動物園\ntitle.fr = Parc\n")

    def test_a_title_shows_in_the_players_language_or_else_plain(self):
        for code, title in (("en", "Zoo"), ("de", "Tierpark"), ("pt-br", "Jardim"),
                            ("zh-Hant", "動物園"), ("ja", "Zoo")):
            languages = {"kiosk.languages": code}
            translated = self.start(languages, flags=["--config", self.write("k.ini", self.TITLES)])
            plain = self.start({**languages, "brand.title": title})
            self.assertTrue(same_picture(translated.picture(), plain.picture()), code)

    def test_the_staff_change_one_and_save_and_load_carry_them_all(self):
        kiosk = self.machine(ini=f"[kiosk]\nname = 1\npin = {PIN}\n{self.TITLES}")
        self.enter(kiosk).choose("all_settings", "section.brand", "setting.title.de", "sign.ß")
        kiosk.tap("ok")
        kiosk.do("set brand.title.sv=Djur", f"export {self.folder}")
        other = self.machine("b", ini="[brand]\ntitle.en = Old")
        other.do(f"import {self.folder / '1'}")
        for name in "ab":
            self.assert_in_force({"brand.title": "Zoo", "brand.title.de": "Tierparkß",
                                  "brand.title.sv": "Djur", "brand.title.zh-hant": "動物園"}, name)
        self.assertNotIn("brand.title.en", self.in_force("b"))

    def test_mistakes_are_named(self):
        many = "".join(f"title.en-{number} = x\n" for number in range(101))
        for lines, fault in (("title.jp = x", ':2: "jp" is not the code of a language here (did'),
                             ("title.de = " + "x" * 81, ":2: title.de cannot be"),
                             ("logo.de = x", ':2: unknown setting "logo.de"'),
                             ("title. = x", ':2: unknown setting "title."'),
                             (many, ":102: there are too many texts"),
                             ("[kiosk]\n" + "time_zone = UTC\n" * 500,
                              ":14: time_zone is repeated more than 10 times")):
            result = run("--check-config", "--config", self.write("k.ini", f"[brand]\n{lines}"))
            self.assertNotEqual(result.returncode, 0)
            self.assertIn(f"k.ini{fault}", result.stderr)

    def test_a_slide_shows_only_for_a_language_of_the_kiosk(self):
        for name in ("logo.hd", "menu.fr", "offer", "offer.de", "offer.EN"):
            self.write(f"a/slides/{name}.png", encoded(blotches(1), "PNG"))
        for languages, shown in (("de", "logo.hd offer.de"), ("ja", "logo.hd offer"),
                                 ("en, de", "logo.hd offer.de offer.EN"),
                                 ("fr, de-at", "logo.hd menu.fr offer offer.de")):
            kiosk = self.machine(ini=f"[kiosk]\nlanguages = {languages}\ncycle_every = 1s\n"
                                     "[slides]\nfolder = slides\neach = 1s")
            seen = {kiosk.do("skip 1000", "state")["slide"] for _ in range(10)}
            self.assertEqual(seen - {None}, {f"{name}.png" for name in shown.split()})
            self.assertEqual("menu.fr.png: warning: it does not show, because fr" in kiosk.log(),
                             "fr" not in languages)
            self.assertNotIn("offer", kiosk.log())
            kiosk.close()

    def test_a_name_that_only_looks_dated_gets_a_warning(self):
        doubtful = ("until March", "0201-0214", "sale 0102-1402", "2027-02-01-14")
        for name in (*doubtful, "March", "DSC_0201-0214", "2010-2012", "2027-02-01-01"):
            self.write(f"slides/{name}.png", encoded(blotches(1), "PNG"))
        result = run("--check-config", "--config", self.write("k.ini", "[slides]\nfolder = slides"))
        self.assertEqual(sorted(re.findall(r"slides/(.*)\.png: warning: it shows every day",
                                           result.stderr)), sorted(doubtful))
