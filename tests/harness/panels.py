"""Input devices made in the VM, which reach the kiosk through the kernel and libinput."""

from harness.kiosk import centre, wait_until

SYNC = (0, 0, 0)
KEY, RELATIVE, ABSOLUTE, SWITCH = 1, 2, 3, 5
LID, HEADPHONES = 0, 2
BUTTON_LEFT, BUTTON_TOUCH = 0x110, 0x14A
SLOT, POSITION_X, POSITION_Y, TOOL, TRACKING = 0x2F, 0x35, 0x36, 0x37, 0x39
PALM = 2


class Panel:
    """Takes the kiosk's upright pixels, and reports them as the hardware would."""

    def __init__(self, vm, kind="multitouch", name=None, slot=0, rotation=0, mirrored=False):
        self.vm, self.kind, self.slot = vm, kind, slot
        self.name = name or f"test {kind}"
        self.rotation, self.mirrored = rotation, mirrored
        self.touches = 0

    def mentions(self, verb):
        return self.vm.shell("journalctl -b -u puzzle-kiosk -o cat").count(f'{verb} "{self.name}"')

    def plug(self, seen=True):
        before = self.mentions("found")
        self.vm.gadget(f"create {self.slot} {self.kind} {self.name}")
        if seen:
            wait_until(lambda: self.mentions("found") > before, f"the kiosk to find {self.name}")
        return self

    def unplug(self, seen=True):
        before = self.mentions("lost")
        self.vm.gadget(f"destroy {self.slot}")
        if seen:
            wait_until(lambda: self.mentions("lost") > before, f"the kiosk to lose {self.name}")

    def emit(self, *events):
        numbers = " ".join(str(number) for event in (*events, SYNC) for number in event)
        self.vm.gadget(f"emit {self.slot} {numbers}")

    def click(self, code):
        self.emit((KEY, code, 1))
        self.emit((KEY, code, 0))

    def push(self, axis, value):
        self.emit((ABSOLUTE, axis, value))
        self.emit((ABSOLUTE, axis, 0))

    def place(self, x, y):
        state = self.vm.state()
        x, y = (x + 0.5) / state["width"], (y + 0.5) / state["height"]
        for _ in range(self.rotation // 90):
            x, y = 1 - y, x
        x, y = (round(value * 32767) for value in (1 - x if self.mirrored else x, y))
        axes = (POSITION_X, POSITION_Y) if self.kind == "multitouch" else (0, 1)
        return (ABSOLUTE, axes[0], x), (ABSOLUTE, axes[1], y)

    def contact(self, finger, down):
        if self.kind != "multitouch":
            return [(KEY, BUTTON_TOUCH if self.kind == "singletouch" else BUTTON_LEFT, int(down))]
        self.touches += 1
        return [(ABSOLUTE, SLOT, finger), (ABSOLUTE, TRACKING, self.touches if down else -1)]

    def down(self, x, y, finger=0):
        self.emit(*self.contact(finger, True), *self.place(x, y))

    def move(self, x, y, finger=0):
        self.emit(*([(ABSOLUTE, SLOT, finger)] if self.kind == "multitouch" else []),
                  *self.place(x, y))

    def up(self, finger=0):
        self.emit(*self.contact(finger, False))

    def become_palm(self, finger=0):
        self.emit((ABSOLUTE, SLOT, finger), (ABSOLUTE, TOOL, PALM))
        self.up(finger)
        self.emit((ABSOLUTE, TOOL, 0))

    def tap_at(self, x, y, finger=0):
        self.down(x, y, finger)
        self.up(finger)

    def press(self, name, finger=0):
        self.tap_at(*centre(self.vm.targets()[name]), finger)
