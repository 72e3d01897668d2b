"""Each game's rules and controls, through the commands that stand in for a player."""

from collections import Counter
from itertools import cycle, islice

from PIL import ImageChops

from harness.kiosk import GameTest, centre, count_colour, same_picture
from harness.players import WINNERS, Finger, Keyboard, win_unaided

LEVELS = ("easy", "medium", "hard", "expert")


class Sort(GameTest):
    def test_selection(self):
        kiosk = self.play("sort", "abab,baba,")
        for tap, selected in ((0, 0), (0, None), (0, 0), (1, 1), (1, None), (2, None)):
            kiosk.tap(f"bottle.{tap}")
            self.assert_has(kiosk.game(), selected=selected, moves=0)
        self.assertEqual(kiosk.state()["message"], "sort.empty")

    def test_each_rule_set_pours_its_own_way(self):
        for rules, board, after in (("free", "abb,aa,abb", "a,aabb,abb"),
                                    ("match", "abb,aa,abb", "abb,aa,abb"),
                                    ("free", "abb,aab,ab", "abb,aab,ab"),
                                    ("match", "abb,aab,ab", "ab,aabb,ab")):
            kiosk = self.play("sort", board, {"sort.rules": rules})
            kiosk.tap("bottle.0", "bottle.1")
            self.assertEqual(kiosk.game()["board"], after, (rules, board))

    def test_undo_and_restart(self):
        kiosk = self.play("sort", "abab,baba,")
        kiosk.tap("undo")
        self.assertEqual(kiosk.state()["message"], "message.no_undo")
        kiosk.tap("bottle.0", "bottle.2", "bottle.1", "bottle.0", "bottle.1", "restart")
        self.assert_has(kiosk.game(), board="abab,baba,", moves=0, selected=None)
        for board, moves in (("abaa,bab,b", 2), ("aba,baba,b", 1), ("abab,baba,", 0)):
            kiosk.tap("bottle.1", "undo")
            self.assert_has(kiosk.game(), board=board, moves=moves, selected=None)

    def test_hints_win_in_par_for_one_star_and_last_until_the_next_move(self):
        kiosk = self.play("sort", settings={"sort.level": "hard"})
        par = kiosk.settle()["game"]["par"]
        kiosk.tap("hint")
        hint = kiosk.await_hint()
        self.assertEqual(kiosk.settle()["game"]["hint"], hint)
        self.assertFalse(kiosk.state()["animating"])
        WINNERS["sort"](kiosk, Finger(kiosk))
        self.assertEqual(kiosk.settle()["dialog"], "result")
        self.assert_has(kiosk.game(), moves=par, stars=1, hint=None)
        self.assertEqual(kiosk.do("stats")["best"]["sort"], {})

    def test_stars_end_at_an_eighth_and_a_half_over_par(self):
        for moves, stars in ((9, 3), (10, 2), (13, 2), (14, 1)):
            kiosk = self.play("sort", "abab,baba,cc,cc,,")
            self.assertEqual(kiosk.settle()["game"]["par"], 8)
            # Each of these moves the same two units to an empty bottle, and gains nothing.
            for source, target in islice(cycle(((3, 4), (4, 3))), moves - 8):
                kiosk.tap(f"bottle.{source}", f"bottle.{target}")
            win_unaided(kiosk)
            self.assert_has(kiosk.settle()["game"], moves=moves, stars=stars)

    def test_a_hint_on_a_large_board_does_not_wait_for_par(self):
        kiosk = self.play("sort", settings={"sort.colours": 12})
        kiosk.tap("new", "hint")
        source, _ = kiosk.game()["hint"]
        other = next(i for i in range(12) if i != source)
        kiosk.tap(f"bottle.{other}", "bottle.12", "hint")
        self.assertIsNotNone(kiosk.do("skip 100", "state")["game"]["hint"])

    def test_a_hint_says_when_there_is_no_way(self):
        kiosk = self.play("sort", "abab,baba", {"sort.rules": "match"})
        kiosk.do("skip 9000", "tap hint", "skip 200")
        self.assertEqual(kiosk.state()["message"], "sort.impossible")
        self.assert_has(kiosk.game(), hint=None, par=None)

    def test_colours_are_flat_and_the_palette_replaces_from_the_first(self):
        kiosk = self.play("sort", "abab,baba,", {"sort.palette": "#123456"})
        kiosk.settle()
        picture = kiosk.picture()
        self.assertGreater(min(count_colour(picture, c) for c in ("123456", "56b4e9")), 3000)
        self.assertLess(count_colour(picture, "f2871f"), 500, "more than the tab's icon")

    def test_a_pour_takes_about_a_second_and_targets_stay_put(self):
        kiosk = self.play("sort", "abab,baba,")
        resting = kiosk.settle()["targets"]
        kiosk.do("tap bottle.0", "tap bottle.2", "wait 1000")
        self.assert_has(kiosk.state(), animating=True, targets=resting)
        kiosk.do("wait 1200")
        self.assertFalse(kiosk.state()["animating"])

    def test_a_pouring_bottle_stays_on_the_screen(self):
        for size in ("320x480", "720x720", "1920x480", "480x1920"):
            kiosk = self.play("sort", "abca,dbec,ecd,dabe,bcda,e", size=size)
            kiosk.do("settle")
            resting = kiosk.picture()
            kiosk.do("tap bottle.1", "tap bottle.2", "wait 820")
            left, top, right, _ = ImageChops.difference(resting, kiosk.picture()).getbbox()
            self.assertTrue(left > 0 and top > 0 and right < resting.width, size)


class Memory(GameTest):
    def test_levels_deal_even_decks(self):
        for level, counts in zip(LEVELS, ([2] * 4, [4, 4, 6, 6], [2] * 10, [2] * 15)):
            board = self.play("memory", settings={"memory.level": level}).game()["board"]
            self.assertEqual(sorted(Counter(board).values()), counts)

    def test_two_cards_stay_for_the_reveal_then_leave_or_turn_back(self):
        kiosk = self.play("memory", "abcabc")
        for cards, board in (((0, 1), "abcabc"), ((0, 3), ".bc.bc")):
            kiosk.tap(*(f"card.{card}" for card in cards))
            kiosk.do("wait 1350")
            self.assert_has(kiosk.game(), up=list(cards), board="abcabc")
            kiosk.do("wait 100")
            self.assert_has(kiosk.game(), up=[], board=board)
        self.assertEqual(kiosk.game()["moves"], 2)

    def test_a_third_card_settles_the_two_and_other_taps_do_nothing(self):
        kiosk = self.play("memory", "abcabc")
        gap = centre(kiosk.targets()["card.0"])
        kiosk.tap("card.0", "card.0", "card.3", "card.3", "card.1", "%d %d" % gap)
        self.assert_has(kiosk.game(), board=".bc.bc", up=[1], moves=1)

    def test_a_pair_earns_another_turn(self):
        kiosk = self.play("memory")
        kiosk.do("tap players", "tap players.two", "load abcabc")
        for cards, player in (((0, 3), 0), ((1, 2), 1), ((1, 4), 1)):
            kiosk.tap(*(f"card.{card}" for card in cards))
            self.assertEqual(kiosk.settle()["game"]["player"], player)

    def test_the_kiosk_takes_its_turn_and_hands_back(self):
        kiosk = self.play("memory")
        kiosk.do("tap players", "tap players.kiosk", "load abcdefghijabcdefghij", "tap card.0",
                 "tap card.1", "wait 30000")
        self.assertEqual(kiosk.game()["player"], 0)
        self.assertGreater(kiosk.game()["moves"], 1)

    def test_each_built_in_deck_has_its_own_pictures(self):
        seen = set()
        for deck in ("animals", "food", "vehicles"):
            kiosk = self.play("memory", "abab", {"memory.deck": deck})
            kiosk.do("tap card.0", "settle")
            card = kiosk.picture_of("card.0")
            seen.add(card.crop((20, 20, card.width - 20, card.height - 20)).tobytes())
        self.assertEqual(len(seen), 3)


class Tiles(GameTest):
    BOARD = "2,2,2,2/2,2,4,0/0,0,0,0/0,0,0,0"

    def test_swipes_arrows_and_keys_all_slide(self):
        for command in ("swipe left", "tap left", "key left", "key a"):
            kiosk = self.play("2048", self.BOARD)
            kiosk.do(command)
            game = kiosk.game()
            self.assertRegex(game["board"], r"^4,4,.*/4,4,", command)
            self.assert_has(game, score=12, best=12, moves=1)

    def test_only_a_change_counts_and_spawns(self):
        kiosk = self.play("2048", "2,0,0/0,0,0/0,0,0", {"2048.spawn": 2, "2048.fours": 100})
        kiosk.do("swipe left", "swipe up")
        self.assert_has(kiosk.game(), board="2,0,0/0,0,0/0,0,0", moves=0)
        kiosk.do("swipe right")
        self.assertEqual(kiosk.game()["board"].count("4"), 2)

    def test_undo_inverts_every_move_and_the_same_tile_returns(self):
        kiosk = self.play("2048")
        history = [kiosk.game()]
        for step in range(60):
            swipe = f"swipe {('left', 'down', 'right', 'up')[step % 4]}"
            kiosk.do(swipe)
            if (after := kiosk.game())["moves"] > history[-1]["moves"]:
                kiosk.do("tap undo", swipe)
                self.assertEqual(kiosk.game(), after)
                history.append(after)
        for earlier in reversed(history[:-1]):
            kiosk.tap("undo")
            self.assert_has(kiosk.game(), board=earlier["board"], score=earlier["score"])

    def test_a_game_that_was_dealt_without_undo_never_gets_it(self):
        kiosk = self.play("2048", settings={"2048.undo": "no"})
        kiosk.do("swipe left", "swipe down", "set 2048.undo=yes")
        self.assertNotIn("undo", kiosk.targets())
        kiosk.do("load 2,2,0/0,0,0/0,0,0")
        self.assertIn("undo", kiosk.targets())

    def test_undo_reaches_back_1024_moves(self):
        kiosk = self.play("2048", settings={"2048.size": 8, "2048.target": 65536})
        boards = {}
        for way in cycle(("left", "down", "right", "up")):
            game = kiosk.do(f"swipe {way}", "state")["game"]
            boards[game["moves"]] = game["board"]
            if game["moves"] == 1030:
                break
        kiosk.tap(*["undo"] * 1025)
        self.assert_has(kiosk.game(), moves=6, board=boards[6])
        self.assertEqual(kiosk.state()["message"], "message.no_undo")

    def test_the_target_wins_and_play_may_go_on(self):
        kiosk = self.play("2048", "1024,1024,0,0/0,0,0,0/0,0,0,0/0,0,0,0")
        kiosk.do("swipe left")
        self.assertEqual((kiosk.game()["status"], kiosk.state()["dialog"]), ("won", None))
        self.assertEqual(kiosk.settle()["dialog"], "result")
        kiosk.do("tap continue", "swipe right")
        self.assertEqual((kiosk.settle()["dialog"], kiosk.game()["moves"]), (None, 2))

    def test_the_last_possible_move_may_win_or_lose_and_be_undone(self):
        for pair, status in ((64, "won"), (16, "lost")):
            board = f"{pair},{pair},8/8,16,64/16,32,8"
            kiosk = self.play("2048", board)
            kiosk.do("swipe left")
            self.assertEqual(kiosk.settle()["game"]["status"], status)
        kiosk.tap("undo")
        self.assert_has(kiosk.game(), board=board, status="playing")

    def test_a_resting_hand_does_not_block_a_swipe_which_counts_once(self):
        kiosk = self.play("2048", self.BOARD)
        kiosk.do("down 1 300 150", "down 2 400 200", "move 2 330 205")
        self.assertEqual(kiosk.game()["moves"], 1)
        kiosk.do("move 2 330 380", "up 2", "up 1")
        self.assertEqual(kiosk.game()["moves"], 1)

    def test_undo_can_be_taken_away(self):
        kiosk = self.play("2048", self.BOARD, {"2048.undo": "no"})
        kiosk.do("swipe left", "key u")
        self.assertNotIn("undo", kiosk.targets())
        self.assertEqual(kiosk.game()["moves"], 1)


class Shell(GameTest):
    def test_a_key_sinks_acts_on_release_and_sliding_off_cancels(self):
        kiosk = self.play("sort")
        kiosk.settle()
        resting, (x, y) = kiosk.picture(), centre(kiosk.targets()["menu"])
        kiosk.do(f"down 0 {x} {y}")
        self.assertFalse(same_picture(kiosk.picture(), resting))
        kiosk.do(f"move 0 {x} 5", "up 0", f"down 0 {x} {y}", "cancel 0", f"down 0 {x} {y}")
        self.assertIsNone(kiosk.state()["dialog"])
        kiosk.do("up 0")
        self.assertEqual(kiosk.state()["dialog"], "menu")

    def test_new_asks_from_ten_moves_on(self):
        kiosk = self.play("2048")
        ways = cycle(("left", "down", "right", "up"))
        for moves, dialog in ((9, None), (10, "confirm")):
            while kiosk.game()["moves"] < moves:
                kiosk.do(f"swipe {next(ways)}")
            kiosk.tap("new")
            self.assertEqual(kiosk.state()["dialog"], dialog)
        kiosk.tap("no")
        self.assertEqual(kiosk.game()["moves"], 10)
        kiosk.tap("new", "yes")
        self.assertEqual(kiosk.game()["moves"], 0)

    def test_tabs_and_digits_switch_games_and_keep_positions(self):
        kiosk = self.play("sort", "abab,baba,", size="1280x720")
        kiosk.tap("bottle.0", "bottle.2", "game.2048")
        self.assertEqual(kiosk.game()["name"], "2048")
        kiosk.key("1")
        self.assert_has(kiosk.game(), name="sort", board="aba,baba,b")

    def test_a_small_screen_folds_the_tabs(self):
        kiosk = self.play("sort", size="480x320")
        kiosk.tap("next_game")
        self.assertEqual(kiosk.game()["name"], "memory")

    def test_the_operators_own_size_is_a_fifth_level(self):
        kiosk = self.play("sort", settings={"sort.colours": 8})
        kiosk.tap("level", "level.easy", "level", "level.custom")
        self.assertEqual(kiosk.game()["board"].count(","), 8)

    def test_nothing_is_drawn_while_nothing_moves(self):
        for game in WINNERS:
            kiosk = self.play(game, settings={"kiosk.coach": "no"})
            still = kiosk.settle()
            kiosk.do("wait 40000")
            self.assert_has(kiosk.state(), animating=False, frames=still["frames"],
                            pixels=still["pixels"])

    def test_reduced_motion_is_over_in_a_moment(self):
        kiosk = self.play("sort", "abab,baba,", {"kiosk.reduced_motion": "yes"})
        kiosk.do("settle", "tap bottle.0", "tap bottle.2", "wait 400")
        self.assertFalse(kiosk.state()["animating"])


class Winning(GameTest):
    def win_every_level(self, hands_of):
        for game, rules, levels in (("sort", "free", LEVELS), ("sort", "match", LEVELS),
                                    ("memory", "free", LEVELS), ("2048", "free", LEVELS[:1])):
            kiosk = self.play(game, settings={"sort.rules": rules}, size="480x320")
            hands = hands_of(kiosk)
            for level in levels:
                with self.subTest(game=game, rules=rules, level=level):
                    hands.press("level")
                    hands.press(f"level.{level}")
                    WINNERS[game](kiosk, hands)
                    self.assertEqual(kiosk.settle()["dialog"], "result")
                    self.assert_has(kiosk.game(), status="won", level=level)
                    if game == "sort":
                        self.assertEqual(kiosk.game()["moves"], kiosk.game()["par"])

    def test_by_touch_alone(self):
        self.win_every_level(Finger)

    def test_by_keys_alone(self):
        self.win_every_level(Keyboard)
