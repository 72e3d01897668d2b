"""A player of Sort who knows only what is spoken, in English, and has only a keyboard."""

import heapq
import itertools
import re

# espeak-ng's usual pace is 175 words a minute. The pace of presses is assumed.
SECONDS_A_WORD, SECONDS_A_PRESS = 60 / 175, 0.6
FULL, MOST_THOUGHTS = 4, 3000
BOTTLE = re.compile(r"Bottle (\d+): (.*?)(?=Bottle \d+:|$)")


def found(pattern, text):
    match = re.search(pattern, text)
    return match and match[1]


class SortListener:
    def __init__(self, kiosk):
        self.kiosk = kiosk
        self.presses = self.seconds = 0
        # A unit is known by where it started, since its colour may come later.
        self.colours, self.moves = {}, []
        text = self.listen(self.press("i"))
        self.is_free = "onto any colour" in text
        told = [words for _, words in BOTTLE.findall(text)]
        self.curtain = [found(r"curtain until (.+?) is finished", words) for words in told]
        self.flower = [found(r"takes only (.+?),", words) for words in told]
        self.sun = [found(r"until bottle (\d+) is finished", words) for words in told]
        self.start = [None] * len(told)
        self.holds = [FULL] * len(told)
        self.learn(text)
        self.focus = None

    def press(self, key):
        self.presses += 1
        self.seconds += SECONDS_A_PRESS
        return self.kiosk.do(f"key {key}", "state")["spoken"]

    def listen(self, text):
        self.seconds += len(text.split()) * SECONDS_A_WORD
        return text

    def learn(self, text):
        for number, words in BOTTLE.findall(text):
            bottle, names = int(number) - 1, words.split(".")[0]
            if names.startswith("Behind"):
                continue
            names = [] if names == "empty" else names.split(", ")
            if self.start[bottle] is None:
                self.start[bottle] = tuple((bottle, level) for level in range(len(names)))
                room = found(r"Room for (\w+)", words) or "0"
                self.holds[bottle] = len(names) + int(room.replace("one", "1"))
            for unit, name in zip(self.now()[bottle], names, strict=True):
                if name != "hidden":
                    assert self.colours.setdefault(unit, name) == name, f"misled by: {text}"

    def now(self):
        board = list(self.start)
        for source, target, units in self.moves:
            board[target] += board[source][-units:]
            board[source] = board[source][:-units]
        return board

    def pours(self, board):
        done = {units[0] for units in board if is_finished(units)}
        usable = [i for i, key in enumerate(self.curtain) if not key or key in done]
        for source in usable:
            units, sun = board[source], self.sun[source]
            if not units or is_finished(units) or self.flower[source] or (
                    sun and not is_finished(board[int(sun) - 1])):
                continue
            run = len(list(next(itertools.groupby(reversed(units)))[1]))
            for target in usable:
                room = self.holds[target] - len(board[target])
                matches = room and board[target][-1:] in ((), units[-1:])
                suits = run <= room if self.is_free else matches
                if suits and target != source and self.flower[target] in (None, units[-1]):
                    yield source, target, min(run, room)

    def brings_news(self, board):
        done = {units[0] for units in board if is_finished(units)}
        return any(units is None or units[-1:] == (None,)
                   for units, key in zip(board, self.curtain) if not key or key in done)

    def plan(self):
        """Pours that win, or that show something new; None if it finds neither."""
        board = tuple(units and tuple(map(self.colours.get, units)) for units in self.now())
        queue, met, order = [(0, 0, board, [])], {board}, itertools.count(1)
        while queue and (len(met) < MOST_THOUGHTS or not self.moves):
            _, _, board, pours = heapq.heappop(queue)
            if self.brings_news(board) or all(units == () or is_finished(units) for units in board):
                return pours
            for source, target, units in self.pours(board):
                after = list(board)
                after[target] += board[source][-units:]
                after[source] = board[source][:-units]
                if (after := tuple(after)) not in met:
                    met.add(after)
                    runs = sum(len(list(itertools.groupby(each or ()))) for each in after)
                    heapq.heappush(queue, (3 * runs + len(pours), next(order), after,
                                           [*pours, (source, target, units)]))
        return None

    def choose(self, bottle):
        while self.focus != bottle:
            text = self.press("left" if self.focus is not None and self.focus > bottle else "right")
            self.focus = int(BOTTLE.match(text)[1]) - 1
        return self.listen(self.press("enter"))

    def win(self):
        while (pours := self.plan()) != []:
            if pours is None:
                self.moves.pop()
                self.learn(self.listen(self.press("u")))
            for source, target, units in pours or ():
                assert self.choose(source) == "Lifted."
                text = self.choose(target)
                assert text.startswith("Poured."), text
                self.moves.append((source, target, units))
                self.learn(text)
        return self.presses, round(self.seconds)


def is_finished(units):
    return bool(units) and units[0] is not None and units == units[:1] * FULL
