"""The exceptions. The native module fills in their attributes."""

from . import _native
from ._described import Described
from ._output import printable


class Error(Described, ValueError):
    """Something that the rules or the formats refuse.

    `code` is a stable name for the cause, and `describe` gives the message in either language.
    The wording may improve between releases.
    """

    code: str = ""

    def __str__(self) -> str:
        return printable(super().__str__())


class NotationError(Error):
    """Text that cannot be read, at `line` and `column`, which count from 1.

    From a record or a score sheet, `game` is the game as far as it was read, `turn` the turn at
    fault, `heading` the heading of the sheet's column, and `nearest` the legal actions most like
    the token.

    >>> try:
    ...     Game.from_record("1. 5+6 e1-e9")
    ... except NotationError as error:
    ...     print(error.line, error.column, error.token, error.code, len(error.game.history))
    1 8 e1-e9 no-such-square 1
    """

    line: int = 1
    column: int = 1
    token: str = ""
    game: _native.Game | None = None
    turn: int | None = None
    heading: str | None = None
    nearest: tuple[_native.Action, ...] = ()


class IllegalActionError(Error):
    """An action, a throw or an ending that the rules refuse.

    `action` is the Action that was tried, and `square` the one that the refusal is about, if any.

    >>> try:
    ...     Position("p7/8/8/8/8/8/4p3/4R3[] w V2").after("e1e3")
    ... except IllegalActionError as error:
    ...     print(error.reason, "|", error.describe("pt"))
    blocked | O caminho está bloqueado em e2. Só o cavalo pula.
    """

    action: _native.Action | None = None
    square: str | None = None

    @property
    def reason(self) -> str:
        """The `code`, such as 'blocked', 'must-roll' or 'no-such-die'."""
        return self.code


def translate(error: BaseException, language: str) -> None:
    if isinstance(error, Error) and error.code:
        error.args = (error.describe(language),)
