"""A board to play on in a notebook: `Board(black=2)`."""

from __future__ import annotations

import json
import threading
from base64 import b64decode
from pathlib import Path
from typing import Any, SupportsIndex

from .._errors import Error
from .._extras import needs
from .._native import Action, Game, Session

with needs("widget", "anywidget"):
    import anywidget
    import traitlets
    from IPython.core.getipython import get_ipython
    from IPython.display import display

    from ._still import Still

__all__ = ["Board"]


class Board(anywidget.AnyWidget):
    """A playable board for a Game, for a Session, or else for a new game.

    `white` and `black` are levels from 0 to 5; a side without one is played by a person.
    `language` sets the game's, 'en' or 'pt'. With `real_dice`, every throw waits to be entered.
    A Session keeps whatever of these is not given.
    """

    _esm = Path(__file__).with_name("board.js")
    _css = Path(__file__).with_name("board.css")
    _scene: traitlets.Dict[str, Any] = traitlets.Dict().tag(sync=True)
    _still_name = traitlets.Unicode().tag(sync=True)
    _shell: Any = None

    def __init__(
        self,
        game: Game | Session | None = None,
        *,
        white: SupportsIndex | None = None,
        black: SupportsIndex | None = None,
        language: str | None = None,
        real_dice: bool = False,
    ) -> None:
        if not isinstance(game, (Game, Session, type(None))):
            raise TypeError(
                f"expected a Game or a Session, not {type(game).__name__}; "
                "a level goes in white= or black="
            )
        session = game if isinstance(game, Session) else Session(game=game)
        given = {"white": white, "black": black, "language": language}
        for name, value in given.items():
            if value is not None:
                setattr(session, name, value)
        session.real_dice |= bool(real_dice)
        still = Still(session)
        super().__init__(_scene=json.loads(session._scene()), _still_name=still.name)
        self._session, self._still = session, still
        # JupyterLab delivers clicks on one thread while it runs cells on another.
        self._lock = threading.RLock()
        self.on_msg(self._receive)
        self._shell = get_ipython()
        if self._shell:
            self._shell.events.register("post_run_cell", self._after_cell)

    @property
    def session(self) -> Session:
        """The session that the board shows. Its `save()` keeps the players and the dice too."""
        return self._session

    @property
    def game(self) -> Game:
        """The game on the board, not a copy of it. It can be changed or replaced."""
        return self._session.game

    @game.setter
    def game(self, game: Game) -> None:
        self._session.game = game
        self.refresh()

    def refresh(self) -> None:
        """Shows the changes that code has made to the game. The end of any cell does so too."""
        self._show()

    def close(self) -> None:
        """Takes the board off the page. Its game remains."""
        if self._shell:
            self._shell.events.unregister("post_run_cell", self._after_cell)
            self._shell = None
        super().close()

    def _after_cell(self, _result: object) -> None:
        self.refresh()

    def _show(self, **more: object) -> None:
        with self._lock:
            self._scene = {**json.loads(self._session._scene()), **more}
            self._still.update()

    def _receive(self, _widget: object, message: dict[str, Any], _buffers: object) -> None:
        with self._lock:
            more = {}
            try:
                if message["command"] == "review":
                    more["review"] = json.loads(self._session._review_scene())
                _obey(self._session, message["command"], message.get("value"))
            except Error as error:
                more["refusal"] = error.describe(self._session.language)
            self._show(answered=message.get("id"), **more)

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        self.refresh()
        data, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        return {**data, **self._still.formats()}, metadata

    def _ipython_display_(self) -> None:
        self.refresh()
        if self.comm:
            data, metadata = super()._repr_mimebundle_() or ({}, {})
            display(data, metadata=metadata, raw=True)
        self._still.show()

    def __repr__(self) -> str:
        return f"<Board of {self.game!r}>"


def _obey(session: Session, command: str, value: Any) -> None:
    if command in ("put_down", "hint", "undo", "redo", "new_game", "flip"):
        getattr(session, command)()
    elif command in ("touch", "roll", "resign", "show_danger"):
        getattr(session, command)(value)
    elif command in ("real_dice", "language"):
        setattr(session, command, value)
    elif command == "pass":
        session.play(Action.PASS)
    elif command == "look_at":
        session.look_at(value if value < session.view().steps else None)
    elif command == "show_moment":
        session.show_moment(*value)
    elif command == "open":
        session.open(b64decode(value))
    # Each open view of the board asks for the computer's step, and only one may get it.
    elif command == "advance" and value == session.view().revision:
        session.advance()
