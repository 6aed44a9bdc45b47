"""Plays a game at random, tells its last steps, and checks that its record reads back."""

import random

import xadrez_sorte as xs

players = random.Random(1)
game = xs.Game(seed=7)
while not game.is_over:
    if game.needs_roll:
        game.roll()
    game.play(players.choice(game.legal_actions()))

for step in game.history[-4:]:
    print(step.describe())
print(game)
assert xs.Game.from_record(game.to_record()) == game
