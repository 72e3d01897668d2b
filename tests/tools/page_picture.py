"""Makes the pictures of the web page for the docs."""

import tempfile
from pathlib import Path

from harness.browser import Browser, Page
from harness.fleet import write_year
from harness.kiosk import ROOT


def opened(browser, *clicks, height=720):
    page = Page(browser, "?script&seed=7", window=(1280, height))
    page.click(*clicks)
    return page


def save(page, name):
    page.screenshot().save(ROOT / f"docs/pictures/{name}.webp", quality=75, method=6)


def make_pictures(browser, stick):
    page = opened(browser, "screen.wide")
    page.do("open sort", "settle", "tap bottle.0", "settle")
    save(page, "page-play")

    page = opened(browser, "screen.wide", "tab.setup", "page.look")
    page.type("brand.title", "Children's Clinic")
    page.click("page.hours")
    page.type("kiosk.hours", "Mon-Fri 9-18, Sat 10-14, Dec 24-26 closed")
    page.do("wait 4200")
    save(page, "page")

    page = opened(browser, "screen.wide", "example.shop", "tab.setup", "page.slides",
                  "slide.1.show")
    page.do("wait 900")
    save(page, "page-slides")

    page = opened(browser, "screen.wide", "example.museum", "tab.setup", "page.cards")
    page.do("settle")
    save(page, "page-cards")

    page = opened(browser, "screen.wide", "tab.setup", "page.fleet")
    page.type("fleet.share", r"\\server\office\kiosks")
    page.type("fleet.user", "kiosk")
    page.do("wait 4200")
    save(page, "page-fleet")

    write_year(stick, ["Entrance", "Ward 3", "Café"])
    page = opened(browser, "tab.reports", height=900)
    page.give("stick", stick, until="document.querySelector('.totals')")
    save(page, "page-reports")


if __name__ == "__main__":
    chromium = Browser("chromium")
    try:
        with tempfile.TemporaryDirectory() as folder:
            make_pictures(chromium, Path(folder))
    finally:
        chromium.close()
