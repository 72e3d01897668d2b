"""The first set-up, settings on the screen, `set`, and faults that can be read."""

from harness.daemon import DaemonTest
from harness.kiosk import centre, count_colour, wait_until
from harness.pictures import blotches, encoded
from harness.staff import HOLD, PIN, StaffTest, digits

ASK = "[kiosk]\nsetup = ask\n"
WITH_PIN = f"[kiosk]\npin = {PIN}\n"


class FirstSetUp(StaffTest):
    def test_fingers_go_through_it_and_it_is_never_offered_again(self):
        kiosk = self.machine(ini=ASK)
        for name in ("value.de", "value.Asia", "value.Tokyo", "next", "right", "yes",
                     *digits(PIN), "ok", *digits(PIN), "ok", "close"):
            x, y = centre(kiosk.find(name))
            kiosk.do("skip 1000", f"down 0 {x} {y}", "skip 90", "up 0")
        self.assert_has(kiosk.state(), screen="attract", language="de")
        self.assert_in_force({"kiosk.languages": "de, en", "kiosk.time_zone": "Asia/Tokyo",
                              "display.rotation": "90", "kiosk.pin": "****"})
        self.assertNotIn(PIN, kiosk.log())
        kiosk.close()
        kiosk = self.machine()
        kiosk.do(*HOLD)
        self.assertEqual(kiosk.state()["dialog"], "pin")

    def test_it_shows_unasked_once_for_a_minute_and_then_takes_the_hold(self):
        kiosk = self.machine(ini=ASK)
        self.assertEqual(kiosk.do("skip 59999", "state")["screen"], "staff")
        self.assertEqual(kiosk.do("skip 1", "state")["screen"], "attract")
        self.assertIn("setup offered", (self.folder / "a.state/state").read_text())
        kiosk.close()
        kiosk = self.machine()
        self.assertEqual(kiosk.state()["screen"], "attract")
        kiosk.do(*HOLD)
        self.assertIn("value.es", kiosk.targets())

    def test_it_leads_to_the_menu_only_by_way_of_a_pin_typed_twice(self):
        kiosk = self.machine(ini=ASK)
        kiosk.tap("next", "next", "next", "up")
        self.assertNotIn("next", kiosk.targets())
        kiosk.tap(*digits("123"), "ok")
        self.assertEqual(kiosk.state()["message"], "staff.pin_short")
        kiosk.tap("pin.4", "ok", *digits("1235"), "ok")
        self.assert_has(kiosk.state(), page="new_pin", message="staff.pin_differs")
        self.assert_in_force({"kiosk.pin": "", "display.rotation": "auto"})

    def test_it_is_not_offered_without_ask_or_with_a_pin(self):
        self.assertEqual(self.machine("a").do(*HOLD, "state")["screen"], "play")
        kiosk = self.machine("b", f"{ASK}pin = {PIN}\n")
        self.assertEqual(kiosk.state()["screen"], "attract")
        self.assertEqual(kiosk.do(*HOLD, "state")["dialog"], "pin")

    def test_calibration_comes_first(self):
        kiosk = self.machine(ini=f"{ASK}[input]\ncalibration = ask\n")
        for _ in range(5):
            kiosk.do("tap mark", "skip 500")
        self.assertIn("value.es", kiosk.targets())


class Changes(StaffTest):
    def menu(self, ini="", **options):
        kiosk = self.enter(self.machine(ini=WITH_PIN + ini, **options))
        kiosk.tap("all_settings")
        return kiosk

    def test_every_setting_has_a_page(self):
        kiosk = self.menu()
        elsewhere = {"kiosk.setup", "input.calibration", "sound.volume", "display.brightness",
                     "access.first_switch", "access.second_switch"}
        for name in sorted(set(self.in_force()) - elsewhere):
            section, key = name.split(".")
            kiosk.choose(f"section.{section}", f"setting.{key}")
            self.assertIn(kiosk.state()["page"], ("values", "keyboard", "hours", "new_pin"), name)
            kiosk.tap("back", "back")

    def test_a_value_applies_at_once_and_the_menu_stays(self):
        self.write("a/Our photos/one.png", encoded(blotches(1), "PNG"))
        kiosk = self.menu(size="1280x720")
        kiosk.choose("section.brand", "setting.accent", "value.#7fd8be", "back", "section.table",
                     "setting.seats", "value.2", "back", "section.memory", "setting.deck",
                     "value.Our_photos", "setting.level", "value.tiny", "back", "section.kiosk",
                     "setting.games", "value.sort", "value.2048", "value.memory")
        self.assert_has(kiosk.state(), page="values", message="staff.keep_one")
        kiosk.do("key escape", "wait 1000")
        self.assertEqual(len(kiosk.state()["seats"]), 2)
        self.assert_has(kiosk.game(), name="memory", level="tiny")
        self.assertGreater(count_colour(kiosk.picture(), "7fd8be"), 1000)
        self.assert_in_force({"memory.deck": "Our photos", "kiosk.games": "memory"})

    def test_hours_and_holidays_are_made_with_dials(self):
        kiosk = self.menu()
        kiosk.choose("section.kiosk", "setting.hours", "add_hours", "day.wed", "to.minute.up", "ok",
                     "add_hours", *(f"day.{day}" for day in "mon tue wed thu fri sat".split()),
                     *["to.hour.up"] * 9, "ok", "add_holiday", "from.month.down", "to.day.up", "ok",
                     "add_holiday", "yearly", "from.day.down", "ok")
        self.assert_in_force({"kiosk.hours": "Mon-Tue,Thu-Fri 09:00-17:05, Sat 09:00-02:00, "
                                             "Dec 4 to Dec 5 closed, 2028-01-03 closed"})
        kiosk.choose("hours.0", "remove", "holiday.1", "remove")
        self.assert_in_force({"kiosk.hours": "Sat 09:00-02:00, Dec 4 to Dec 5 closed"})
        self.assertEqual(kiosk.do("key escape", "state")["screen"], "closed")
        self.enter(kiosk).choose("all_settings", "section.kiosk", "setting.hours", "always", "yes")
        self.assert_in_force({"kiosk.hours": "always"})

    def test_a_holiday_that_is_stretched_into_january_keeps_its_year(self):
        kiosk = self.enter(self.machine(ini=f"{WITH_PIN}hours = 2027-12-24 to 2027-12-31 closed"))
        kiosk.choose("all_settings", "section.kiosk", "setting.hours", "holiday.0", "to.month.up",
                     "ok")
        self.assertIn("2027-12-24 to 2028-01-31 closed", self.in_force()["kiosk.hours"])

    def test_anything_can_be_typed_and_a_bad_value_changes_nothing(self):
        kiosk = self.menu()
        kiosk.choose("section.kiosk", "setting.name", "sign.a", "space", "sign.#", "space",
                     "sign.x",
                     "erase", "sign.3", "ok", "setting.idle_timeout", "type", "sign.x", "ok")
        self.assertEqual(kiosk.state()["page"], "faults")
        kiosk.choose("back", "erase", "sign.7", "sign.m", "ok")
        self.assert_in_force({"kiosk.name": '"A # 3"', "kiosk.idle_timeout": "420s"})

    def test_a_display_setting_undoes_itself_unless_it_is_confirmed(self):
        kiosk = self.menu()
        kiosk.choose("section.display", "setting.margin")
        usual = kiosk.targets()
        for ending in ("skip 20000", "tap no", "key escape", "tap 3 3"):
            kiosk.choose("value.9%")
            self.assertEqual(kiosk.do("skip 19000", "state")["dialog"], "confirm")
            self.assert_in_force({"display.margin": "0%"})
            kiosk.do(ending)
            self.assertEqual(kiosk.targets(), usual, ending)
        kiosk.choose("value.9%", "yes")
        self.assertEqual(kiosk.do("skip 30000", "state")["page"], "section")
        self.assert_in_force({"display.margin": "9%"})

    def test_one_key_goes_back_to_the_file_but_for_the_name_and_the_pin(self):
        kiosk = self.machine(ini="[sort]\nlevel = hard\n")
        kiosk.do("set sort.level=tiny", "set 2048.size=5", "set kiosk.name=Hall",
                 "set kiosk.pin=4321")
        self.enter(kiosk, "4321").choose("volume.up", "all_settings", "section.sort",
                                         "setting.level",
                                         "use_file")
        self.assert_in_force({"sort.level": "hard", "2048.size": "5"})
        kiosk.choose("back", "use_file", "yes")
        self.assert_in_force({"2048.size": "4", "kiosk.name": "Hall", "kiosk.pin": "****"})
        self.assertEqual(kiosk.state()["volume"], 40)


class Set(StaffTest):
    def test_the_later_change_wins_key_by_key(self):
        kiosk = self.machine(ini="[sort]\nlevel = hard\n")
        kiosk.do("set sort.level = tiny", "set Memory.Level=easy", "set kiosk.pin=1111", "reload")
        self.assertEqual(kiosk.do("open sort", "state")["game"]["level"], "tiny")
        kiosk.close()
        kiosk = self.machine(ini="[sort]\nlevel = medium\n[kiosk]\npin = 2222\n")
        self.enter(kiosk, "2222").close()
        self.machine(ini="[sort]\nlevel = hard\n").close()
        self.assert_in_force({"sort.level": "hard", "memory.level": "easy", "kiosk.pin": ""})

    def test_volume_is_one_setting_whoever_changes_it(self):
        kiosk = self.enter(self.machine(ini=WITH_PIN))
        for command, volume in (("tap volume.up", 50), ("set sound.volume=40", 40),
                                ("set sound.volume=75", 75), ("tap volume.down", 65)):
            self.assertEqual(kiosk.do(command, "state")["volume"], volume)
        kiosk.close()
        self.assertEqual(self.machine().state()["volume"], 65)

    def test_a_bad_change_names_its_cause_and_changes_nothing(self):
        self.write("a/bad.png", "no picture")
        kiosk = self.machine(ini="[memory]\ncards = 4\n")
        before = self.in_force()
        for change, cause in (("sort.level=hrad", 'did you mean "hard"'), ("sort.lvl=1", "unknown"),
                              ("srot.level=easy", "unknown section"), ("level=easy", "usage"),
                              ("sort.level", "usage"), ("memory.pictures=9", "with 4 cards"),
                              ("brand.logo=bad.png", "logo cannot"),
                              ("table.seats=4", "only 2 fit"),
                              ("memory.deck=nowhere", "No such"), ("kiosk.pin=98x76", "not valid"),
                              ("kiosk.languages=xx", "xx.ini"), ("a.b c=1", "unknown")):
            self.assert_refuses(kiosk, f"set {change}", cause)
        kiosk.do("set sort.level=easy", "reload")
        self.assertEqual(self.in_force(), before)
        self.assertNotIn("98x76", kiosk.log())

    def test_text_is_kept_as_it_was_typed(self):
        kiosk = self.machine()
        kiosk.do("""set brand.title="Zoë's ; 儿童 # 1 " """,
                 "set kiosk.hours=Mon 9am-5pm; Dec 25 closed")
        self.assert_in_force({"brand.title": "\"Zoë's ; 儿童 # 1 \"",
                              "kiosk.hours": "Mon 09:00-17:00, Dec 25 closed"})


class FaultsInTheDaemon(DaemonTest):
    def test_a_touch_on_the_notice_shows_them_and_opens_nothing_else(self):
        daemon = self.daemon(f"{WITH_PIN}gmaes = sort\n")
        daemon.tap("faults")
        self.assertEqual((daemon.state()["page"], list(daemon.targets())), ("faults", ["back"]))
        daemon.tap("back")
        self.assert_has(daemon.state(), screen="attract", message="notice.settings")
        self.assertEqual(daemon.do("stats")["days"], [])

    def test_a_change_is_taken_beside_an_old_fault_and_waits_for_its_picture(self):
        self.write("logo.png", encoded(blotches(1), "PNG"))
        self.write("bad.png", "no picture")
        daemon = self.daemon("[kiosk]\ngmaes = sort\n")
        daemon.do("set brand.logo=logo.png")
        self.assert_refuses(daemon, "set brand.logo=bad.png", "logo cannot be")
        self.assertIn("puzzle_kiosk_settings_faults 1\n", daemon.metrics())
        daemon.stop()
        self.assertRegex((self.folder / "saved/state").read_text(), r"brand.logo \w+ logo.png")

    def test_a_change_does_not_hide_the_faults_of_a_refused_file(self):
        daemon = self.daemon()
        self.write("kiosk.ini", "[kiosk]\ngmaes = sort\n")
        self.assert_refuses(daemon, "reload", "gmaes")
        daemon.do("set kiosk.name=x")
        self.assertIn("puzzle_kiosk_settings_faults 1\n", daemon.metrics())

    def test_a_change_that_cannot_be_saved_says_so(self):
        self.write("saved/state.new/in the way", "")
        self.assertIn("cannot be saved", self.daemon().do("set kiosk.name=x")["warnings"][0])

    def test_a_change_whose_file_has_gone_does_not_block_a_reload(self):
        logo = self.write("logo.png", encoded(blotches(1), "PNG"))
        daemon = self.daemon()
        daemon.do("set brand.logo=logo.png")
        daemon.stop()
        logo.unlink()
        daemon = self.daemon()
        wait_until(lambda: daemon.state()["message"], "the notice")
        self.write("kiosk.ini", "[sound]\nvolume = 7\n")
        self.assertEqual(daemon.do("reload", "state")["volume"], 7)

    def test_a_mistyped_pin_does_not_offer_the_set_up(self):
        daemon = self.daemon(f"{ASK}pin = 12 34\n")
        self.assertEqual(daemon.state()["screen"], "attract")
