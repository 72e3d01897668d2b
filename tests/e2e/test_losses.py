"""Nothing that a person made is lost: not on the stick, and not among the settings."""

import shutil

from harness.kiosk import ROOT, centre, native_only, run
from harness.staff import PIN, settings_of
from harness.transfer import TransferTest, contents

MIRRORED = "-1 0 1 0 1 0"


class Loading(TransferTest):
    def test_only_what_the_file_names_changes(self):
        logo = self.picture("first/logo.png", 1)
        self.write("first/lang/de.ini", "[language]\nname = Ours\n")
        self.write("first/kiosk.ini", "[brand]\nlogo = logo.png\n[kiosk]\nlanguages = de, ja\n")
        kiosk = self.machine(ini="[display]\nrotation = 180\n[brand]\naccent = #123456\n")
        kiosk.do(f"import {self.folder}/first", "set sound.volume=0")
        before = self.in_force()
        for hours in ("Mon 09:00-17:00", "Mon 08:00-18:00", "Mon 10:00-12:00"):
            self.write("stick/kiosk.ini", f"[kiosk]\nhours = {hours}\n;accent = #654321\n")
            kiosk.do(f"import {self.stick}")
            self.assertEqual(self.in_force(), {**before, "kiosk.hours": hours})
        self.assertEqual(kiosk.state()["volume"], 0)
        self.assert_has(contents(self.save(kiosk)), **{"logo.png": logo.read_bytes(),
                                                       "lang/de.ini": b"[language]\nname = Ours\n"})

    def test_two_loads_may_bring_files_of_one_name(self):
        kiosk, wanted = self.machine(), {}
        for seed, (section, key) in enumerate((("brand", "logo"), ("reward", "picture"))):
            wanted[f"{section}.{key}"] = self.picture(f"{key}/a.png", seed).read_bytes()
            self.write(f"{key}/kiosk.ini", f"[{section}]\n{key} = a.png\n")
            kiosk.do(f"import {self.folder}/{key}")
        saved = self.save(kiosk)
        self.assertEqual({name: (saved / settings_of(saved / "kiosk.ini")[name]).read_bytes()
                          for name in wanted}, wanted)

    def test_a_folder_made_by_save_names_even_what_it_leaves_to_the_theme(self):
        second = self.machine("b", "[brand]\naccent = #123456\n[memory]\ndeck = sea\n")
        second.do(f"import {self.save(self.machine())}")
        self.assertEqual(self.in_force("b"), self.in_force())

    def test_what_no_setting_names_is_not_read_or_counted(self):
        self.picture("stick/slides/menu.png", 1)
        self.write("stick/kiosk.ini", "[slides]\nfolder = slides\n")
        for name in ("holiday.mp4", "slides/film.mp4"):
            with self.write(f"stick/{name}", "").open("wb") as film:
                film.truncate(600 << 20)
        (self.stick / "/".join("d" * 20)).mkdir(parents=True)
        warnings = self.machine().do(f"import {self.stick}")["warnings"]
        self.assertEqual([line.split(":")[0] for line in warnings], ["slides/film.mp4"])
        self.assertEqual(set(contents(self.folder / "a.state/loaded-1")),
                         {"kiosk.ini", "slides/menu.png"})

    def test_a_folder_that_is_too_deep_gets_the_limit_named(self):
        self.picture("stick/cards/" + "d/" * 12 + "a.png", 1)
        self.write("stick/kiosk.ini", "[memory]\ndeck = cards\n")
        self.assert_refuses(self.machine(), f"import {self.stick}", "at most 12")

    def test_no_number_of_warnings_hides_why_a_folder_is_refused(self):
        for number in range(20):
            self.write(f"stick/slides/{'minutes ' * 25}{number}.docx", "text")
        self.write("stick/kiosk.ini", "[slides]\nfolder = slides\n[sound]\nvolume = loud\n")
        self.assert_refuses(self.machine(), f"import {self.stick}", 'volume cannot be "loud"')

    def visits(self, kiosk):
        return [(row["kiosk"], row["date"], row["visits"]) for row in self.report(kiosk)]

    def test_counts_stay_with_their_kiosk_unless_this_machine_replaces_it(self):
        first = self.machine("a", "[kiosk]\nname = Ward\n")
        second = self.machine("b", "[kiosk]\nname = Hall\n")
        for kiosk, visits in ((first, 3), (second, 2)):
            kiosk.do(*["open sort", "skip 100000"] * visits)
        saved = self.save(first)
        second.do(f"import {saved}")
        self.assertEqual(self.visits(second), [("Hall", "2027-01-04", "2")])
        for _ in range(2):
            second.do(f"import {saved} records")
            self.assertEqual(self.visits(second), [("Ward", "2027-01-04", "5")])
        first.do(f"import {self.save(second)} records")
        self.assertEqual(self.visits(first), [("Ward", "2027-01-04", "5")])

    def test_the_calibration_comes_back_on_a_new_image(self):
        kiosk = self.machine(ini="[input]\ncalibration = ask\n")
        for _ in range(5):
            x, y = centre(kiosk.targets()["mark"])
            kiosk.do(f"tap {800 - x} {y}", "skip 500")
        saved = self.save(kiosk)
        fresh = self.machine("b")
        fresh.do(f"import {saved}")
        self.assert_in_force({"input.calibration": "auto"}, "b")
        fresh.do(f"import {saved} records")
        found = map(float, self.in_force("b")["input.calibration"].split())
        self.assertEqual([round(number, 2) for number in found], [-1, 0, 1, 0, 1, 0])

    def test_a_folder_with_no_calibration_or_name_takes_neither_away(self):
        saved = self.save(self.machine())
        second = self.machine("b", f"[input]\ncalibration = {MIRRORED}\n[kiosk]\nname = Hall\n")
        second.do(f"import {saved} records")
        self.assert_in_force({"input.calibration": MIRRORED, "kiosk.name": "Hall"}, "b")


class Saving(TransferTest):
    def with_slides(self):
        self.picture("a/slides/sale.png", 1)
        return self.machine(ini="[kiosk]\nname = Hall\n[slides]\nfolder = slides\n")

    def test_a_folder_that_was_touched_in_any_way_is_left_as_it_is(self):
        def edit(path, old, new):
            path.write_bytes(path.read_bytes().replace(old, new))
        kiosk = self.with_slides()
        touches = (lambda saved: edit(saved / "kiosk.ini", b"each = 8s", b"each = 9s"),
                   lambda saved: edit(saved / "usage.csv", b"kiosk", b"Kiosk"),
                   lambda saved: self.picture(saved / "slides/new.png", 2),
                   lambda saved: self.picture(saved / "slides/sale.png", 3),
                   lambda saved: (saved / "slides/sale.png").rename(saved / "slides/Sale.png"),
                   lambda saved: (saved / "slides/sale.png").unlink(),
                   lambda saved: self.write(saved / ".notes", "mine"),
                   lambda saved: (saved / "Ideas").mkdir())
        for number, touch in enumerate(touches):
            saved = self.save(kiosk)
            self.assertEqual((saved.name, self.save(kiosk)),
                             (f"Hall {number + 1}" if number else "Hall", saved))
            touch(saved)
            touched = contents(saved)
            self.assertNotEqual(self.save(kiosk), saved)
            self.assertEqual(contents(saved), touched)

    def test_a_folder_that_the_last_version_saved_is_left_as_it_is(self):
        release = ROOT / "tests/fixtures/6e31f95/save"
        shutil.copytree(release, self.stick / "Ward 3")
        self.assertEqual(self.save(self.machine(ini="[kiosk]\nname = Ward 3\n", seed=3)).name,
                         "Ward 3 2")
        self.assertEqual(contents(self.stick / "Ward 3"), contents(release))

    def test_an_unnamed_image_of_the_last_version_hands_on_the_name_that_it_went_by(self):
        for machine, folder, flag, name in (("a", "kiosk-3f9a1c 2", " records", "kiosk-3f9a1c"),
                                            ("b", "kiosk-3f9a1c", "", ""),
                                            ("c", "kiosk-backup", " records", "")):
            saved = shutil.copytree(ROOT / "tests/fixtures/6e31f95/save", self.stick / folder)
            ini = saved / "kiosk.ini"
            ini.write_bytes(ini.read_bytes().replace(b"name = Ward 3", b"name ="))
            self.machine(machine).do(f"import {saved}{flag}")
            self.assertEqual(self.in_force(machine)["kiosk.name"], name)

    @native_only
    def test_a_cut_at_any_write_loses_no_file_and_leaves_a_whole_save(self):
        kiosk = self.with_slides()
        whole = contents(self.save(kiosk))
        kiosk.close()
        for notes in ({}, {"Hall/notes.txt": b"mine", "Hall/slides/own.png": b"mine"}):
            for name, text in notes.items():
                self.write(self.stick / name, text)
            shutil.copytree(self.stick, self.folder / "before", dirs_exist_ok=True)
            for write in self.cut_at_each_write(f"export {self.stick}"):
                self.assertTrue(any(whole.items() <= contents(folder).items()
                                    for folder in self.stick.glob("Hall*")), write)
                kiosk = self.machine()
                self.save(kiosk)
                kiosk.close()
                self.assertLessEqual(notes.items(), contents(self.stick).items(), write)
                self.assertEqual(len(list(self.stick.iterdir())), 2 if notes else 1, write)
                shutil.rmtree(self.stick)
                shutil.copytree(self.folder / "before", self.stick)
            self.assertGreater(write, 7)

    def test_it_copies_all_that_the_settings_name_and_nothing_else(self):
        named = ["slides/1.Inicio.png", "slides/My.initials.JPG", "slides/no ending",
                 "cards/a.initial.png", "shared.ini.png", "theme/cheer.png"]
        for seed, name in enumerate([*named, "cards/unused.png", "theme/draft.png", "other.png"]):
            self.picture(f"a/{name}", seed)
        self.write("a/cards/deck.ini", "[a]\npictures = a.initial.png, ../shared.ini.png\n")
        self.write("a/theme/theme.ini", "[pictures]\ncheer = cheer.png\n")
        for stray in ("slides/prices.xlsx", "slides/kiosk.ini", "cards/notes.txt", "theme/old.txt"):
            self.write(f"a/{stray}", f"pin = {PIN}")
        kiosk = self.machine(ini="[memory]\ndeck = cards\n[brand]\ntheme = theme\n")
        kiosk.do("set slides.folder=slides")
        self.assertEqual(set(contents(self.save(kiosk))),
                         {*named, "cards/deck.ini", "theme/theme.ini", "kiosk.ini", "usage.csv",
                          "records.backup"})


class TheFile(TransferTest):
    INI = f"[kiosk]\npin = {PIN}\n[sound]\nvolume = 30\n[input]\ncalibration = ask\n" \
          "[sort]\nlevel = hard\n"

    def test_changes_outlast_a_file_that_was_empty_cut_or_unreadable(self):
        kiosk = self.machine(ini=self.INI)
        kiosk.do(*["tap mark", "skip 500"] * 5, "set kiosk.pin=4321", "set sort.level=tiny")
        self.enter(kiosk, "4321").tap("volume.up")
        kiosk.close()
        wanted = self.in_force()
        path = self.folder / "a/kiosk.ini"
        for broken in ("", "\ufeff\r\n; nothing\r\n", "[kiosk]\n", "\0" * 80, None,
                       self.INI[:self.INI.index("[sort]")], self.INI[:-3]):
            path.unlink()
            if broken is not None:
                self.write(path, broken)
            run("--script", "-", "--config", path, "--state-dir", self.folder / "a.state",
                input="set 2048.size=4")
            kiosk = self.machine(ini=self.INI)
            self.assertEqual(self.in_force(), wanted, broken)
            self.assert_has(kiosk.state(), screen="attract", volume=40)
            self.enter(kiosk, "4321").close()

    def test_they_are_in_force_while_it_is_empty(self):
        kiosk = self.machine(ini=f"[kiosk]\npin = {PIN}\n")
        kiosk.do("set kiosk.pin=4321")
        self.write("a/kiosk.ini", "")
        kiosk.do("reload")
        self.enter(kiosk, "4321").do("set kiosk.pin=5678")
        self.write("a/kiosk.ini", f"[kiosk]\npin = {PIN}\n")
        kiosk.do("reload")
        self.enter(kiosk, "5678")

    def test_a_loaded_logo_outlasts_the_files_own_being_away(self):
        own = self.picture("a/logo.png", 1)
        loaded = self.picture("stick/logo.png", 2)
        self.write("stick/kiosk.ini", "[brand]\nlogo = logo.png\n")
        kiosk = self.machine(ini="[brand]\nlogo = logo.png\n")
        kiosk.do(f"import {self.stick}")
        own.unlink()
        kiosk.do("reload")
        self.picture("a/logo.png", 1)
        kiosk.do("reload")
        self.assertEqual((self.save(kiosk) / "logo.png").read_bytes(), loaded.read_bytes())


class Clashes(TransferTest):
    def assert_size(self, cards, pictures):
        self.assert_in_force({"memory.cards": cards, "memory.pictures": pictures})

    def test_a_change_gives_way_to_a_later_file_running_or_not(self):
        for is_running in (True, False):
            kiosk = self.machine(ini="")
            kiosk.do("set memory.cards=40", "set memory.pictures=20", "set memory.level=hard")
            self.write("a/kiosk.ini", "[memory]\ncards = 8\n")
            if is_running:
                self.assertIn("pictures is 20 no longer", kiosk.do("reload")["warnings"][0])
            kiosk.close()
            self.assertEqual(self.machine().close(), 0)
            self.assert_size("8", "auto")
            self.assert_in_force({"memory.level": "hard"})

    def test_it_gives_way_even_if_the_files_value_is_the_one_to_blame(self):
        kiosk = self.machine()
        kiosk.do("set memory.cards=8", "set 2048.size=3")
        self.write("a/kiosk.ini", "[memory]\npictures = 20\n[2048]\ntarget = 8192\n")
        kiosk.do("reload")
        self.assert_size("auto", "20")
        self.assert_in_force({"2048.size": "4", "2048.target": "8192"})

    def test_the_file_gives_way_to_a_later_change_or_load(self):
        kiosk = self.machine(ini="[memory]\ncards = 40\npictures = 20\n")
        kiosk.do("set memory.cards=8", "reload")
        self.assert_size("8", "auto")
        self.write("stick/kiosk.ini", "[memory]\npictures = 12\n")
        kiosk.do(f"import {self.stick}")
        self.assert_size("40", "12")


class Faults(TransferTest):
    INI = "[brand]\nlogo = logo.png\n[memory]\ndeck = cards\n[slides]\nfolder = slides\n" \
          "[kiosk]\nlanguages = de, xx\n[sort]\nlevel = hard\n"
    BREAKAGES = (("logo.png", None), ("logo.png", "junk"), ("cards/1.png", None),
                 ("cards/deck.ini", "[a]\npictuers = 1.png"), ("slides/sale.png", "junk"),
                 ("lang/xx.ini", None))

    def broken_machine(self, name, text):
        for gone in ("a", "a.state", "b.state"):
            shutil.rmtree(self.folder / gone, ignore_errors=True)
        for seed, picture in enumerate(("logo.png", "cards/1.png", "slides/sale.png")):
            self.picture(f"a/{picture}", seed)
        self.write("a/cards/deck.ini", "[a]\npictures = 1.png\n")
        self.write("a/lang/xx.ini", "[language]\nname = Xx\n")
        kiosk = self.machine(ini=self.INI)
        kiosk.do("state")
        (self.folder / "a" / name).unlink()
        if text:
            self.write(f"a/{name}", text)
        return kiosk

    def test_a_fault_blocks_only_its_own_setting_and_load_takes_what_save_made(self):
        for name, text in self.BREAKAGES:
            kiosk = self.broken_machine(name, text)
            kiosk.do("set 2048.size=5")
            self.assert_refuses(kiosk, "set reward.picture=nowhere.png", "picture cannot be")
            saved = self.save(kiosk)
            kiosk.do(f"import {saved}")
            second = self.machine("b")
            second.do(f"import {saved}", "open sort")
            self.assertEqual(second.game()["level"], "hard", name)
            for machine in (kiosk, second):
                machine.close()

    def test_a_missing_file_leaves_another_kiosks_setting_alone(self):
        saved = self.save(self.broken_machine("logo.png", None))
        self.assertEqual(settings_of(saved / "kiosk.ini")["brand.logo"], "")
        self.picture("b/own.png", 9)
        self.machine("b", "[brand]\nlogo = own.png\n").do(f"import {saved}")
        self.assert_in_force({"brand.logo": "own.png", "memory.deck": "cards"}, "b")

    def test_seats_that_do_not_fit_are_left_out_and_a_typo_is_still_refused(self):
        saved = self.save(self.machine(ini="[table]\nseats = 4\n[2048]\nsize = 5", size="1280x720"))
        second = self.machine("b")
        self.assertIn("only 2 fit", str(second.do(f"import {saved}")["warnings"]))
        self.assert_in_force({"table.seats": "1", "2048.size": "5"}, "b")
        self.write(saved / "kiosk.ini", "[sort]\nlevel = hrad\n")
        self.assert_refuses(second, f"import {saved}", "hrad")
