"""What people write about a game: tags and comments."""

from collections.abc import Iterator, MutableMapping
from dataclasses import dataclass

from ._native import Game


@dataclass(frozen=True)
class Comment:
    """A remark on a game, which comes `after` so many steps."""

    after: int
    text: str

    def __str__(self) -> str:
        return self.text


class Tags(MutableMapping[str, str]):
    """A game's tags. A copy of them is a plain dict."""

    def __init__(self, game: Game) -> None:
        self._game = game

    def __getitem__(self, name: str) -> str:
        value = self._game._tag(name)
        if value is None:
            raise KeyError(name)
        return value

    def __setitem__(self, name: str, value: str) -> None:
        self._game._set_tag(name, value)

    def __delitem__(self, name: str) -> None:
        if not isinstance(name, str) or self._game._remove_tag(name) is None:
            raise KeyError(name)

    def __iter__(self) -> Iterator[str]:
        return iter(self._game._tag_names())

    def __len__(self) -> int:
        return len(self._game._tag_names())

    def copy(self) -> dict[str, str]:
        return dict(self)

    def __repr__(self) -> str:
        return repr(dict(self))

    def __reduce__(self) -> tuple[object, ...]:
        return dict, (dict(self),)
