"""Calls that the stubs must accept. mypy reads this file, and `test_values.py` runs it."""

from typing import assert_type

import numpy as np

import xadrez_sorte as xs
from xadrez_sorte import worksheet

one = np.int64(1)
runs = xs.simulate(one, one, one, seed=one, threads=one, start="kings")
game, engine = runs.game(one - 1), xs.Engine(one, one, time=one)
assert_type(game.history[one], xs.Step)
session = xs.Session(one, game=game, seed=one)
session.white = session.black = one
session.show_moment(one, None)
xs.Question(game.position_at(one), one, one)
worksheet.html(one)

many = runs.positions()
assert_type(many[one], xs.Position)
assert_type(many[np.arange(2)][[0, 1]][:1] + many, xs.Positions)
assert_type(engine.evaluate(many[0], depth=one), float)
engine.evaluate(many, depth=one, threads=one).mean()
