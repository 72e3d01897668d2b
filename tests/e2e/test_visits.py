"""The attract loop, visits and opening hours."""

from datetime import datetime, timedelta

from harness.kiosk import KioskTest, centre
from harness.players import WINNERS, Finger

# Central European time, spelt out so that no time zone database is needed.
BERLIN = {"TZ": "CET-1CEST,M3.5.0,M10.5.0/3"}
HOUR = 3600000


class Cycle(KioskTest):
    def test_games_take_turns_playing_themselves_and_count_for_nothing(self):
        kiosk = self.start({"kiosk.games": "2048, sort, memory", "kiosk.cycle_every": "10s"},
                           size="320x240")
        for name in ("2048", "sort", "memory", "2048"):
            kiosk.do("wait 9990")
            self.assertEqual((kiosk.state()["screen"], kiosk.game()["name"]), ("attract", name))
            self.assertGreater(kiosk.game()["moves"], 0)
            kiosk.do("wait 10")
        self.assert_has(kiosk.do("stats"), days=[], today=[], best=dict.fromkeys(WINNERS, {}))

    def test_a_touch_starts_a_fresh_game_and_does_nothing_else(self):
        reference = self.start()
        reference.do("open sort")
        kiosk = self.start()
        kiosk.do("wait 6000", "tap %d %d" % centre(reference.targets()["bottle.0"]))
        self.assertEqual(kiosk.state()["screen"], "play")
        self.assert_has(kiosk.game(), name="sort", moves=0, selected=None)

    def test_a_game_is_never_taken_from_a_player(self):
        kiosk = self.start({"kiosk.cycle_every": "5s"})
        kiosk.do("open memory")
        for _ in range(20):
            kiosk.do("skip 59000", "tap card.0")
        self.assert_has(kiosk.state(), screen="play", dialog=None)
        self.assert_has(kiosk.game(), name="memory", up=[0])


class Visits(KioskTest):
    def expect(self, kiosk, *steps):
        for command, screen, dialog in steps:
            kiosk.do(command)
            state = kiosk.state()
            self.assertEqual((state["screen"], state["dialog"]), (screen, dialog), command)

    def test_the_idle_countdown_can_be_answered_or_ends_the_visit(self):
        self.expect(self.start(), ("open sort", "play", None), ("skip 59999", "play", None),
                    ("skip 1", "play", "idle"), ("skip 19999", "play", "idle"),
                    ("tap continue", "play", None), ("skip 79999", "play", "idle"),
                    ("skip 1", "attract", None))

    def test_a_stuck_finger_keeps_no_visit_alive_and_blocks_no_other(self):
        kiosk = self.start()
        kiosk.do("open sort", "down 3 400 90")
        for second in range(81):
            kiosk.do(f"move 3 {400 + second % 2} 90", "skip 1000")
        self.expect(kiosk, ("state", "attract", None), ("tap 9 300", "play", "who"),
                    ("skip 5000", "play", None), ("tap level", "play", "level"))

    def test_without_a_timeout_a_visit_lasts(self):
        self.expect(self.start({"kiosk.idle_timeout": "off"}), ("open sort", "play", None),
                    (f"skip {100 * 24 * HOUR}", "play", None))

    def test_the_next_visitor_gets_the_operators_defaults(self):
        kiosk = self.start()
        kiosk.do("open memory", "tap card.0", "open sort", "tap level", "tap level.hard",
                 "tap mute", "tap language")
        self.assert_has(kiosk.state(), language="zh", muted=True)
        kiosk.do("skip 80000", "open sort")
        self.assert_has(kiosk.state(), language="en", muted=False)
        self.assertEqual(kiosk.game()["level"], "easy")
        kiosk.do("open memory")
        self.assertEqual(kiosk.game()["up"], [])

    def test_the_turn_limit_warns_first_and_cannot_be_talked_out_of(self):
        self.expect(self.start({"kiosk.turn_limit": "50s"}), ("open sort", "play", None),
                    ("skip 29999", "play", None), ("skip 1", "play", "turn_limit"),
                    ("tap continue", "play", None), ("skip 19999", "play", None),
                    ("tap bottle.0", "play", None), ("skip 1", "attract", None))

    def test_the_idle_countdown_does_not_put_off_the_turn_limit(self):
        self.expect(self.start({"kiosk.turn_limit": "90s"}), ("open sort", "play", None),
                    ("skip 69999", "play", "idle"), ("skip 9000", "play", "turn_limit"),
                    ("tap continue", "play", None), ("skip 11001", "attract", None))

    def test_a_player_gets_the_countdown_before_closing(self):
        self.expect(self.start({"kiosk.hours": "Mon 09:00-17:00"}),
                    ("clock 2027-01-04T16:59", "attract", None), ("skip 30000", "attract", None),
                    ("tap 9 300", "play", "who"), ("skip 30000", "play", "closing"),
                    ("skip 19999", "play", "closing"), ("skip 1", "closed", None))


class Hours(KioskTest):
    def test_closed_is_black_until_touched_and_then_only_for_a_while(self):
        kiosk = self.start({"kiosk.hours": "Tue 09:00-17:00"})
        for command, lit in (("settle", False), ("tap 9 9", True), ("skip 9000", False)):
            kiosk.do(command, "settle")
            self.assertEqual(kiosk.picture().getbbox() is not None, lit, command)
        self.assert_refuses(kiosk, "open sort", "closed until Tuesday 09:00")

    def test_a_week_of_hours_and_visits_across_the_change_to_summer_time(self):
        kiosk = self.start({"kiosk.hours": "Mon-Fri 09:00-12:00 13:00-18:00, Sat 22:00-04:00",
                            "kiosk.games": "memory"}, size="320x240", env=BERLIN)
        kiosk.do("clock 2027-03-22T00:30")
        local, visits = datetime(2027, 3, 22, 0, 30), {}
        while local < datetime(2027, 3, 29, 12):
            day, hour = local.weekday(), local.hour
            is_open = (day < 5 and 9 <= hour < 18 and hour != 12 or day == 5 and hour >= 22
                       or day == 6 and hour < 4)
            self.assertEqual(kiosk.state()["screen"], "attract" if is_open else "closed", local)
            kiosk.do("tap 99 99", "skip 30000")
            if is_open:
                WINNERS["memory"](kiosk, Finger(kiosk))
                visits[str(local.date())] = visits.get(str(local.date()), 0) + 1
            kiosk.do(f"skip {HOUR - 30000}")
            local += timedelta(hours=2 if (day, hour) == (6, 1) else 1)
        self.assertEqual(kiosk.do("stats")["days"], [
            {"date": date, "visits": count, "minutes": (count + 1) // 2,
             "games": {**dict.fromkeys(WINNERS, {"games": 0, "wins": 0}),
                       "memory": {"games": count, "wins": count}}}
            for date, count in visits.items()])

    def test_the_night_that_summer_time_ends_is_an_hour_longer(self):
        kiosk = self.start({"kiosk.hours": "Sat 22:00-04:00"}, env=BERLIN)
        kiosk.do("clock 2027-10-30T22:00", f"skip {7 * HOUR - 1}")
        self.assertEqual(kiosk.state()["screen"], "attract")
        kiosk.do("skip 1")
        self.assertEqual(kiosk.state()["screen"], "closed")

    def test_hours_and_counts_go_on_past_2038(self):
        kiosk = self.start({"kiosk.hours": "Mon 09:00-17:00"}, env=BERLIN)
        kiosk.do("clock 2038-01-18T18:00", f"skip {24 * HOUR}")
        self.assert_refuses(kiosk, "open sort", "closed until Monday 09:00")
        kiosk.do("clock 2040-07-02T08:30", f"skip {HOUR}", "open sort", f"skip {HOUR}")
        self.assertEqual([(day["date"], day["visits"]) for day in kiosk.do("stats")["days"]],
                         [("2040-07-02", 1)])

    def test_a_clock_that_cannot_be_right_keeps_it_open(self):
        kiosk = self.start({"kiosk.hours": "Mon 09:00-17:00"})
        kiosk.do("clock 1970-01-02T03:00", f"skip {HOUR}")
        self.assertEqual(kiosk.state()["screen"], "attract")
        self.assertEqual(kiosk.log().count("before 2025"), 1)
