"""What each click does. The Game is asked about every rule."""

from __future__ import annotations

from typing import Any, SupportsIndex

from .._enums import Color, Ending
from .._errors import Error, IllegalActionError
from .._extras import rematch
from .._native import Action, Engine, Game
from ._words import say


class _Refusal(Exception):
    """The board's own reason for not doing something, as a key of its words."""


class Controller:
    """A game, who plays it, and what the people at the board are looking at."""

    def __init__(
        self,
        game: Game,
        white: SupportsIndex | None,
        black: SupportsIndex | None,
        real_dice: bool,
    ) -> None:
        #: Grows with each command, so that the page can tell an answer from an old scene.
        self.revision = 0
        self.open(game)
        levels = {Color.WHITE: white, Color.BLACK: black}
        self.engines = {
            color: Engine(level, game.seed) for color, level in levels.items() if level is not None
        }
        self.people = [color for color in Color if color not in self.engines]
        self.bottom = self.people[0] if self.people else Color.WHITE
        self.real_dice = bool(real_dice)
        self.shows_danger = False

    def open(self, game: Game) -> None:
        if not isinstance(game, Game):
            raise TypeError(
                f"expected a Game, not {type(game).__name__}; a level goes in white= or black="
            )
        self.game = game
        self._seen: object = None
        self.follow_game()

    def follow_game(self) -> None:
        """Drops all that referred to the game as it was, if a click or code has changed it."""
        now = len(self.game.history), self.game.position, self.game.outcome
        if now != self._seen:
            self._seen = now
            self.revision += 1
            #: The number of steps shown, while looking at an earlier moment.
            self.cursor: int | None = None
            self.selected: str | None = None
            self.first_die: int | None = None
            self.hint: Action | None = None
            self._clear_notes()

    def _clear_notes(self) -> None:
        self.refusal = ""
        self.is_confirming = False

    @property
    def is_automatic(self) -> bool:
        """Whether the computer makes the next step."""
        waits_for_dice = self.real_dice and self.game.needs_roll
        is_its_turn = self.game.position.turn in self.engines
        return is_its_turn and not (self.game.is_over or waits_for_dice)

    def obey(self, command: str, value: Any = None) -> None:
        self.follow_game()
        # Each open view of the board asks for the computer's step, and only one may get it.
        if command == "advance" and value != self.revision:
            return
        handler = getattr(self, f"_on_{command}")
        self.revision += 1
        self._clear_notes()
        try:
            handler(value)
        except Error as error:
            self.refusal = error.describe(self.game.language)
        except _Refusal as refusal:
            self.refusal = say(str(refusal), self.game.language)
        self.follow_game()

    def _check_turn(self) -> None:
        if self.cursor is not None:
            raise _Refusal("in_the_past")
        if self.is_automatic:
            raise _Refusal("not_your_turn")

    def _on_advance(self, _revision: int) -> None:
        if not self.is_automatic:
            return
        if self.game.needs_roll:
            self.game.roll()
        else:
            position = self.game.position
            self.game.play(self.engines[position.turn].choose(position))

    def _on_roll(self, _: None) -> None:
        self._check_turn()
        self.game.roll()

    def _on_die(self, face: int) -> None:
        self._check_turn()
        if self.first_die is None and self.game.needs_roll:
            self.first_die = face
        else:
            self.game.roll(self.first_die or face, face)

    def _on_pass(self, _: None) -> None:
        self._check_turn()
        self.game.play(Action.PASS)

    def _on_square(self, square: str) -> None:
        self._check_turn()
        self.hint = None
        position = self.game.position
        piece = position.piece_at(square)
        if position.piece_to_place:
            self.game.play(Action.placing(square))
        elif square == self.selected:
            self.selected = None
        elif self.selected and not (piece and piece.color == position.turn):
            self.game.play(Action.moving(self.selected, square))
        else:
            self._pick_up(square)

    def _pick_up(self, square: str) -> None:
        self.selected = None
        try:
            self.game.check(Action.moving(square, square))
        except IllegalActionError as error:
            # Any other reason is about the piece or the moment, wherever it were sent.
            if error.reason != "wrong-distance-or-direction":
                raise
        self.selected = square
        if all(action.origin != square for action in self.game.legal_actions()):
            raise _Refusal("stuck")

    def _on_cancel(self, _: None) -> None:
        self.selected = self.first_die = self.hint = None

    def _on_hint(self, _: None) -> None:
        self._check_turn()
        if not self.game.legal_actions():
            # Raises the game's own reason: the dice come first, or it is over.
            self.game.check(Action.PASS)
        self.hint = Engine(5, 0).choose(self.game.position)
        self.selected = self.hint.origin

    def _on_undo(self, _: None) -> None:
        game = self.game
        has_resigned = game.outcome is not None and game.outcome.reason == Ending.RESIGNED
        if self.first_die is not None:
            self.first_die = None
        elif has_resigned:
            game.undo()
        elif self.real_dice or not self.engines:
            if not game.undo():
                raise _Refusal("nothing_to_undo")
            while self.is_automatic and game.undo():
                pass
        elif not any(game.undo_choice(color) for color in self.people):
            raise _Refusal("nothing_to_undo")

    def _on_resign(self, _: None) -> None:
        self.game.resign(self.people[0] if len(self.people) == 1 else None)

    def _on_new(self, is_confirmed: bool | None) -> None:
        if self.game.history and not is_confirmed:
            self.is_confirming = True
            return
        game = rematch(self.game)
        game.tags = {name: it for name, it in self.game.tags.items() if name in ("White", "Black")}
        self.open(game)

    def _on_seek(self, steps: int) -> None:
        self._on_cancel(None)
        self.cursor = max(steps, 0) if steps < len(self.game.history) else None

    def _on_step(self, by: int) -> None:
        self._on_seek((len(self.game.history) if self.cursor is None else self.cursor) + by)

    def _on_danger(self, _: None) -> None:
        self.shows_danger = not self.shows_danger

    def _on_real_dice(self, _: None) -> None:
        self.real_dice, self.first_die = not self.real_dice, None

    def _on_flip(self, _: None) -> None:
        self.bottom = self.bottom.opponent

    def _on_language(self, _: None) -> None:
        self.game.language = "pt" if self.game.language == "en" else "en"
