"""Memory's twists, and its part of Access. FIGURES=1 prints what the listener needs."""

import os

from harness.kiosk import GameTest, centre, count_colour
from harness.memory_listener import MemoryListener
from harness.players import Finger, win_memory
from PIL import Image

STAGES = {"peek": 4, "shadows": 8, "fireflies": 11, "swap": 14, "dots": 20, "sums": 23,
          "triples": 26}


def miss(kiosk):
    board = kiosk.game()["board"]
    kiosk.tap(f"card.{board.index('a')}", f"card.{board.index('b')}")


class MemoryTwists(GameTest):
    def stage(self, number, *aids, settings=None, **options):
        kiosk = self.play("memory", settings=settings, **options)
        if aids:
            kiosk.tap("access", *(f"access.{aid}" for aid in aids))
            kiosk.key("escape")
            kiosk.do("skip 20000")
        kiosk.do(f"stage {number}")
        return kiosk

    def test_a_script_that_reads_the_board_wins_every_stage(self):
        kiosk = self.play("memory", size="480x320")
        for number in range(1, 31):
            kiosk.do(f"stage {number}")
            miss(kiosk)
            kiosk.do("skip 1500")
            win_memory(kiosk, Finger(kiosk))
            game = kiosk.do("skip 1500", "state")["game"]
            self.assert_has(game, status="won", rung=number)
            self.assertEqual(bool(game["twists"]), number > 2)
            self.assertEqual(game["set_size"], 3 if "triples" in game["twists"] else 2)

    def test_a_peek_waits_under_a_dialog_and_another_game_and_a_finger_ends_it(self):
        kiosk = self.stage(4)
        for away, back in ("tap menu", "key escape"), ("open sort", "open memory"):
            kiosk.do("skip 2000", away, "skip 9000", back, "skip 1600")
            self.assertEqual(kiosk.game()["shown"], list(range(8)))
        x, y = centre(kiosk.targets()["card.3"])
        kiosk.do(f"down 1 {x} {y}", "skip 60", "up 1")
        self.assert_has(kiosk.game(), up=[3], shown=[], moves=0)

    def test_a_race_has_its_peek_after_the_countdown(self):
        kiosk = self.stage(4, settings={"table.seats": 2}, size="1280x720")
        kiosk.tap("players", "players.race")
        kiosk.at(1).tap("join")
        while kiosk.do("skip 250", "state")["race"]["phase"] != "running":
            self.assertEqual(kiosk.game()["shown"], [])
        game = kiosk.do("skip 2500", "state")["game"]
        self.assert_has(game, twists=["peek"], shown=list(range(len(game["board"]))))

    def photos(self, count):
        for index in range(count):
            Image.effect_noise((8, 8), 200).resize((64, 64)).save(self.folder / f"{index}.png")
        return {"memory.deck": self.folder}

    def test_an_operators_deck_keeps_its_pictures_and_has_twists_that_suit_it(self):
        for settings, twists in (self.photos(3), {"triples"}), ({"memory.deck": "meals"}, set()):
            kiosk = self.play("memory", settings=settings, size="480x320")
            stages = [kiosk.do(f"stage {n}", "state")["game"]["twists"] for n in range(3, 31, 3)]
            self.assertTrue(all(stages))
            self.assertEqual(set().union(*stages), {"peek", "fireflies", "swap"} | twists)

    def test_an_operators_size_has_none(self):
        game = self.stage(8, settings={"memory.cards": 8}).game()
        self.assertEqual(game["twists"], [])

    def test_the_daily_board_is_the_same_with_any_deck_and_on_any_screen(self):
        boards = set()
        for settings, size in (({}, "1280x720"), ({"memory.deck": "meals"}, "480x320"),
                               ({"memory.cards": 4, **self.photos(2)}, "320x480")):
            kiosk = self.play("memory", settings=settings, size=size)
            kiosk.tap("daily")
            boards.add((kiosk.game()["board"], *kiosk.game()["twists"]))
        self.assertEqual(len(boards), 1)

    def test_with_slow_a_miss_stays_up_and_either_card_can_be_chosen_again(self):
        kiosk = self.stage(14, "slow")
        miss(kiosk)
        up = kiosk.do("skip 20000", "state")["game"]["up"]
        self.assertEqual(len(up), 2)
        kiosk.tap(f"card.{up[1]}")
        self.assertEqual(kiosk.game()["up"], up[1:])

    def test_contrast_makes_the_cards_that_are_dealt_black_and_white(self):
        kiosk = self.stage(23, size="480x320")
        kiosk.picture()
        kiosk.tap("access", "access.contrast")
        kiosk.key("escape")
        for wait in 2500, 9000:
            kiosk.do(f"skip {wait}")
            kiosk.picture()
            kiosk.do("skip 500")
            card = kiosk.picture_of("card.7")
            black, white = (count_colour(card, colour, 8) for colour in ("000000", "ffffff"))
            self.assertGreater(black + white, card.width * card.height * 0.8)
            self.assertEqual(white > black, bool(kiosk.game()["shown"]))

    def test_a_listener_wins_a_plain_deal_and_a_stage_of_each_twist(self):
        for twist, number in {None: 2, **STAGES}.items():
            kiosk = self.stage(number, "speech")
            player = MemoryListener(kiosk).win()
            game = kiosk.game()
            self.assert_has(game, status="won", stars=3)
            self.assertIn(twist, game["twists"] or [None])
            if "FIGURES" in os.environ:
                print(twist, len(game["board"]), "cards", player.presses, "presses",
                      player.ms // 1000, "s")

    def test_speech_tells_the_robots_moves_and_facts_but_no_hidden_face(self):
        kiosk = self.play("memory", settings={"memory.deck": "meals", "memory.players": "kiosk"})
        kiosk.tap("access", "access.speech")
        kiosk.key("escape")
        kiosk.do("load abab")
        kiosk.key("i")
        self.assertNotRegex(kiosk.state()["spoken"], r"Card \d: ")
        kiosk.key("right")
        self.assertEqual(kiosk.state()["spoken"], "Card 2, row 1: face down.")
        miss(kiosk)
        while not (state := kiosk.do("skip 500", "state"))["game"]["fact"]:
            self.assertEqual(state["game"]["status"], "playing")
        self.assertRegex(state["spoken"], r"Robot: Card \d: \w.* A match!")
        self.assertIn(state["game"]["fact"], state["spoken"])
