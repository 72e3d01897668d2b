"""For tests of speech."""

from harness.kiosk import KioskTest, centre


class SpeechTest(KioskTest):
    def listen(self, game="sort", board=None, settings=None, **options):
        kiosk = self.start({"kiosk.coach": "no", **(settings or {})}, **options)
        kiosk.do(f"open {game}", *([f"load {board}"] if board else []), "tap access.speech")
        return kiosk


def hear(kiosk, *commands):
    return kiosk.do(*commands, "state")["spoken"]


def touch(kiosk, name):
    """With a finger, which explores before it chooses."""
    return hear(kiosk, "tap %d %d" % centre(kiosk.targets()[name]))


def hold_corner(kiosk, time=2100):
    state = kiosk.state()
    return hear(kiosk, f"down 1 {state['width'] - 1} {state['height'] - 1}", f"skip {time}", "up 1")
