"""A player of Memory who knows only what was spoken, in English, and has only a keyboard."""

import re

# A step of the focus is cut off once the card's number has been heard.
STEP_MS = 900
MS_A_LETTER = 70


def meaning(sight):
    """What "fox, shadow", "dots, 5" or "2 plus 3" has in common with the rest of its set."""
    numbers = re.findall(r"\d+", sight)
    return sum(map(int, numbers)) if numbers else sight.removesuffix(", shadow")


class MemoryListener:
    def __init__(self, kiosk):
        self.kiosk = kiosk
        self.presses = self.ms = self.turns = 0
        self.known = {}
        self.left = set()
        self.at = None
        self.heard = ""

    def wait(self, ms):
        self.ms += ms
        self.heard = self.kiosk.do(f"skip {ms}", "state")["spoken"]
        for card, sight in re.findall(r"Card (\d+): ([^.]+)\.", self.heard):
            self.known[int(card)] = meaning(sight)
        for card in re.findall(r"Card (\d+), row", self.heard):
            self.at = int(card)

    def hear_out(self):
        before = ""
        while before != self.heard:
            unheard = len(self.heard.removeprefix(before))
            before = self.heard
            self.wait(max(unheard * MS_A_LETTER, 1500))

    def press(self, key):
        self.presses += 1
        self.kiosk.key(key)
        self.wait(STEP_MS)

    def choose(self, card):
        """Returns how the turn ended, if it did."""
        for _ in range(100):
            if self.at == card:
                break
            self.press("left" if self.at is None or self.at > card else "right")
        assert self.at == card, f"card {card} was never named: {self.heard}"
        self.press("enter")
        verdict = re.search("A match|No match", self.heard)
        self.hear_out()
        return verdict and verdict[0]

    def next_card(self, up, size):
        def set_of(card):
            return [other for other in sorted(self.left)
                    if other in self.known and self.known[other] == self.known.get(card)]

        wanted = set_of(up[0]) if up else [c for c in self.left if len(set_of(c)) >= size]
        choices = [card for card in wanted if card not in up]
        return min(choices or self.left - set(self.known),
                   key=lambda card: (abs(card - (self.at or 1)), card))

    def win(self):
        """Begins as the board is dealt."""
        self.wait(1)
        size = 3 if "three of a kind" in self.heard else 2
        self.left = set(range(1, int(re.findall(r"Cards left: (\d+)", self.heard)[-1]) + 1))
        self.hear_out()
        while self.left:
            self.turns += 1
            assert self.turns < 100, self.heard
            up, verdict = [], None
            while not verdict:
                up.append(self.next_card(up, size))
                verdict = self.choose(up[-1])
            if verdict == "A match":
                self.left -= set(up)
        return self
