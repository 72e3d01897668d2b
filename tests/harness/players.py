"""Wins each game through any Driver, by touch or by keys."""

import itertools

from harness.kiosk import Script


class Finger:
    def __init__(self, kiosk):
        self.kiosk = kiosk

    def press(self, name):
        self.kiosk.tap(name)

    def slide(self, direction):
        self.kiosk.do(f"swipe {direction}")


class Keyboard:
    """Reaches everything with Tab, the arrows and Enter."""

    def __init__(self, kiosk):
        self.kiosk = kiosk

    def enter_group(self, on_board):
        state = self.kiosk.state()
        focus = state["focus"] or "board"
        is_on_board = focus == "board" or focus.split(".")[0] in ("bottle", "card")
        if state["dialog"] is None and is_on_board != on_board:
            self.kiosk.key("tab")

    def press(self, name):
        if name not in self.kiosk.targets():
            self.press("menu")
        self.enter_group(name.split(".")[0] in ("bottle", "card"))
        for arrow in ("right", "left"):
            before = None
            while (focus := self.kiosk.state()["focus"]) != name and (not focus or focus != before):
                before = focus
                self.kiosk.key(arrow)
        assert focus == name, f"the focus cannot reach {name}"
        self.kiosk.key("enter")

    def slide(self, direction):
        self.enter_group(True)
        self.kiosk.key(direction)


def ask_hint(kiosk, hands):
    hands.press("hint")
    return kiosk.await_hint()


def win_sort(kiosk, hands):
    while kiosk.game()["status"] == "playing":
        for bottle in ask_hint(kiosk, hands):
            hands.press(f"bottle.{bottle}")


def follow_coach(kiosk):
    """Wins Sort by copying the coach, on a script's clock."""
    while kiosk.game()["status"] == "playing":
        for _ in range(40):
            if steps := kiosk.do("skip 500", "state")["coach"]:
                break
        kiosk.tap(*steps)


def win_memory(kiosk, hands):
    board = kiosk.game()["board"]
    for card in sorted(range(len(board)), key=board.__getitem__):
        if board[card] != ".":
            hands.press(f"card.{card}")


def win_2048(kiosk, hands):
    while kiosk.game()["status"] == "playing":
        hands.slide(ask_hint(kiosk, hands))


def win_unaided(kiosk, is_done=lambda game: game["status"] != "playing"):
    """Without a hint: another kiosk finds the moves."""
    name = kiosk.game()["name"]
    if name == "memory":
        win_memory(kiosk, Finger(kiosk))
        kiosk.do("skip 1500")
        return
    adviser = Script()
    adviser.do(f"open {name}")
    for tries in itertools.count():
        if is_done(game := kiosk.game()):
            break
        assert tries < game["moves"] + 50, f"the advice does not suit {game}"
        adviser.do(f"load {game.get('position', game['board'])}")
        hint = ask_hint(adviser, Finger(adviser))
        kiosk.do(*([f"tap bottle.{each}" for each in hint] if name == "sort"
                   else [f"swipe {hint}"]))
    adviser.close()


WINNERS = {"sort": win_sort, "memory": win_memory, "2048": win_2048}
