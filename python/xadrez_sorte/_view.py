"""What a session shows."""

from dataclasses import dataclass

from . import _migrations
from ._enums import (
    Color,
    Dice,
    Direction,
    LostTurn,
    Piece,
    Promotion,
    Role,
    RollOffResult,
    Task,
    Trial,
)
from ._native import Action, Event, Outcome, Position, Roll
from ._reports import Fact


@dataclass(frozen=True)
class View:
    """A session at one moment, in one language. Only the library builds one.

    All that `status`, `narration`, `refusal` and `advice` say is also in the other fields.
    """

    #: As `Session.waiting_for`.
    waiting_for: str
    #: The side whose throw or action comes next; None at the end.
    side: Color | None
    position: Position
    #: How the game ended, off the board too.
    outcome: Outcome | None
    #: The last throw, of the roll-off too.
    roll: Roll | None
    #: What must happen next, or how the game ended.
    status: str
    #: What the last step did, and why it led where it did.
    narration: str
    #: Why the last call was refused, in words and by its stable name.
    refusal: str | None
    refusal_code: str | None
    #: The square that the refusal is about, such as the one that blocks the way.
    refusal_square: str | None
    #: What `Session.hint` or `Session.show_moment` suggested.
    hint: Action | None
    #: In words: the hint and its reason, or else the verdict on a trial, or else the danger.
    advice: str
    #: Whether the person to act has lost the turn, and can only play the pass.
    must_pass: bool
    #: The squares of the person's pieces that can move.
    movable: tuple[str, ...]
    #: The square of the piece that is picked up.
    selected: str | None
    #: Where that piece can go, or where the piece that a promotion brings can be placed.
    targets: tuple[str, ...]
    #: For each target, on how many of the 36 throws the piece could then be captured there.
    risks: tuple[int, ...]
    #: The number of the turn, as in the record; 0 during the roll-off.
    turn: int
    #: How many steps are shown, and how many the game has.
    step: int
    steps: int
    #: The last step's events, if the view has just gone one step forward. `Session.events_since`
    #: gives all those since any `revision`.
    events: tuple[Event, ...]
    revision: int
    can_undo: bool
    can_redo: bool
    #: The side to draw at the bottom.
    bottom: Color
    #: The side whose danger is to be shown, after `Session.show_danger`.
    danger: Color | None
    #: Whether the session waits for a throw or an action from the person whose view this is.
    can_act: bool
    #: White's name and Black's, safe to print.
    names: tuple[str | None, str | None]
    dice: Dice
    #: What `side` must do next, whether a person or the computer plays it.
    task: Task
    #: Which way the throw to move goes and how far, until it is used.
    direction: Direction | None
    distance: int | None
    #: The piece that is to be placed.
    to_place: Piece | None
    #: Why `side` can only pass, or why the last step was a pass; and the role in that reason.
    lost_turn: LostTurn | None
    lost_turn_role: Role | None
    #: What the last move led to, if it reached the far rank or made room for a pawn there.
    promotion: Promotion | None
    #: Before the first step, the roll-off's latest throws, White's first; and what they decided.
    roll_off_throws: tuple[Roll, ...]
    roll_off: RollOffResult | None
    #: The events of the last step. Unlike `events`, they are there after an undo or a load too.
    last_events: tuple[Event, ...]
    #: The facts that the hint gives as its reason.
    hint_facts: tuple[Fact, ...]
    #: The piece that the refusal is about, and the square from which a move was tried.
    refusal_piece: Piece | None
    refusal_origin: str | None
    #: After `Session.try_again`: the verdict on the last action tried, and that action.
    trial: Trial | None
    tried: Action | None
    #: The facts behind `advice`: those of the action tried or, while the danger is shown, that the
    #: enemy king can reach its far rank.
    advice_facts: tuple[Fact, ...]
    #: The pieces that White and that Black have lost in this game so far.
    captured: tuple[tuple[Role, ...], tuple[Role, ...]]
    #: The legal actions in their usual order, if the viewer is to choose among them.
    legal_actions: tuple[Action, ...]
    #: Whether an earlier moment is shown. If not, waiting for nothing means the game cannot go on.
    is_looking_back: bool

    __setstate__ = _migrations.view
