"""The picture that stands in for a board wherever its widget does not run.

It is an output of its own, because JupyterLab shows only an error for a widget whose kernel is
gone. A board that does run hides the picture, by the picture's CSS class.
"""

from __future__ import annotations

from base64 import b64encode
from html import escape
from uuid import uuid4

from IPython.display import DisplayHandle

from .._native import Session


class Still:
    def __init__(self, session: Session) -> None:
        self.name = f"xds-still-{uuid4().hex}"
        self._session = session
        self._output = DisplayHandle(self.name)
        self._shown: dict[str, str] | None = None

    def formats(self) -> dict[str, str]:
        return {"image/svg+xml": self._session.svg(), "text/plain": self._session.text()}

    def show(self) -> None:
        self._shown = self._with_html()
        self._output.display(self._shown, raw=True)

    def update(self) -> None:
        """Keeps up with the game, so that a saved notebook shows where it stood."""
        if self._shown and self._shown != (now := self._with_html()):
            self._shown = now
            self._output.update(now, raw=True)

    def _with_html(self) -> dict[str, str]:
        formats = self.formats()
        # An untrusted notebook may show an <img>, but no inline SVG.
        source = b64encode(formats["image/svg+xml"].encode()).decode()
        words = escape(self._session.view().status)
        image = f'<img class="{self.name}" alt="{words}" src="data:image/svg+xml;base64,{source}">'
        return {**formats, "text/html": image}
