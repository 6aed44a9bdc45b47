"""Tests a strategy of your own against random play, and reviews one of its games."""

import xadrez_sorte as xs


def capture_and_keep_safe(position: xs.Position) -> xs.Action:
    """Captures if it can, and otherwise goes where the fewest throws could take the piece."""

    def worth(action: xs.Action) -> tuple[bool, int]:
        if action.target is None:
            return False, 0
        return position.piece_at(action.target) is not None, -position.risk(action)

    return max(position.legal_actions(), key=worth)


runs = xs.simulate(200, white=capture_and_keep_safe, black=0, seed=1)
print(runs.summary(), end="\n\n")

shortest = min(runs, key=lambda row: row.actions)
print(xs.review(runs.game(shortest.game)))
