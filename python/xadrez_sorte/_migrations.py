"""What pickles of earlier releases hold, brought up to date. Each class's `__setstate__` is here.

A field that an earlier pickle merely lacks may instead have a default in its class.
"""

from typing import Any

from . import _native
from ._enums import Dice, Task


def session(state: tuple[Any, ...]) -> tuple[Any, ...]:
    return state if len(state) == 3 else (*state, ((None, None), False))


def environment(self: object, state: dict[str, Any]) -> None:
    vars(self).update({"_model": state["_game"], **state})


def view(self: Any, state: dict[str, Any]) -> None:
    empty = ("roll_off_throws", "last_events", "hint_facts", "advice_facts", "legal_actions")
    vars(self).update(dict.fromkeys(self.__dataclass_fields__), **dict.fromkeys(empty, ()))
    vars(self).update(can_act=False, dice=Dice.SEED, task=Task.OVER)
    vars(self).update(is_looking_back=state["step"] < state["steps"])
    vars(self).update({"names": (None, None), "captured": ((), ()), **state})


def review(self: object, state: dict[str, Any]) -> None:
    held = _native.HeldReview(state["json"]) if "json" in state else RenderedReview(state)
    vars(self).update(_held=held, language=state["language"])


def lacking() -> ValueError:
    return ValueError("an earlier release made this review: review its game again")


class RenderedReview:
    """Stands in for a `HeldReview`. Version 0.1 pickled a review's texts, and not its game."""

    def __init__(self, state: dict[str, Any]) -> None:
        self._state = state

    def _get(self, name: str) -> Any:
        if name not in self._state:
            raise lacking()
        return self._state[name]

    def _told_to(self, player: str) -> Any:
        return self._get("_players")[_native.color_code(player)]

    def state(self) -> dict[str, Any]:
        return self._state

    def start_score(self) -> Any:
        return self._get("start_score")

    def steps(self) -> Any:
        return self._get("steps")

    def totals(self, color: str) -> Any:
        return self._get("_sides")[_native.color_code(color)][0]

    def turning_points(self, color: str) -> Any:
        return self._get("_sides")[_native.color_code(color)][1]

    def answer(self) -> Any:
        return self._get("_coaching")[0]

    def moments(self, player: str | None) -> list[tuple[Any, ...]]:
        moments = self._get("_coaching")[1] if player is None else self._told_to(player)[1]
        return [(*it[:4], *(it[4] if it[4:] else (False, None, None))) for it in moments]

    def describe(self, player: str | None, language: str) -> Any:
        sentences = self._get("_sentences") if player is None else self._told_to(player)[0]
        return sentences[_native.language_code(language)]

    def html(self, player: str, language: str) -> str:
        return _native.review_html(self._told_to(player)[2], language)

    def record(self, language: str) -> Any:
        if (record := self._get("_coaching")[2][_native.language_code(language)]) is None:
            raise ValueError("the game has no room for more comments")
        return record

    def svg(self, language: str) -> Any:
        return self._get("_charts")[_native.language_code(language)]
