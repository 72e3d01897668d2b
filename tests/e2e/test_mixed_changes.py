"""Save, Load, edits on the stick, `set`, changes to the file, restarts and power cuts, mixed at
random. MIXED_SEEDS=N runs more of them."""

import configparser
import os
import random
import shutil

from harness.kiosk import native_only
from harness.transfer import TransferTest, contents

VALUES = {"sort.level": ["tiny", "easy", "medium", "hard"], "2048.size": list("3456"),
          "sound.volume": ["0", "25", "70"], "brand.title": ["One", "Two", "Three"],
          "display.rotation": ["0", "180"], "kiosk.languages": ["de", "de, en", "en, de"]}
SEEDS = int(os.environ.get("MIXED_SEEDS", 1))


def ini_text(values):
    return "".join("[{}]\n{} = {}\n".format(*name.split("."), value)
                   for name, value in values.items())


def values_in(folder):
    parser = configparser.ConfigParser(interpolation=None, delimiters="=", strict=False)
    parser.read(folder / "kiosk.ini")
    return {f"{name}.{key}": value for name in parser for key, value in parser[name].items()}


def made_by(folder):
    """The settings that a folder names, with the slides' files in place of their folder's name."""
    values = values_in(folder)
    found = {name: values[name] for name in VALUES if name in values}
    if "slides.folder" in values:
        found["slides"] = contents(folder / values["slides.folder"])
    return found


@native_only
class Mixed(TransferTest):
    is_long = True

    def begin(self, seed):
        for old in self.folder.iterdir():
            shutil.rmtree(old)
        self.stick.mkdir()
        self.random, self.history, self.on_stick = random.Random(seed), [seed], {}
        self.file = {**{name: values[0] for name, values in VALUES.items()}, "slides.folder": "ads"}
        self.add_slide(self.folder / "a/ads")
        self.kiosk = self.machine(ini=ini_text(self.file), size="320x240")
        self.wanted = made_by(self.folder / "a")

    def add_slide(self, folder):
        number = len(self.history)
        return self.picture(folder / f"{number}.png", number)

    def other_value(self, present):
        name = self.random.choice(list(VALUES))
        return name, self.random.choice([v for v in VALUES[name] if v != present.get(name)])

    def restart(self):
        self.kiosk.close()
        self.kiosk = self.machine(size="320x240")

    def check(self, *allowed):
        self.assertIn(made_by(self.save(self.kiosk, self.folder / "probe")), allowed, self.history)
        for path, made in self.on_stick.items():
            self.assertEqual(path.exists() and path.read_bytes(), made, (path, self.history))

    def command(self, text, changes):
        before, self.wanted = self.wanted, {**self.wanted, **changes}
        if self.random.random() > 0.25:
            self.kiosk.do(text)
            return
        self.kiosk.close()
        for write in self.cut_at_each_write(text):
            self.history.append(f"cut {write}")
            self.restart()
            self.check(before, self.wanted)
            self.kiosk.close()
            self.cuts += 1
        self.restart()

    def some_folder(self):
        folders = sorted(path.parent for path in self.stick.glob("[!.]*/kiosk.ini"))
        if folders and self.random.random() < 0.8:
            return self.random.choice(folders)
        path = self.write(self.stick / f"own {len(self.history)}/kiosk.ini",
                          ini_text(dict([self.other_value({})])))
        self.on_stick[path] = path.read_bytes()
        return path.parent

    def do_set(self):
        name, value = self.other_value(self.wanted)
        self.command(f"set {name}={value}", {name: value})

    def do_save(self):
        self.command(f"export {self.stick}", {})

    def do_load(self):
        folder = self.some_folder()
        self.command(f"import {folder}", made_by(folder))

    def do_edit_on_the_stick(self):
        folder = self.some_folder()
        values = {name: value for name, value in values_in(folder).items()
                  if (name in VALUES or name == "slides.folder") and self.random.random() < 0.7}
        path = self.write(folder / "kiosk.ini",
                          ini_text({**values, **dict([self.other_value({})])}))
        self.on_stick[path] = path.read_bytes()

    def do_add_to_the_stick(self):
        folder = self.some_folder()
        slides = values_in(folder).get("slides.folder")
        path = self.add_slide(folder / slides) if slides else self.write(folder / "notes", "mine")
        self.on_stick[path] = path.read_bytes()

    def do_change_the_file(self):
        if self.random.random() < 0.3:
            self.add_slide(self.folder / "a/ads")
            self.wanted["slides"] = contents(self.folder / "a/ads")
        else:
            name, value = self.other_value(self.file)
            self.file[name] = self.wanted[name] = value
        self.write("a/kiosk.ini", ini_text(self.file))
        self.random.choice([self.restart, lambda: self.kiosk.do("reload")])()

    def do_lose_the_file_for_a_while(self):
        lines = ini_text(self.file).splitlines(keepends=True)
        for text in ("".join(lines[:self.random.choice([0, self.random.randrange(len(lines))])]),
                     ini_text(self.file)):
            self.kiosk.do("state")
            self.write("a/kiosk.ini", text)
            self.random.choice([self.restart, lambda: self.kiosk.do("reload")])()

    def test_no_file_or_setting_that_a_person_made_is_lost(self):
        steps = [name for name in dir(self) if name.startswith("do_")] + ["do_save", "restart"]
        self.cuts = 0
        for seed in range(SEEDS):
            self.begin(seed)
            for _ in range(45):
                self.history.append(self.random.choice(steps))
                getattr(self, self.history[-1])()
                self.check(self.wanted)
            self.kiosk.close()
        self.assertGreater(self.cuts, 10 * SEEDS)
