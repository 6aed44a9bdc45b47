import pytest
from support import json_lines

import xadrez_sorte as xs


def test_every_case_gives_its_actions_and_positions():
    for case in json_lines("conformance/cases.jsonl"):
        start = xs.Position(case["position"])
        assert start.fen() == case["position"]
        rolled = start.after_roll(case["roll"]) if case["roll"] else start
        assert rolled.fen() == case["rolled"]
        after = {str(action): rolled.after(action).fen() for action in rolled.legal_actions()}
        assert after == case["after"], case["name"]
        assert after == {text: rolled.after(text).fen() for text in after}
        assert all(rolled.parse_action(rolled.spell(text)) == text for text in after)


@pytest.mark.parametrize("case", json_lines("conformance/perft.jsonl"))
def test_perft(case):
    position = xs.Position(case["position"])
    assert [position.perft(depth) for depth in (1, 2, 3, 4)] == case["counts"]


@pytest.mark.parametrize("color", ["white", "black"])
def test_reach(color):
    for case in json_lines("conformance/reach.jsonl"):
        position = xs.Position(case["position"])
        expected = {square: case[color].get(square, 0) for square in xs.SQUARES}
        assert position.reach_map(color) == expected
        assert [position.reach(color, square) for square in range(64)] == [*expected.values()]
