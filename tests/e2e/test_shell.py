"""What every screen has through its list of controls, and what a seat derives when it settles."""

from itertools import cycle

from PIL import Image

from harness.daemon import DaemonTest
from harness.kiosk import centre, wait_until
from harness.pictures import encoded
from harness.players import Finger, win_memory, win_unaided
from harness.rewards import RewardTest, await_card, is_celebrating
from harness.staff import HOLD, PIN

TINY = {"sort.level": "tiny", "memory.level": "tiny", "2048.level": "tiny", "kiosk.coach": "no"}
RACE = ("tap players", "tap players.race", "skip 3000")


def labels(kiosk):
    return {name: target["label"] for name, target in kiosk.targets().items()}


class Labels(RewardTest):
    def test_each_target_is_named_in_the_players_language(self):
        kiosk = self.start({"kiosk.languages": "en, de"})
        self.assert_has(labels(kiosk), **{"game.sort": "Sort", "language": "Deutsch"})
        kiosk.do("open sort")
        self.assert_has(labels(kiosk), **{"bottle.0": "Bottle 1", "undo": "Undo", "menu": "Menu"})
        kiosk.tap("language", "game.memory")
        self.assert_has(labels(kiosk), **{"card.11": "Karte 12", "language": "English"})
        kiosk.tap("game.2048")
        self.assert_has(labels(kiosk), left="Nach links", menu="Menü")
        kiosk.do("skip 61000")
        self.assertEqual(list(labels(kiosk)), ["continue", "fresh"])
        self.assertEqual(labels(kiosk)["fresh"], "Neuer Spieler")

    def test_the_staffs_keys_are_named_even_where_they_show_no_word(self):
        kiosk = self.start({"kiosk.pin": PIN})
        kiosk.do(*HOLD)
        self.assert_has(labels(kiosk), **{"pin.7": "7", "pin.erase": "Erase", "close": "Close"})
        kiosk.key(*PIN)
        self.assert_has(labels(kiosk), **{"volume.up": "Volume +", "staff.tools": "Tools"})

    def test_the_operators_words_stay_text(self):
        ini = self.write("kiosk.ini", "")
        self.write("en.ini", '[key]\nundo = a "b" \\ %s\n[sort]\nbottle = %n {}' + " 长" * 90)
        kiosk = self.start(flags=["--config", ini])
        kiosk.do("open sort")
        self.assertEqual(labels(kiosk)["undo"], 'a "b" \\ %s')
        self.assertRegex(labels(kiosk)["bottle.1"], "^%n 2( 长){30} ?$")


class Settling(RewardTest):
    def test_the_menu_follows_the_volume(self):
        kiosk = self.play("sort", size="1280x720")
        kiosk.do("set sound.volume=0", "tap menu")
        silent = self.play("sort", settings={"sound.volume": 0}, size="1280x720")
        silent.tap("menu")
        self.assertEqual(kiosk.targets(), silent.targets())
        self.assertNotIn("mute", kiosk.targets())

    def test_a_finger_on_a_key_that_moves_away_does_nothing(self):
        for change, dialog in (("kiosk.coach=no", "menu"), ("display.margin=10", None)):
            kiosk = self.play("sort")
            kiosk.do("skip 2000", "down 0 %d %d" % centre(kiosk.targets()["menu"]),
                     f"set {change}", "up 0")
            self.assertEqual(kiosk.state()["dialog"], dialog, change)

    def test_a_countdown_gives_back_the_dialog_that_it_interrupted(self):
        for key in ("level", "players", "languages"):
            kiosk = self.play("sort", settings={"kiosk.languages": "en, de, es"})
            self.assertEqual(kiosk.do(f"tap {key}", "skip 61000", "state")["dialog"], "idle")
            self.assertEqual(kiosk.do("tap continue", "state")["dialog"], key)

    def test_the_turn_limit_warns_for_the_whole_of_idle_warning(self):
        kiosk = self.play("sort", settings={"kiosk.turn_limit": "50s", "kiosk.idle_warning": "12s"})
        self.assertIsNone(kiosk.do("skip 37999", "state")["dialog"])
        self.assertEqual(kiosk.do("skip 1", "state")["dialog"], "turn_limit")
        self.assertEqual(kiosk.do("skip 11999", "state")["screen"], "play")
        self.assertEqual(kiosk.do("skip 1", "state")["screen"], "attract")

    def test_the_speed_test_gets_its_way_back_without_a_touch(self):
        kiosk = self.start({"kiosk.pin": PIN})
        kiosk.do(*HOLD)
        kiosk.key(*PIN)
        kiosk.tap("staff.tools", "speed_test")
        self.assertEqual(kiosk.targets(), {})
        kiosk.do("wait 6500")
        self.assertIn("back", kiosk.targets())


class LateDeck(DaemonTest):
    def test_photos_that_come_after_the_settings_are_laid_out_for_their_shape(self):
        for number in range(4):
            picture = Image.new("RGB", (120, 240), (60 * number, 0, 90))
            self.write(f"tall/{number}.png", encoded(picture, "PNG"))
        daemon = self.daemon()
        daemon.do("open memory")
        usual = daemon.targets()["card.0"]["w"]
        daemon.do(f"set memory.deck={self.folder / 'tall'}")
        wait_until(lambda: daemon.targets()["card.0"]["w"] < usual, "narrower cards", 20)


class Results(RewardTest):
    def get_stuck(self, kiosk):
        ways = cycle(("left", "down", "right", "up"))
        while kiosk.game()["status"] != "lost":
            kiosk.do(f"swipe {next(ways)}")

    def test_the_focus_starts_on_a_cards_first_key_and_not_on_next(self):
        kiosk = self.play("sort", "aa,b,b")
        kiosk.do("tap bottle.1", "tap bottle.2", "key x")
        self.assertEqual(await_card(kiosk)["focus"], "new")

    def test_undoing_a_loss_takes_its_card_back(self):
        for board in ("2,4,2/4,2,4/8,8,16", "2,4,2/4,2,4/8,8,2048"):
            kiosk = self.play("2048", board, {"2048.fours": 100})
            self.get_stuck(kiosk)
            self.assertIsNone(kiosk.do("tap undo", "skip 5000", "state")["dialog"], board)

    def test_a_board_that_gets_stuck_just_after_a_win_still_shows_the_win(self):
        kiosk = self.play("2048", "8,16,8,16/16,8,16,8/8,16,8,16/1024,1024,4,4")
        self.get_stuck(kiosk)
        self.assertEqual(await_card(kiosk)["stars"], 3)
        self.assertTrue(is_celebrating(kiosk))

    def test_two_seats_that_win_at_once_get_only_the_vouchers_that_are_left(self):
        kiosk = self.rewarding({**TINY, "table.seats": 2, "reward.stars": 2, "reward.per_day": 1})
        for seat in (0, 1):
            kiosk.at(seat).do("open memory")
            win_memory(kiosk, Finger(kiosk))
        kiosk.do("skip 6000")
        self.assertEqual([kiosk.at(seat).state()["dialog"] for seat in (0, 1)], ["result"] * 2)
        self.assertEqual(self.vouchers(kiosk), 1)


class OneVisit(RewardTest):
    def test_the_second_half_starts_in_the_first_ones_language_and_may_change_it(self):
        kiosk = self.play("sort", settings={**TINY, "kiosk.languages": "en, de"})
        kiosk.do("tap language", *RACE)
        self.assertEqual(kiosk.at(1).state()["language"], "de")
        kiosk.tap("language")
        self.assertEqual([kiosk.at(seat).state()["language"] for seat in (0, 1)], ["de", "en"])

    def test_a_win_in_the_last_second_shows_its_card_in_either_half(self):
        for seat in (0, 1):
            kiosk = self.play("sort", settings={**TINY, "kiosk.turn_limit": "50s"})
            kiosk.do(*RACE, "skip 28000", f"seat {seat}", "tap continue", "skip 18500")
            win_unaided(kiosk)
            self.assert_has(kiosk.do("skip 10000", "state"), dialog="result")
            self.assert_has(kiosk.do("skip 6000", "state"), screen="attract", race=None)

    def test_seats_that_a_reload_adds_to_a_split_have_visits_of_their_own(self):
        kiosk = self.play("sort", settings=TINY)
        state = kiosk.do(*RACE, "set table.seats=2", "state")
        self.assertEqual([seat["screen"] for seat in state["seats"]], ["play", "attract"])
        self.assertEqual(kiosk.at(1).do("open sort", "stats")["days"][0]["visits"], 2)
