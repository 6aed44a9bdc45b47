"""Prints the exact odds of the dice, and the squares that White can reach at the start."""

import xadrez_sorte as xs

print("piece  brought usable")
for role in xs.Role:
    print(f"{role:7}{role.promotion_probability!s:>7}{role.usable_probability!s:>7}")

start = xs.Position()
print(f"\nThe first turn is lost with probability {start.lost_turn_probability()}.\n")
print(start.text(danger=xs.BLACK))
