import contextlib
import importlib
import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
DATA = ROOT / "tests" / "data"

# The only reasons for which a test is skipped. Pyodide's NumPy, pandas and SQLite are not on npm.
LACKING = {
    "darwin": {"memory cap"},
    "win32": {"memory cap", "fork", "/dev/zero"},
    "emscripten": {"memory cap", "fork", "subprocesses", "threads", "NumPy", "pandas", "SQLite"},
}.get(sys.platform, set())

np = None if "NumPy" in LACKING else importlib.import_module("numpy")
pd = None if "pandas" in LACKING else importlib.import_module("pandas")

# The steps of a game that can be made as long as a test needs.
START = "5+6 e1-e4 2+3 a8-a7 "
AGAIN = "2+2 e4-f4 2+2 a7-b7 2+2 f4-e4 2+2 b7-a7 "


def needs(*features):
    lacking = sorted(LACKING.intersection(features))
    return pytest.mark.skipif(bool(lacking), reason=f"no {' or '.join(lacking)} on {sys.platform}")


def json_lines(name):
    cases = [json.loads(line) for line in (DATA / name).read_text(encoding="utf-8").splitlines()]
    assert cases
    return cases


def play_on(game, actions=10_000):
    """Plays the last legal action each time, and returns the game."""
    for _ in range(actions):
        if game.needs_roll:
            game.roll()
        if game.is_over:
            break
        game.play(game.legal_actions()[-1])
    return game


@contextlib.contextmanager
def output(encoding):
    """Makes standard output a stream in that encoding. It gives a function that reads it back."""
    stream = io.TextIOWrapper(io.BytesIO(), encoding, newline="\n", write_through=True)
    with contextlib.redirect_stdout(stream):
        yield lambda: stream.buffer.getvalue().decode(encoding)


def python(code, encoding="cp1252"):
    """Starts another interpreter, whose `xs` is the package. It prints as to a pipe on Windows."""
    command = [sys.executable, "-u", "-c", f"import xadrez_sorte as xs\n{code}"]
    pipe = subprocess.PIPE
    environment = {**os.environ, "PYTHONIOENCODING": encoding}
    return subprocess.Popen(command, stdout=pipe, stderr=pipe, encoding=encoding, env=environment)


def finish(process):
    """What it printed. The limit on time only keeps a hang from lasting."""
    try:
        out, errors = process.communicate(timeout=120)
    finally:
        process.kill()
    assert process.returncode == 0, errors
    return out


def assert_stops_on_ctrl_c(endless_call, prepare=""):
    """Ctrl-C is sent by a Python thread, which could not run if the call kept the GIL."""
    code = f"""
import signal, threading
{prepare}
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer(0.3, signal.raise_signal, [signal.SIGINT]).start()
try:
    {endless_call}
except KeyboardInterrupt:
    print("stopped")
"""
    assert finish(python(code)) == "stopped\n"
