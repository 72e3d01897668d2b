"""Measures the web page in each browser, beside the native program and the page's targets."""

import shutil
import statistics
import tempfile
import time
from pathlib import Path

from bench.report import judged
from harness.browser import PAGE, Browser, Page
from harness.fleet import write_year
from harness.kiosk import Script, same_picture

ROUNDS = 5
# Each game plays itself, and all of its frames are drawn.
WARM_UP, MEASURED = "wait 90000", "wait 90000"
NOTE_START = """() => Object.defineProperty(window, "puzzleKiosk", {configurable: true, set(value) {
    Object.defineProperty(window, "puzzleKiosk", {value});
    requestAnimationFrame(() => (window.startedAt = performance.now()));
}})"""


def frame_time(kiosk):
    before = kiosk.state()["frames"]
    started = time.perf_counter()
    kiosk.do(MEASURED)
    return (time.perf_counter() - started) * 1000 / (kiosk.state()["frames"] - before)


def frames(browser):
    page, native = Page(browser, "?script&seed=7&size=1920x1080"), Script(size="1920x1080", seed=7)
    for kiosk in (page, native):
        kiosk.do(WARM_UP)
    native.picture()
    times = [(frame_time(page), frame_time(native)) for _ in range(3)]
    equal = same_picture(page.picture(), native.picture())
    native.close()
    return (*map(statistics.median, zip(*times)), equal)


def start(browser):
    page = Page(browser, "")
    page.wait("window.startedAt")
    return page.value("startedAt") / 1000


def reports(browser, stick):
    page = Page(browser)
    page.click("tab.reports")
    page.evaluate("""addEventListener("change", () => (window.from = performance.now()), true);
        new MutationObserver(() => requestAnimationFrame(
                () => setTimeout(() => (window.until = performance.now()))))
            .observe(document.querySelector(".reports"), {childList: true})""")
    page.give("tables", stick, until="window.until")
    return page.value("until - from") / 1000


def main():
    print(f"Size, MB {judged(PAGE.stat().st_size / 1e6, 15)}")
    with tempfile.TemporaryDirectory() as folder:
        write_year(Path(folder, "stick"), [f"Ward {number}" for number in range(12)])
        stick = shutil.make_archive(f"{folder}/stick", "zip", f"{folder}/stick")
        for kind in ("chromium", "firefox"):
            browser = Browser(kind)
            try:
                browser.ask("script.addPreloadScript", functionDeclaration=NOTE_START)
                starts = [start(browser) for _ in range(ROUNDS)]
                print(f"{kind}\n  First start, s  {judged(starts[0], 1)}"
                      f"\n  Median start, s {judged(statistics.median(starts), 1)}")
                ours, native, equal = frames(browser)
                print(
                    f"  A frame takes {ours:.3f} ms, and {native:.3f} natively: "
                    f"{judged(ours / native, 2.5)}"
                    f"\n  Pixels {'equal' if equal else 'DIFFER from'} the native program's")
                seconds = statistics.median(reports(browser, stick) for _ in range(ROUNDS))
                print(f"  Twelve years of reports, s {judged(seconds, 1)}")
            finally:
                browser.close()


if __name__ == "__main__":
    main()
