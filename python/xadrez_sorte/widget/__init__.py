"""A board to play on in a notebook: `Board(black=2)`."""

from __future__ import annotations

import threading
from pathlib import Path
from typing import Any, SupportsIndex

from .._extras import needs
from .._native import Game
from ._controller import Controller
from ._scene import scene

with needs("widget", "anywidget"):
    import anywidget
    import traitlets
    from IPython.core.getipython import get_ipython
    from IPython.display import display

    from ._still import Still

__all__ = ["Board"]


class Board(anywidget.AnyWidget):
    """A playable board for `game`, or for a new game.

    `white` and `black` are levels from 0 to 5; a side without one is played by a person.
    `language` sets the game's, 'en' or 'pt'. With `real_dice`, every throw waits to be entered.
    """

    _esm = Path(__file__).with_name("board.js")
    _css = Path(__file__).with_name("board.css")
    _scene: traitlets.Dict[str, Any] = traitlets.Dict().tag(sync=True)
    _still_name = traitlets.Unicode().tag(sync=True)
    _shell: Any = None

    def __init__(
        self,
        game: Game | None = None,
        *,
        white: SupportsIndex | None = None,
        black: SupportsIndex | None = None,
        language: str | None = None,
        real_dice: bool = False,
    ) -> None:
        controller = Controller(Game() if game is None else game, white, black, real_dice)
        if language is not None:
            controller.game.language = language
        still = Still(controller)
        super().__init__(_scene=scene(controller), _still_name=still.name)
        self._controller, self._still = controller, still
        # JupyterLab delivers clicks on one thread while it runs cells on another.
        self._lock = threading.RLock()
        self.on_msg(self._receive)
        self._shell = get_ipython()
        if self._shell:
            self._shell.events.register("post_run_cell", self._after_cell)

    @property
    def game(self) -> Game:
        """The game on the board, not a copy of it. It can be changed or replaced."""
        return self._controller.game

    @game.setter
    def game(self, game: Game) -> None:
        with self._lock:
            self._controller.open(game)
            self.refresh()

    def refresh(self) -> None:
        """Shows the changes that code has made to the game. The end of any cell does so too."""
        with self._lock:
            self._controller.follow_game()
            self._scene = scene(self._controller)
            self._still.update()

    def close(self) -> None:
        """Takes the board off the page. Its game remains."""
        if self._shell:
            self._shell.events.unregister("post_run_cell", self._after_cell)
            self._shell = None
        super().close()

    def _after_cell(self, _result: object) -> None:
        self.refresh()

    def _receive(self, _widget: object, message: dict[str, Any], _buffers: object) -> None:
        with self._lock:
            self._controller.obey(message["command"], message.get("value"))
            self.refresh()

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
