"""What a release answered, as kept in tests/fixtures/COMMIT.

BUILD=FOLDER python3 -m harness.released tests/fixtures/COMMIT writes the answers of the binary in
FOLDER beside the scripts and INI files there. Do that once, with the release's own binary.
"""

import json
import os
import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

from harness.kiosk import Script, run

DRAWING = {"x", "y", "w", "h", "frames", "pixels", "animating"}
SEEDS = (1, 2, 2027, 18446744073709551615)
LEVELS = ("easy", "medium", "hard", "expert")
RULES = (("sort", {}), ("sort", {"sort.rules": "match"}),
         ("sort", {"sort.rules": "match", "sort.spare": 1, "sort.capacity": 5}),
         ("memory", {}), ("2048", {}), ("2048", {"2048.size": 6, "2048.fours": 50}))


def without_drawing(value: Any) -> Any:
    if isinstance(value, list):
        return [without_drawing(item) for item in value]
    if isinstance(value, dict):
        return {key: without_drawing(item) for key, item in value.items() if key not in DRAWING}
    return value


def deals() -> list[str]:
    """A line for each game, rules, seed and level: a visit's first deal, and its second."""
    lines = []
    for game, rules in RULES:
        for seed in SEEDS:
            for level in LEVELS:
                kiosk = Script({**rules, f"{game}.level": level}, "320x240", seed)
                kiosk.do(f"open {game}")
                first = kiosk.game()["board"]
                kiosk.tap("new")
                named = [f"{key}={value}" for key, value in rules.items()]
                lines.append(" ".join([game, *named, f"seed={seed}", level, first,
                                       kiosk.game()["board"]]))
                kiosk.close()
    return lines


def commands_of(script: Path) -> list[str]:
    return [line for line in script.read_text().splitlines() if line and line[0] != "#"]


def replies(script: Path, *more_flags: str) -> list[dict[str, Any]]:
    """The script's first line gives its flags. NAME.state is the saved state, or its folder."""
    flags = script.read_text().splitlines()[0].lstrip("# ").split()
    with tempfile.TemporaryDirectory() as folder:
        state = script.with_suffix(".state")
        if state.is_dir():
            shutil.copytree(state, folder, dirs_exist_ok=True)
        elif state.exists():
            shutil.copy(state, Path(folder, "state"))
        result = run("--script", script.name, "--state-dir", folder, *flags, *more_flags,
                     cwd=script.parent, env={**os.environ, "TZ": "UTC"})
    assert result.returncode in (0, 1), (script, result.returncode, result.stderr)
    found = [without_drawing(json.loads(line)) for line in result.stdout.splitlines()]
    for reply in found:
        if "targets" in reply:
            reply["targets"] = [target["id"] for target in reply["targets"]]
        if "error" in reply:
            reply["error"] = True
    return found


def checked(ini: Path) -> str:
    """What is in force, with the changes of the folder NAME.state if there is one."""
    state = ini.with_suffix(".state")
    result = run("--check-config", "--config", ini,
                 *(["--state-dir", state] if state.is_dir() else []))
    assert result.returncode == 0, result.stderr
    return result.stdout


def record(folder: Path) -> None:
    (folder / "deals.txt").write_text("".join(f"{line}\n" for line in deals()))
    for script in folder.glob("*.script"):
        script.with_suffix(".replies").write_text("".join(
            json.dumps(reply, ensure_ascii=False, separators=(",", ":")) + "\n"
            for reply in replies(script)))
    for ini in folder.glob("*.ini"):
        ini.with_suffix(".checked").write_text(checked(ini))


if __name__ == "__main__":
    record(Path(sys.argv[1]).resolve())
