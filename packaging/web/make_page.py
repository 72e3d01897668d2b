"""Prints the page as one file: make_page.py TEMPLATE SCRIPT STYLE WASM."""

import base64
import gzip
import hashlib
import re
import sys
from pathlib import Path


def policy_hash(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


def main() -> None:
    template, script, style = (Path(path).read_text(encoding="utf-8") for path in sys.argv[1:4])
    # Inside a script element, HTML gives these a meaning of their own.
    script = re.sub(r"<(?=/?script|!--)", r"\\x3c", script, flags=re.IGNORECASE)
    core = gzip.compress(Path(sys.argv[4]).read_bytes(), compresslevel=6, mtime=0)
    parts = {"SCRIPT": script, "SCRIPT_HASH": policy_hash(script), "STYLE": style,
             "STYLE_HASH": policy_hash(style), "CORE": base64.b64encode(core).decode()}
    sys.stdout.buffer.write(re.sub(r"@(\w+)@", lambda name: parts[name[1]], template).encode())


if __name__ == "__main__":
    main()
