"""Stickers, the album, passports, and coming back to a visit that has timed out."""

from harness.kiosk import centre, count_colour, same_picture
from harness.rewards import RewardTest, await_card, win
from harness.transfer import TransferTest

SIZE = "480x320"
PASSPORT = "2370d8"
TIME_OUT = "skip 81000"
QUICK_WIN = ("load aa", "tap card.0", "tap card.1", "skip 3000")
MEMORYS_FIRST_PRIZE = 36


def earn_gift(kiosk):
    return kiosk.do("open memory", *QUICK_WIN * 3, "state")


def come_back(kiosk, code):
    kiosk.do("key x")
    kiosk.tap("who.back", *code)
    return kiosk.state()


def stickers_shown(kiosk):
    return [int(name[8:]) for name in kiosk.targets() if name.startswith("sticker.")]


def climb(kiosk, stages):
    """As the fox, in Memory. Returns the state at the next stage."""
    kiosk.tap("game.memory", "who.child")
    for _ in range(stages):
        win(kiosk)
        kiosk.tap("next")
    return kiosk.state()


class Album(RewardTest):
    def test_gifts_fill_one_set_after_another_and_never_repeat(self):
        kiosk = self.start(size=SIZE)
        kiosk.do("open memory", *QUICK_WIN * 2)
        self.assert_has(kiosk.state(), stickers=[], passport=None)
        kiosk.do(*QUICK_WIN)
        for count in range(2, 31):
            state = earn_gift(kiosk)
            self.assertEqual((state["dialog"], len(state["stickers"])), ("result", count))
            self.assertEqual(len({sticker // 6 for sticker in state["stickers"]}), -(-count // 6))
        self.assertEqual(earn_gift(kiosk)["stickers"], list(range(30)))

    def test_an_operators_stickers_are_the_only_gifts_and_few_animals_still_enter(self):
        self.write("ours/theme.ini", "[pictures]\nstickers = dog.svg, hen.svg\n"
                   "avatars = dog.svg, hen.svg\n")
        kiosk = self.start({"brand.theme": self.folder / "ours", "kiosk.journey": "no"}, size=SIZE)
        state = [earn_gift(kiosk) for _ in range(3)][-1]
        kiosk.do("key escape", "tap album")
        self.assertEqual((state["stickers"], stickers_shown(kiosk)), ([0, 1], [0, 1]))
        self.assertNotIn("page.next", kiosk.targets())
        kiosk.do(TIME_OUT)
        self.assertEqual(come_back(kiosk, state["passport"])["stickers"], [0, 1])

    def test_it_opens_from_the_card_and_its_pages_turn_by_key_and_by_swipe(self):
        kiosk = self.start()
        sticker, = earn_gift(kiosk)["stickers"]
        kiosk.do("tap gift", "skip 2000")
        kiosk.do("tap %d %d" % centre(kiosk.targets()["album"]))
        self.assertEqual(kiosk.settle()["dialog"], "album")
        still = kiosk.picture()
        kiosk.do(f"tap sticker.{sticker}", "wait 200")
        self.assertFalse(same_picture(kiosk.picture(), still))
        kiosk.settle()
        self.assertTrue(same_picture(kiosk.picture(), still))
        kiosk.tap(*["page.previous"] * 4, "page.next")
        self.assertEqual(stickers_shown(kiosk), list(range(12, 24)))
        x, y = centre(kiosk.targets()["sticker.19"])
        kiosk.do("skip 900", f"down 0 {x} {y}", f"move 0 {x - 30} {y}", f"move 0 {x - 90} {y}",
                 "up 0")
        self.assertEqual(stickers_shown(kiosk), list(range(24, 36)))
        self.assertEqual(kiosk.do("key enter", "state")["dialog"], "result")

    def test_a_showpiece_gives_its_prize_once(self):
        kiosk = self.start()
        kiosk.tap("game.memory", "who.child")
        for _ in range(8):
            is_showpiece = kiosk.game()["rung"] == 6
            state = win(kiosk)
            self.assertEqual(MEMORYS_FIRST_PRIZE in state["stickers"], is_showpiece)
            if is_showpiece:
                break
            kiosk.tap("next")
        kiosk.do(TIME_OUT)
        self.assertIn(MEMORYS_FIRST_PRIZE, come_back(kiosk, state["passport"])["stickers"])
        self.assertIsNone(kiosk.do("skip 5000", "state")["dialog"])


class Passports(TransferTest):
    def assert_returns(self, kiosk, left):
        state = come_back(kiosk, left["passport"])
        self.assert_has(state, dialog=None, who="child", stars=0, passport=left["passport"],
                        stickers=left["stickers"])
        self.assertEqual(kiosk.do("tap game.memory", "state")["game"]["rung"], left["game"]["rung"])

    def test_it_outlasts_a_restart_a_power_cut_and_the_machine(self):
        kiosk = self.machine(size=SIZE)
        left = climb(kiosk, 4)
        self.assertEqual(kiosk.do("skip 61000", "state")["dialog"], "idle")
        self.assertGreater(count_colour(kiosk.picture(), PASSPORT, 24), 2000)
        kiosk.pull_plug()
        kiosk = self.machine(size=SIZE)
        self.assert_returns(kiosk, left)
        win(kiosk)
        left = kiosk.do("tap next", "state")
        kiosk.close()
        kiosk = self.machine(size=SIZE)
        self.assert_returns(kiosk, left)
        folder = self.save(kiosk)
        replacement = self.machine("b", size=SIZE)
        own = earn_gift(replacement)
        replacement.do(TIME_OUT, f"import {folder} records")
        replacement.pull_plug()
        replacement = self.machine("b", size=SIZE)
        self.assert_returns(replacement, left)
        replacement.do(TIME_OUT)
        self.assertEqual(come_back(replacement, own["passport"])["stickers"], own["stickers"])

    def test_a_cut_at_any_write_leaves_it_whole(self):
        kiosk = self.machine(size=SIZE)
        first = earn_gift(kiosk)
        kiosk.pull_plug()
        script = ["key x", "tap who.back", *(f"tap {each}" for each in first["passport"]),
                  "open memory", *QUICK_WIN * 3, "key escape", "tap album"]
        counts = []
        for _ in self.cut_at_each_write("\n".join(script)):
            kiosk = self.machine(size=SIZE)
            counts.append(len(come_back(kiosk, first["passport"])["stickers"]))
            kiosk.pull_plug()
        self.assertGreater(len(counts), 2)
        self.assertEqual((counts[0], counts), (1, sorted(counts)))
        self.assertEqual(len(come_back(self.machine(size=SIZE), first["passport"])["stickers"]),
                         counts[-1] + 1)

    def test_a_wrong_code_is_answered_and_a_picture_can_be_taken_back(self):
        kiosk = self.start(size=SIZE)
        code = earn_gift(kiosk)["passport"]
        wrong = next(f"code.{n}" for n in range(12, 32) if f"code.{n}" not in code)
        kiosk.do(TIME_OUT)
        self.assert_has(come_back(kiosk, [*code[:3], wrong]), dialog="passport", passport=None,
                        message="passport.unknown")
        kiosk.tap("undo", "undo", code[1], code[2], "access", "continue")
        self.assert_has(kiosk.do(f"tap {code[3]}", "state"), dialog=None, passport=code)

    def test_opened_by_chance_it_gives_way_and_a_child_can_reach_it(self):
        kiosk = self.start({"display.diagonal": 86}, size="1080x1920")
        kiosk.do("key x", "tap who.back")
        self.assertGreater(min(each["y"] for each in kiosk.targets().values()),
                           1920 - 700 * 2203 / (86 * 25.4))
        self.assertEqual(kiosk.do("skip 20000", "state")["dialog"], "who")

    def test_two_seats_share_one_and_keep_their_animals_apart(self):
        kiosk = self.start({"table.seats": 2, "kiosk.ask_who": "no"})
        code = earn_gift(kiosk)["passport"]
        self.assertNotEqual(earn_gift(kiosk.at(1))["passport"][1:], code[1:])
        kiosk.tap("next", "menu", "who.back", *code)
        self.assertEqual(len(earn_gift(kiosk.at(0))["stickers"]), 3)
        self.assertEqual(len(earn_gift(kiosk.at(1))["stickers"]), 4)
        for seat in range(2):
            kiosk.at(seat).tap("next")
            win(kiosk)
        self.assertEqual(len({visit["avatar"] for visit in kiosk.do("stats")["today"]}), 2)

    def test_turned_off_it_shows_and_stores_nothing(self):
        kiosk = self.machine(ini="[kiosk]\npassports = no\n", size=SIZE)
        kiosk.key("x")
        self.assertNotIn("who.back", kiosk.targets())
        self.assertIsNone(earn_gift(kiosk)["passport"])
        kiosk.do("key escape", "tap album")
        self.assertNotIn("passport", kiosk.targets())
        kiosk.close()
        self.assertNotIn("passport", (self.folder / "a.state/state").read_text())


class CarryingOn(RewardTest):
    def leave(self, settings=None, **options):
        kiosk = self.rewarding(settings, **{"size": SIZE, **options})
        kiosk.do("key x", "tap who.grown", "tap language", "tap game.2048", "swipe left",
                 "swipe up")
        return kiosk

    def test_every_board_is_as_it_was_after_the_demo_has_played(self):
        kiosk = self.leave({"kiosk.cycle_every": "5s"}, size="320x240")
        kiosk.do("tap game.memory", "tap card.0", "tap card.1", "skip 3000", "tap game.sort",
                 "tap hint")
        kiosk.tap(*(f"bottle.{each}" for each in kiosk.await_hint()))

        def games():
            return [kiosk.do(f"tap game.{name}", "state")["game"]
                    for name in ("2048", "memory", "sort")]
        before = games()
        kiosk.do(TIME_OUT, "wait 16000", "set brand.title=Ward 3", "skip 580000", "key x",
                 "tap who.again")
        self.assert_has(kiosk.state(), dialog=None, who="grown", language="zh", game=before[-1])
        self.assertEqual(games(), before)
        self.assertEqual(kiosk.do("tap undo", "state")["game"]["moves"], 0)
        self.assertEqual(kiosk.do("stats")["days"][0]["visits"], 1)

    def test_only_a_visit_that_timed_out_is_kept_and_for_ten_minutes(self):
        for settings, steps, expected in (
                ({}, (TIME_OUT, "key x", TIME_OUT, "skip 9000"), True),
                ({}, (TIME_OUT, "skip 600000"), False),
                ({}, ("skip 61000", "tap fresh"), False),
                ({"kiosk.turn_limit": "1min"}, (TIME_OUT,), False),
                ({"kiosk.hours": "09:00-11:02, 11:03-12:00"}, ("skip 200000",), False)):
            kiosk = self.leave(settings)
            kiosk.do(*steps, "key x")
            self.assertEqual("who.again" in kiosk.targets(), expected, (settings, steps))

    def test_the_turn_and_the_voucher_are_not_renewed(self):
        kiosk = self.rewarding({"reward.stars": 1, "kiosk.turn_limit": "3min",
                                "kiosk.ask_who": "no"})
        kiosk.do("open memory", "skip 50000")
        voucher = win(kiosk)["voucher"]
        kiosk.do(TIME_OUT, "key x", "tap menu", "tap who.again")
        self.assert_has(await_card(kiosk), voucher=voucher)
        kiosk.tap("next")
        win(kiosk)
        self.assertEqual(self.vouchers(kiosk), 1)
        self.assertEqual(kiosk.do("skip 55000", "key x", "skip 55000", "state")["dialog"],
                         "turn_limit")

    def test_the_first_half_of_a_split_screen_keeps_its_board(self):
        kiosk = self.leave(size="800x480")
        kiosk.do("tap players", "tap players.race", "seat 1", "tap who.child", "seat 0",
                 "skip 4000", "swipe left", "swipe up")
        board = kiosk.game()["board"]
        state = kiosk.do(TIME_OUT, "key x", "tap who.again", "state")
        self.assertEqual((state["game"]["board"], state["race"]), (board, None))
