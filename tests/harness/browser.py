"""Drives the web page in Chromium or Firefox, through WebDriver BiDi."""

import base64
import io
import itertools
import json
import os
import re
import signal
import subprocess
import tempfile
import urllib.request
import zipfile
from pathlib import Path

import websocket
from PIL import Image

from harness.kiosk import BUILD, Driver, KioskTest, centre, wait_until
from harness.pictures import encoded

PAGE = BUILD / "puzzle-kiosk.html"
KEYS = {
    "left": "\ue012",
    "up": "\ue013",
    "right": "\ue014",
    "down": "\ue015",
    "enter": "\ue007",
    "tab": "\ue004",
    "escape": "\ue00c",
    "backspace": "\ue003",
    "shift": "\ue008",
    "control": "\ue009"
}
# It notes what the page plays, and what goes wrong in it.
SPY = """() => {
    window.heard = [];
    window.troubles = [];
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (when) {
        heard.push(Math.max(...this.buffer.getChannelData(0)));
        start.call(this, when);
    };
    addEventListener("error", event => troubles.push(String(event.error || event.message)));
    addEventListener("unhandledrejection", event => troubles.push(String(event.reason)));
    addEventListener("securitypolicyviolation", event => troubles.push(event.violatedDirective));
}"""


class Browser:

    def __init__(self, kind):
        self.kind = kind
        self.home = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self.downloads = Path(self.home.name, "downloads")
        self.downloads.mkdir()
        self.numbers = itertools.count()
        self.events = []
        self.processes = []
        # Firefox plays nothing without a sound server.
        self.launch([
            "pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--log-level=info",
            "--log-target=stderr", "--use-pid-file=no", "-L", "module-null-sink", "-L",
            f"module-native-protocol-unix auth-anonymous=1 socket={self.home.name}/sound"
        ], "(startup complete)")
        getattr(self, f"start_{kind}")()
        self.ask("session.subscribe",
                 events=["browsingContext.userPromptOpened", "network.beforeRequestSent"])
        self.ask("script.addPreloadScript", functionDeclaration=SPY)
        # Firefox leaves the focus in the address bar of its first tab.
        self.context = self.ask("browsingContext.create", type="tab")["context"]
        self.ask("browsingContext.activate", context=self.context)

    def launch(self, command, announcement):
        log = Path(self.home.name, f"{command[0]}.log")
        environment = {
            **os.environ, "HOME": self.home.name,
            "TZ": "UTC",
            "LANG": "C.UTF-8",
            "XDG_RUNTIME_DIR": self.home.name,
            "PULSE_SERVER": f"unix:{self.home.name}/sound"
        }
        del environment["FONTCONFIG_FILE"]
        with log.open("w") as output:
            self.processes.append(
                subprocess.Popen(command,
                                 stdout=output,
                                 stderr=output,
                                 env=environment,
                                 start_new_session=True))
        return wait_until(lambda: re.search(announcement, log.read_text()), command[0], 180)[1]

    def connect(self, address):
        self.socket = websocket.create_connection(address,
                                                  timeout=300,
                                                  suppress_origin=True,
                                                  http_no_proxy=["*"],
                                                  skip_utf8_validation=True)

    def start_chromium(self):
        port = self.launch(["chromedriver", "--port=0"], r"successfully on port (\d+)")
        flags = [
            "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
            "--disable-background-networking", "--disable-component-update",
            "--host-resolver-rules=MAP * ~NOTFOUND", f"--user-data-dir={self.home.name}/profile",
            *["--no-sandbox"] * (os.geteuid() == 0)
        ]
        wanted = {
            "webSocketUrl": True,
            "unhandledPromptBehavior": {
                "beforeUnload": "accept"
            },
            "goog:chromeOptions": {
                "args": flags,
                "prefs": {
                    "download.default_directory": str(self.downloads),
                    "profile.default_content_setting_values.automatic_downloads": 1
                }
            }
        }
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with opener.open(f"http://127.0.0.1:{port}/session",
                         json.dumps({
                             "capabilities": {
                                 "alwaysMatch": wanted
                             }
                         }).encode()) as reply:
            self.connect(json.load(reply)["value"]["capabilities"]["webSocketUrl"])

    def start_firefox(self):
        preferences = {
            "browser.download.folderList": 2,
            "browser.download.dir": str(self.downloads),
            "browser.download.alwaysOpenPanel": False,
            "network.dns.disabled": True,
            "dom.disable_beforeunload": False,
            "dom.w3c_touch_events.enabled": 1
        }
        Path(self.home.name,
             "user.js").write_text("".join(f"user_pref({json.dumps(name)}, {json.dumps(value)});\n"
                                           for name, value in preferences.items()))
        self.connect(
            self.launch([
                "firefox-esr", "--headless", "--profile", self.home.name, "--remote-debugging-port",
                "0"
            ], r"listening on (ws:\S+)") + "/session")
        self.ask(
            "session.new",
            capabilities={"alwaysMatch": {
                "unhandledPromptBehavior": {
                    "beforeUnload": "accept"
                }
            }})

    def close(self):
        self.socket.close(timeout=0)
        for process in self.processes:
            os.killpg(process.pid, signal.SIGKILL)
            process.wait()
        self.home.cleanup()

    def ask(self, method, /, **parameters):
        number = next(self.numbers)
        self.socket.send(json.dumps({"id": number, "method": method, "params": parameters}))
        while (message := json.loads(self.socket.recv())).get("id") != number:
            self.events.append(message)
        assert message["type"] == "success", f"{method}: {message}"
        return message["result"]


class Page(Driver):
    """The page's elements by their `data-key`, `name` or a selector, and its kiosk by commands."""

    def __init__(self, browser, query="?script&seed=1&size=800x480", window=(1280, 720)):
        self.browser = browser
        self.resize(*window)
        self.ask("browsingContext.navigate", url=PAGE.as_uri() + query, wait="complete")
        self.wait(
            "window.puzzleKiosk && document.querySelector('.pages button') || troubles.length")
        assert not self.value("troubles"), self.value("troubles")

    def ask(self, method, **parameters):
        return self.browser.ask(method, context=self.browser.context, **parameters)

    def resize(self, width, height):
        self.ask("browsingContext.setViewport", viewport={"width": width, "height": height})

    def evaluate(self, expression):
        result = self.browser.ask("script.evaluate",
                                  expression=expression,
                                  awaitPromise=True,
                                  target={"context": self.browser.context})
        assert result["type"] == "success", f"{expression}: {result['exceptionDetails']}"
        return result["result"]

    def value(self, expression):
        text = self.evaluate(f"(async () => JSON.stringify(await ({expression})))()").get("value")
        return text and json.loads(text)

    def wait(self, condition="true"):
        """Also until the page has taken up the last change."""
        wait_until(lambda: self.value(f"Boolean({condition}) && !document.body.ariaBusy"),
                   condition)

    def node(self, name):
        selector = f'[data-key="{name}"], [name="{name}"]' if re.fullmatch(r"\w[\w.-]*",
                                                                           name) else name
        return (f"[...document.querySelectorAll({json.dumps(selector)})]"
                ".sort((a, b) => a.hidden - b.hidden || !a.clientWidth - !b.clientWidth)[0]")

    def texts(self, selector):
        return self.value(
            f"[...document.querySelectorAll({json.dumps(selector)})].map(e => e.textContent)")

    def point(self, kind, *places):
        """Presses at the first place, and lets go at the last."""
        moves = [{
            "type": "pointerMove",
            "x": round(x),
            "y": round(y),
            "duration": 0
        } for x, y in places]
        self.ask("input.performActions",
                 actions=[{
                     "type":
                     "pointer",
                     "id":
                     kind,
                     "parameters": {
                         "pointerType": kind
                     },
                     "actions": [
                         moves[0], {
                             "type": "pointerDown",
                             "button": 0
                         }, *moves[1:], {
                             "type": "pointerUp",
                             "button": 0
                         }
                     ]
                 }])

    def middle_of(self, name):
        self.wait(self.node(name))
        box = self.value(f"(e => (e.scrollIntoView({{block: 'center', inline: 'center'}}),"
                         f" e.getBoundingClientRect()))({self.node(name)})")
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def click(self, *names):
        for name in names:
            self.point("mouse", self.middle_of(name))
            self.wait()

    def press(self, *chords):
        """Each is a character, a key's name, or a list of those to hold together."""
        actions = []
        for chord in chords:
            keys = [KEYS.get(key, key) for key in ([chord] if isinstance(chord, str) else chord)]
            actions += [{"type": "keyDown", "value": key} for key in keys]
            actions += [{"type": "keyUp", "value": key} for key in reversed(keys)]
        self.ask("input.performActions",
                 actions=[{
                     "type": "key",
                     "id": "keys",
                     "actions": actions
                 }])

    def type(self, name, text):
        self.click(name)
        self.press(["control", "a"], "backspace", *text)
        self.wait()

    def set(self, name, value):
        """For lists and dates, whose pickers lie outside the page."""
        self.value(f"(e => (e.value = {json.dumps(value)},"
                   f" e.dispatchEvent(new Event('change', {{bubbles: true}}))))({self.node(name)})")
        self.wait()

    def give(self, name, *paths, until):
        """As if the operator had picked these files, or this folder."""
        handle = self.evaluate(f"document.querySelector('input[type=file][name=\"{name}\"]')")
        self.ask("input.setFiles",
                 element={"sharedId": handle["sharedId"]},
                 files=list(map(str, paths)))
        self.wait(until)

    def drop(self, name, *paths, until):
        """Drags files or folders in from outside, which only Chromium lets a test do."""
        session = self.ask("goog:cdp.getSession")["session"]
        x, y = self.middle_of(name)
        for kind in ("dragEnter", "dragOver", "dragOver", "dragOver", "drop"):
            data = {"items": [], "files": list(map(str, paths)), "dragOperationsMask": 1}
            self.browser.ask(
                "goog:cdp.sendCommand", **{
                    "method": "Input.dispatchDragEvent",
                    "session": session,
                    "params": {
                        "type": kind,
                        "x": x,
                        "y": y,
                        "data": data
                    }
                })
        self.wait(until)

    def download(self, *clicks):
        for old in self.browser.downloads.iterdir():
            old.unlink()
        self.click(*clicks)

        def finished():
            files = list(self.browser.downloads.iterdir())
            return len(files) == 1 and files[0].suffix in (
                ".zip", ".csv") and files[0].stat().st_size and files[0]

        return wait_until(finished, "the download")

    def save_into(self, folder, *clicks):
        with zipfile.ZipFile(self.download("save", *clicks)) as packed:
            packed.extractall(folder)
        self.click("dialog [value=ok]")
        return folder

    def send(self, command):
        return self.value(f"puzzleKiosk.command({json.dumps(command)})")

    def picture(self):
        address = self.value("document.querySelector('canvas').toDataURL()")
        return Image.open(io.BytesIO(base64.b64decode(address.split(",")[1]))).convert("RGB")

    def screenshot(self, **options):
        data = self.ask("browsingContext.captureScreenshot", **options)["data"]
        return Image.open(io.BytesIO(base64.b64decode(data))).convert("RGB")

    def await_hint(self):
        return wait_until(lambda: self.do("skip 50", "state")["game"]["hint"], "a hint")

    def key(self, *names):
        self.press(*names)


class Pointer:
    """A mouse or a finger on the canvas, for harness.players."""

    def __init__(self, page, kind):
        self.page, self.kind = page, kind
        self.box = page.value("document.querySelector('canvas').getBoundingClientRect()")
        self.scale = self.box["width"] / page.state()["width"]

    def at(self, *places):
        self.page.do("skip 1100")
        self.page.point(
            self.kind,
            *((self.box["x"] + x * self.scale, self.box["y"] + y * self.scale) for x, y in places))

    def press(self, name):
        self.at(centre(self.page.do("skip 400") and self.page.targets()[name]))

    def slide(self, direction):
        state = self.page.state()
        x, y = state["width"] / 2, state["height"] * 0.45
        dx, dy = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}[direction]
        self.at(*((x + dx * step, y + dy * step) for step in (-40, 10, 70)))


class PageTest(KioskTest):
    """A subclass for each browser sets `kind`."""

    kind = None

    @classmethod
    def setUpClass(cls):
        cls.browser = Browser(cls.kind)
        cls.addClassCleanup(cls.browser.close)

    def flat(self, name, colour, kind="PNG"):
        return self.write(name, encoded(Image.new("RGB", (400, 300), f"#{colour}"), kind))

    def open(self, *arguments, **options):
        page = Page(self.browser, *arguments, **options)
        self.addCleanup(lambda: self.assertEqual(page.value("troubles"), []))
        return page


def in_each_browser(tests, names):
    """Adds to `names`, a module's globals, a test class for each browser."""
    for kind in ("chromium", "firefox"):
        name = f"{tests.__name__}In{kind.title()}"
        names[name] = type(name, (tests, PageTest), {"kind": kind, "__module__": tests.__module__})
