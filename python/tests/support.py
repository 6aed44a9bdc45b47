import json
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
DATA = ROOT / "tests" / "data"

# The steps of a game that can be made as long as a test needs.
START = "5+6 e1-e4 2+3 a8-a7 "
AGAIN = "2+2 e4-f4 2+2 a7-b7 2+2 f4-e4 2+2 b7-a7 "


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


def python(code):
    """Starts another interpreter. Its `xs` is the package."""
    command = [sys.executable, "-u", "-c", f"import xadrez_sorte as xs\n{code}"]
    pipe = subprocess.PIPE
    environment = {**os.environ, "PYTHONIOENCODING": "utf-8"}
    return subprocess.Popen(command, stdout=pipe, stderr=pipe, encoding="utf-8", env=environment)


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
import os, signal, threading
{prepare}
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer(0.3, os.kill, [os.getpid(), {int(signal.SIGINT)}]).start()
try:
    {endless_call}
except KeyboardInterrupt:
    print("stopped")
"""
    assert finish(python(code)) == "stopped\n"
