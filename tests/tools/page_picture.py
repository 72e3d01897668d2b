"""Makes the picture of the web page for the docs."""

from harness.browser import Browser, Page
from harness.kiosk import ROOT

browser = Browser("chromium")
try:
    page = Page(browser, "?script&seed=7", window=(1280, 760))
    page.click("screen.wide", "tab.setup", "page.look")
    page.type("brand.title", "Children's Clinic")
    page.click("page.hours")
    page.type("kiosk.hours", "Mon-Fri 9-18, Sat 10-14, Dec 24-26 closed")
    page.do("wait 4200")
    page.screenshot().save(ROOT / "docs/pictures/page.webp", quality=88)
finally:
    browser.close()
