"""All that the page shows, worked out here so that its script needs no rule."""

from __future__ import annotations

from typing import Any

from .. import SQUARES
from .._enums import Color, Piece
from .._native import Action, Event, Position, Roll
from ._controller import Controller
from ._words import say, words

_STEPS_IN_LOG = 4


def picture(board: Controller, **options: Any) -> str:
    game = board.game
    names: dict[str, Any] = {
        color.value: say("computer", game.language).format(level=engine.level)
        for color, engine in board.engines.items()
        if color.value not in game.tags
    }
    return game.svg(
        step=board.cursor,
        bottom=board.bottom,
        selected=board.selected,
        danger=_endangered(board),
        targets=board.cursor is not None or not board.is_automatic,
        **names,
        **options,
    )


def scene(board: Controller) -> dict[str, Any]:
    game, language = board.game, board.game.language
    steps = len(game.history)
    is_present = board.cursor is None
    shown = steps if board.cursor is None else board.cursor
    position = game.position_at(shown)
    recent = [game.events(step) for step in range(max(shown - _STEPS_IN_LOG, 0), shown)]
    throw = next((it for events in recent[::-1] for it in events if it.roll), None)
    move = next((it for events in recent[-1:] for it in events if it.origin), None)
    is_over = is_present and game.is_over
    is_yours = is_present and not is_over and not board.is_automatic
    actions = game.legal_actions() if is_yours else []
    task = _task(board, actions)
    log = [" ".join(event.describe(language) for event in events) for events in recent]
    if game.roll_off and shown < _STEPS_IN_LOG:
        log.insert(0, game.roll_off.describe(language))
    return {
        "revision": board.revision,
        "language": language,
        "words": words(language),
        "svg": picture(board, roll=None),
        "squares": _squares(board, position, actions),
        "move": move and [move.origin, move.square],
        "turn": None if is_over else position.turn.value,
        "status": game.describe() if is_present else position.describe(language),
        "task": task,
        "note": board.refusal or _advice(board, task),
        "is_refused": bool(board.refusal),
        "is_confirming": board.is_confirming,
        "dice": _dice(board, throw),
        "is_thrown": not (position.needs_roll or is_over) or board.first_die is not None,
        "table": _table(position, throw, language),
        "log": log[::-1],
        "shown": shown,
        "steps": steps,
        "pressed": {"danger": board.shows_danger, "real_dice": board.real_dice},
        "record": game.to_record(),
    }


def _endangered(board: Controller) -> Color | None:
    if not board.shows_danger:
        return None
    if len(board.people) == 1:
        return board.people[0]
    return board.game.position_at(-1 if board.cursor is None else board.cursor).turn


def _task(board: Controller, actions: list[Action]) -> str:
    """What the board waits for."""
    if board.cursor is not None:
        return "return"
    if board.game.is_over:
        return "over"
    if board.is_automatic:
        return "wait"
    if not actions:
        return "enter" if board.real_dice else "roll"
    return "aim" if board.selected and actions[0].kind == "move" else actions[0].kind


def _advice(board: Controller, task: str) -> str:
    language = board.game.language
    if board.is_confirming:
        return say("confirm_new", language)
    if hint := board.hint:
        return say(f"hint_{hint.kind}", language).format(origin=hint.origin, target=hint.target)
    if task == "enter":
        return say("second_die" if board.first_die else "first_die", language)
    if side := _endangered(board):
        enemy = side.opponent.describe(language)
        return say("danger_key", language).format(side=enemy, lower=enemy.lower())
    return ""


def _dice(board: Controller, throw: Event | None) -> list[int]:
    """Two faces, where 0 is blank, or one sum. Before any throw, faded dice are decoration."""
    if board.first_die:
        return [board.first_die, 0]
    if throw and throw.roll:
        return list(throw.roll.dice or [throw.roll.sum])
    return [5, 6] if board.game.start.needs_roll else [0, 0]


def _table(position: Position, throw: Event | None, language: str) -> list[dict[str, Any]]:
    """What each sum gives on the throw that comes next, or on the one just made."""
    if position.needs_roll or throw is None:
        throw, promotes = None, position.promotion_due(position.turn)
    else:
        promotes = bool(throw.promotion)
    figurines = {piece.role: piece.figurine for piece in Piece if piece.color == Color.WHITE}
    return [
        {
            "sum": roll.sum,
            "sign": figurines[roll.promotion] if promotes else roll.movement.value,
            "title": (roll.promotion if promotes else roll.movement).describe(language),
            "is_thrown": bool(throw and throw.roll and throw.roll.sum == roll.sum),
        }
        for roll in map(Roll, range(2, 13))
    ]


def _squares(board: Controller, position: Position, actions: list[Action]) -> dict[str, Any]:
    """Each square's marks, and the same in words for those who cannot see the picture."""
    language, side = board.game.language, _endangered(board)
    danger = position.reach_map(side.opponent) if side else {}
    marked = {
        "selected": {board.selected},
        "movable": {action.origin for action in actions},
        "target": {action.target for action in actions if action.origin == board.selected},
        "hinted": {board.hint.origin, board.hint.target} if board.hint else set(),
    }
    squares = {}
    for square in SQUARES:
        marks = [mark for mark, members in marked.items() if square in members]
        label = [square]
        if piece := position.piece_at(square):
            label.append(piece.describe(language))
        label += [say(mark, language) for mark in marks]
        if danger.get(square):
            label.append(say("reach", language).format(throws=danger[square]))
        squares[square] = {"marks": marks, "label": ", ".join(label)}
    return squares
