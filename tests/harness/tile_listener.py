"""A player of 2048 who knows only what was spoken, in English, and has only a keyboard."""

import re

WAYS = ("left", "up", "right", "down")
LETTERS_A_SECOND = 14
SECONDS_A_PRESS = 1


def piece_named(name):
    """A number is a tile, and its negative a tile in ice."""
    if found := re.fullmatch(r"(\d+)( in ice)?", name):
        return -int(found[1]) if found[2] else int(found[1])
    return 0 if name == "empty" else name


def is_tile(piece):
    return isinstance(piece, int) and piece > 0


def is_ice(piece):
    return isinstance(piece, int) and piece < 0


def meeting(first, second):
    """What the two become, or None."""
    if first == second == "stone":
        return 0
    tiles = [piece for piece in (first, second) if is_tile(piece)]
    return 2 * tiles[0] if tiles and (first == second or "rainbow" in (first, second)) else None


def slid(board, way):
    """The board after a slide, as the spoken rules have it."""
    size = round(len(board) ** 0.5)
    after, joins = [0] * len(board), []
    for line in range(size):
        cells = [line * size + step if way in ("left", "right") else step * size + line
                 for step in range(size)][::1 if way in ("left", "up") else -1]
        free, last = 0, None
        for step, cell in enumerate(cells):
            if (piece := board[cell]) == "wall" or is_ice(piece):
                after[cell], free, last = piece, step + 1, None
            elif piece and last and (joined := meeting(last, piece)) is not None:
                after[cells[free - 1]], last = joined, None
                joins.append(divmod(cells[free - 1], size))
            elif piece:
                after[cells[free]], free, last = piece, free + 1, piece
    for cell, piece in enumerate(after):
        row, column = divmod(cell, size)
        if is_ice(piece) and any(abs(row - y) + abs(column - x) == 1 for y, x in joins):
            after[cell] = -piece
    return tuple(after)


def moves_from(board):
    return [(way, after) for way in WAYS if (after := slid(board, way)) != board]


def highest(board):
    return max(filter(is_tile, board), default=0)


def liking(board, depth):
    own = sum(piece * piece.bit_length() for piece in board if is_tile(piece)) + 30 * board.count(0)
    return own + (max((liking(after, depth - 1) for _, after in moves_from(board)), default=0)
                  if depth else 0)


def shortest_way(board, goal, moves):
    ways = {board: []}
    for _ in range(moves):
        ways = {after: way + [step] for before, way in ways.items()
                for step, after in moves_from(before)}
        if won := [way for after, way in ways.items() if highest(after) >= goal]:
            return won[0]
    raise AssertionError(f"{board} cannot be won in {moves} moves")


class TileListener:
    """It hears a new board once, and from then on keeps it in its head."""

    def __init__(self, kiosk):
        self.kiosk, self.presses, self.seconds = kiosk, 0, 0
        self.board, self.goal, self.moves_left = (), None, None
        self.listen()

    def listen(self):
        # A new board is told after whatever was being said.
        text = self.kiosk.state()["spoken"].split("2048. Stage")[-1]
        self.seconds += len(text) / LETTERS_A_SECOND
        if found := re.search(r"to reach (\d+)", text):
            self.goal = int(found[1])
        if found := re.search(r"Moves left: (\d+)", text):
            self.moves_left = int(found[1])
        if rows := re.findall(r"Row \d: ([^.]+)", text):
            self.board = tuple(piece_named(name) for row in rows for name in row.split(", "))
        size, board = round(len(self.board) ** 0.5), list(self.board)
        for news, name, row, column in re.findall(
                r"(New|Joined|Out of the ice): ([^,]+), row (\d), column (\d)", text):
            cell = (int(row) - 1) * size + int(column) - 1
            assert board[cell] == (0 if news == "New" else piece_named(name)), (text, board)
            board[cell] = piece_named(name)
        self.board = tuple(board)

    def press(self, key):
        self.kiosk.key(key)
        self.presses += 1
        self.seconds += SECONDS_A_PRESS
        self.listen()

    def choose(self):
        if self.moves_left is not None:
            return shortest_way(self.board, self.goal, self.moves_left)[0]
        return max(moves_from(self.board), key=lambda move: liking(move[1], 2))[0]

    def win(self):
        """Returns what the result card says."""
        while highest(self.board) < self.goal:
            assert moves_from(self.board) and self.presses < 500, f"it has lost {self.board}"
            way = self.choose()
            self.board = slid(self.board, way)
            self.press(way)
        return self.kiosk.do("skip 4000", "state")["spoken"]
