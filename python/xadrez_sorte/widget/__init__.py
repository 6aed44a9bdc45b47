"""A board to play on in a notebook: `Board(black=2)`."""

from __future__ import annotations

import json
import threading
from collections.abc import Iterable
from itertools import product
from pathlib import Path
from typing import Any
from weakref import WeakSet

from .._errors import Error
from .._extras import needs
from .._native import BoardHost, Game, Position, Session
from .._simulation import Player

with needs("widget", "anywidget"):
    import anywidget
    import traitlets
    from IPython.core.getipython import get_ipython
    from IPython.display import display

    from ._still import Still

__all__ = ["Board"]

_HELLO = {"command": "hello"}

_open_boards: WeakSet[Board] = WeakSet()
# JupyterLab delivers clicks on one thread while it runs cells on another.
_lock = threading.RLock()


class Board(anywidget.AnyWidget):
    """A playable board for a Game, a Session, a saved game's file or a position to go on from, or
    else for a new game with `rules` and `start`.

    `white` and `black` are levels from 0 to 5, or functions; a person plays any other side.
    `language`, 'en' or 'pt', becomes the game's. With `real_dice`, every throw waits to be entered.
    If a Game has no step yet and its seed made the roll-off, real dice throw that again too.
    A Session keeps its own value for each of these that is not given.
    """

    _esm, _css = (
        Path(__file__).with_name(it).read_text("utf-8") for it in ("board.js", "board.css")
    )
    _reply: traitlets.Dict[str, Any] = traitlets.Dict().tag(sync=True)
    #: The id of the widget's model, which is also that of its still picture.
    _name = traitlets.Unicode().tag(sync=True)
    _shell: Any = None

    def __init__(
        self,
        game: Game | Session | Position | Path | str | None = None,
        *,
        white: Player | None = None,
        black: Player | None = None,
        language: str | None = None,
        real_dice: bool = False,
        rules: str | Iterable[str] | None = None,
        start: Position | str | None = None,
    ) -> None:
        if isinstance(game, Path) or (isinstance(game, str) and Path(game).suffix):
            game = Session.load(Path(game), language=language)
        elif isinstance(game, (Position, str)):
            game, rules = Game(position=game, rules=rules, language=language), None
        elif not isinstance(game, (Game, Session, type(None))):
            raise TypeError(
                f"expected a Game, a Session, a file or a position, not {type(game).__name__}"
                + "; a level goes in white= or black=" * hasattr(game, "__index__")
            )
        if game is not None and (rules, start) != (None, None):
            name = "start" if rules is None else "rules"
            raise TypeError(f"{name}= is for a new game; a Game or a Session has its own")
        session = (
            game if isinstance(game, Session) else Session(game=game, rules=rules, start=start)
        )
        given = {"white": white, "black": black, "language": language}
        for name, value in given.items():
            if value is not None:
                setattr(session, name, value)
        session.real_dice |= bool(real_dice)
        if isinstance(game, Game):
            BoardHost.await_real_roll_off(session)
        self._session, self._host, self._still = session, BoardHost(session), Still(session)
        self._shell = get_ipython()
        self._cell, self._run = _running_cell(self._shell)
        with _lock:
            is_put_aside = self._take_over()
            reply = {**self._answer(_HELLO), "is_put_aside": is_put_aside}
            super().__init__(model_id=self._still.name, _name=self._still.name, _reply=reply)
            _open_boards.add(self)
        self.on_msg(self._receive)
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
        language = self._session.language
        if isinstance(game, Game) and game is not self.game:
            self._host.put_aside(self._session)
        self._session.game = game
        # English is what a game speaks when nobody has chosen.
        if game.language == "en":
            self._session.language = language
        BoardHost.await_real_roll_off(self._session)
        self.refresh()

    def refresh(self) -> None:
        """Shows the changes that code has made to the game. The end of any cell does so too."""
        with _lock:
            reply = self._answer(_HELLO)
            if any(reply[it] != self._reply[it] for it in ("scene", "game")):
                self._show(reply)

    def close(self) -> None:
        """Takes the board off the page. Its game remains."""
        with _lock:
            _open_boards.discard(self)
        if self._shell:
            self._shell.events.unregister("post_run_cell", self._after_cell)
            self._shell = None
        super().close()

    def _take_over(self) -> bool:
        """If this cell made a board in an earlier run, takes over that board's list of Games.

        Returns whether the old board's game was added to the list.
        """
        for old in list(_open_boards):
            if self._cell and old._cell == self._cell and old._run != self._run:
                self._host, old._cell = BoardHost(self._session, old._host), None
                # A blank session leaves no copy of the game, and still ends a lesson or chess.
                return self._host.put_aside(Session() if old.game == self.game else old.session)
        return False

    def _after_cell(self, _result: object) -> None:
        self.refresh()

    def _answer(self, message: dict[str, Any]) -> dict[str, Any]:
        reply: dict[str, Any] = json.loads(self._host.answer(self._session, json.dumps(message)))
        return reply

    def _show(self, reply: dict[str, Any]) -> None:
        self._reply = reply
        self._still.update()

    def _receive(self, _widget: object, message: dict[str, Any], _buffers: object) -> None:
        with _lock:
            try:
                is_undo = message.get("command") == "undo"
                self._show(self._undo(message) if is_undo else self._answer(message))
            # A function in a seat, or an `rng`, may raise anything.
            except Exception as error:
                language = self._session.language
                words = error.describe(language) if isinstance(error, Error) else repr(error)
                self._show({**self._answer({**_HELLO, "id": message.get("id")}), "failure": words})
                raise  # Its traceback goes to the notebook's log.
            for board in self._others():
                board.refresh()

    def _others(self) -> list[Board]:
        return [it for it in _open_boards if it is not self and it.game is self.game]

    def _undo(self, message: dict[str, Any]) -> dict[str, Any]:
        """A side that another board's computer plays counts as the computer's here too. Otherwise
        only that computer's move would be taken back, and it would play it again.
        """
        session, real_dice, lent = self._session, self._session.real_dice, []
        for other, side in product(self._others(), ("white", "black")):
            if getattr(session, side) is None and getattr(other.session, side) is not None:
                setattr(session, side, 0)
                session.real_dice &= other.session.real_dice
                lent.append(side)
        reply = self._answer(message)
        session.real_dice = real_dice
        for side in lent:
            setattr(session, side, None)
        return self._answer({**_HELLO, "id": message.get("id")}) if lent else reply

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        self.refresh()
        data, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        return {**data, **self._still.formats()}, metadata

    def _ipython_display_(self) -> None:
        self.refresh()
        if self.comm:
            data, metadata = super()._repr_mimebundle_() or ({}, {})
            # Nothing could keep its text up to date, and the picture below says it all.
            display({**data, "text/plain": ""}, metadata=metadata, raw=True)
        self._still.show()

    def __repr__(self) -> str:
        return f"<Board of {self.game!r}>"


def _running_cell(shell: Any) -> tuple[str | None, object]:
    """The id of the cell that is running, where the notebook tells it, and the id of this run."""
    request = getattr(shell, "parent_header", None) or {}
    return request.get("metadata", {}).get("cellId"), request.get("msg_id")
