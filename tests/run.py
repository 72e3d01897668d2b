"""Runs the tests of one folder, its classes side by side: run.py FOLDER JOBS [WORD]."""

import functools
import io
import multiprocessing
import os
import sys
import time
import unittest
from pathlib import Path
from typing import Iterator

TESTS = Path(__file__).parent


def flatten(suite: unittest.TestSuite) -> Iterator[unittest.TestCase]:
    for item in suite:
        yield from flatten(item) if isinstance(item, unittest.TestSuite) else [item]


@functools.cache
def classes() -> list[list[unittest.TestCase]]:
    word = sys.argv[3] if len(sys.argv) > 3 else ""
    found: dict[type, list[unittest.TestCase]] = {}
    for test in flatten(unittest.TestLoader().discover(str(TESTS / sys.argv[1]))):
        if word in test.id() or "_FailedTest" in test.id():
            found.setdefault(type(test), []).append(test)
    # A long class that came last would leave the other cores idle.
    return sorted(found.values(), reverse=True,
                  key=lambda tests: (getattr(tests[0], "is_long", False), len(tests)))


def run_class(index: int) -> tuple[str, int, set[str]]:
    tests = classes()[index]
    output = io.StringIO()
    started, used = time.monotonic(), sum(os.times()[:4])
    result = unittest.TextTestRunner(output, verbosity=2).run(unittest.TestSuite(tests))
    failed = {getattr(test, "test_case", test).id() for test, _ in result.failures + result.errors}
    passed = result.testsRun - len(failed) - len(result.skipped)
    heading = (f"== {type(tests[0]).__name__} ({time.monotonic() - started:.0f} s; "
               f"{sum(os.times()[:4]) - used:.1f} processor-seconds)\n")
    return heading + output.getvalue(), max(passed, 0), failed


def main() -> int:
    passed = 0
    failed: set[str] = set()
    count = len(classes())
    with multiprocessing.Pool(int(sys.argv[2])) as pool:
        for text, good, bad in pool.imap_unordered(run_class, range(count)):
            print(text, flush=True)
            passed += good
            failed |= bad
    print(f"{passed} passed, {len(failed)} failed", *sorted(failed), sep="\n  ")
    return 0 if passed and not failed else 1


if __name__ == "__main__":
    sys.exit(main())
