"""The picture that stands in for a board wherever its widget does not run.

It is an output of its own, because JupyterLab shows only an error for a widget whose kernel is
gone. A board that does run hides the picture, by the id in its SVG. It is no HTML,
which an export would sanitize into text.
"""

from uuid import uuid4

from IPython.display import DisplayHandle

from .._native import Session
from .._view import View


class Still:
    def __init__(self, session: Session) -> None:
        self.name = f"xds-still-{uuid4().hex}"
        self._session = session
        self._output = DisplayHandle(self.name)
        self._shown: dict[str, str] | None = None

    def formats(self) -> dict[str, str]:
        return self._formats_for(self._session.view())

    def _formats_for(self, view: View) -> dict[str, str]:
        latest = self._session.game if view.is_looking_back else self._session
        svg = latest.svg(bottom=view.bottom).replace("<svg ", f'<svg id="{self.name}" ', 1)
        return {"image/svg+xml": svg, "text/plain": latest.text(bottom=view.bottom)}

    def show(self) -> None:
        self._shown = self.formats()
        self._output.display(self._shown, raw=True)

    def update(self) -> None:
        """Keeps up with the game, so that a saved notebook shows where it stood."""
        if not self._shown:
            return
        view = self._session.view()
        if not view.is_looking_back and self._shown != (now := self._formats_for(view)):
            self._shown = now
            self._output.update(now, raw=True)
