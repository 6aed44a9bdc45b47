import pytest

import xadrez_sorte as xs


@pytest.fixture
def game():
    """A game in which White has moved and Black has thrown V1."""
    return xs.Game.from_record('[White "Brancas"]\n1. 5+6 e1-e4 {Longe!} 2. 2+3', seed=7)
