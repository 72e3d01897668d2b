"""Players who have nothing but one switch or two, and their eyes."""

from harness.kiosk import Script
from harness.players import WINNERS, Finger

STEP = 1500
REACTION = 700
LOOK = 1400  # at the last card of a turn


class Switches:
    """Counts its presses and its time. With two switches, a press takes as long as a reaction."""

    def __init__(self, kiosk, count, step=STEP, reaction=REACTION):
        self.kiosk, self.count, self.step, self.reaction = kiosk, count, step, reaction
        self.presses = self.time = 0

    def wait(self, time):
        self.time += time
        self.kiosk.do(f"skip {time}")

    def push(self, switch):
        self.presses += 1
        self.kiosk.key(f"switch{switch}")

    def move_on(self):
        if self.count == 2:
            self.wait(self.reaction)
            self.push(1)
        else:
            self.wait(self.step)

    def choose(self):
        self.wait(self.reaction if self.count == 2 else 0)
        self.push(self.count)
        self.time += self.reaction if self.count == 1 else 0

    def reach(self, name):
        """Brings the ring to a target, to "back" out of a group, or to "dismiss" a dialog."""
        for _ in range(80):
            state = self.kiosk.state()
            if state["focus"] == name:
                return
            if state["scan"] is None or name in state["scan"] or state["focus"] == "back":
                self.choose()
            else:
                self.move_on()
        raise AssertionError(f"the scan never came to {name}: {state}")

    def press(self, name):
        if name not in self.kiosk.targets() and name != "dismiss":
            self.press("menu")
        self.reach(name)
        self.choose()

    def slide(self, direction):
        self.press(direction)


class Diary(Script):
    """Keeps its commands, so that another kiosk can be brought to the same deal."""

    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self.start, self.commands = (arguments, options), []

    def send(self, command):
        self.commands += [] if command == "state" else [command]
        return super().send(command)

    def twin(self):
        twin = Script(*self.start[0], **self.start[1])
        twin.do(*self.commands)
        return twin


class Scribe(Finger):
    def __init__(self, kiosk):
        super().__init__(kiosk)
        self.moves = []

    def press(self, name):
        self.moves += [] if name == "hint" else [name]
        super().press(name)

    def slide(self, direction):
        self.moves.append(direction)
        super().slide(direction)


def remember_and_win(kiosk, hands):
    """Forgets nothing, and knows only the cards that it has turned."""
    size = 3 if "triples" in kiosk.game()["twists"] else 2
    seen, turn = set(), []
    while (board := kiosk.game()["board"]).strip("."):
        left = [card for card, face in enumerate(board) if face != "." and card not in turn]
        known = [card for card in left if card in seen]
        faces = [board[card] for card in known]
        wanted = [card for card in known
                  if (board[card] == board[turn[0]] if turn else faces.count(board[card]) >= size)]
        card = (wanted or [card for card in left if card not in seen])[0]
        hands.press(f"card.{card}")
        seen.add(card)
        turn.append(card)
        if len(turn) == size or board[card] != board[turn[0]]:
            turn = []
            hands.wait(LOOK)


def win_by_switches(kiosk, hands):
    """A twin of the Diary finds the moves, so that asking for hints costs no presses."""
    name = kiosk.game()["name"]
    if name == "memory":
        remember_and_win(kiosk, hands)
    else:
        scribe = Scribe(kiosk.twin())
        WINNERS[name](scribe.kiosk, scribe)
        scribe.kiosk.close()
        for move in scribe.moves:
            hands.press(move)
    for _ in range(20):
        if kiosk.state()["dialog"]:
            break
        hands.wait(500)
