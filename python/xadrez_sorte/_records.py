"""Saved games, from wherever Python keeps them."""

import itertools
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import IO, cast

from ._errors import NotationError
from ._native import MAX_BYTES, Game, GameReader

Source = str | bytes | bytearray | memoryview | os.PathLike[str] | IO[str] | IO[bytes]

_CHUNK = 1 << 16


def read_games(
    source: Source,
    *,
    on_error: Callable[[NotationError], object] | None = None,
    language: str | None = None,
) -> Iterator[Game]:
    r"""Opens any file of games: records, score sheets or a JSON game.

    It reads a game at a time, in memory that does not grow with their number.

    `source` is a path, an open file, bytes, or text. A `str` is text if it has a line break, and
    else a path. A bad game raises NotationError; with `on_error`, that function is given the
    error, and reading goes on with the next game.

    >>> text = '1. 5+6 e1-e9\n[White "Brancas"]\n1. 5+6 e1-e4\n'
    >>> [game.tags for game in read_games(text, on_error=lambda error: print(error.token))]
    e1-e9
    [{'White': 'Brancas'}]
    """

    def games() -> Iterator[Game | None]:
        with _opened(source, is_path=_is_one_line(source)) as next_chunk:
            reader = GameReader(next_chunk, language)
            yield None
            for item in reader:
                if isinstance(item, Game):
                    yield item
                elif on_error is None:
                    raise item
                else:
                    on_error(item)

    # Opening now reports a missing file at the call; the generator closes it when it is dropped.
    started = games()
    next(started)
    return cast("Iterator[Game]", started)


def bytes_of_one_game(source: Source) -> bytes:
    """All of the source, or just enough of it for the core to see that it is too large."""
    if _is_one_line(source) and str(source)[-5:].lower().endswith((".xds", ".json", ".csv")):
        raise TypeError("a str is read as the game's text: to read a file, pass a pathlib.Path")
    if isinstance(source, (str, bytes)):
        return _encoded(source[: MAX_BYTES + 1])
    chunks, size = [], 0
    with _opened(source) as next_chunk:
        while size <= MAX_BYTES and (chunk := next_chunk()):
            chunks.append(chunk)
            size += len(chunk)
    return b"".join(chunks)


def _is_one_line(source: Source) -> bool:
    return isinstance(source, str) and source != "" and not ("\n" in source or "\r" in source)


@contextmanager
def _opened(source: Source, is_path: bool = False) -> Iterator[Callable[[], bytes]]:
    """Yields a function that returns the source's next bytes at each call, and b"" at the end."""
    if isinstance(source, os.PathLike) or (is_path and isinstance(source, str)):
        with open(source, "rb", buffering=0) as file:
            yield partial(file.read, _CHUNK)
    elif isinstance(source, (str, bytes, bytearray, memoryview)):
        starts = itertools.count(0, _CHUNK)
        yield lambda: _encoded(source[(start := next(starts)) : start + _CHUNK])
    elif hasattr(source, "read"):
        # From a pipe, read1 returns what has come and does not wait for a whole chunk.
        read = getattr(source, "read1", source.read)
        yield lambda: _encoded(read(_CHUNK))
    else:
        raise TypeError(
            f"expected text, bytes, a path or an open file, not {type(source).__name__}"
        )


def _encoded(chunk: str | bytes | bytearray | memoryview) -> bytes:
    if not isinstance(chunk, str):
        return bytes(chunk)
    try:
        # Bytes that a text file could not decode go back to being those bytes.
        return chunk.encode("utf-8", "surrogateescape")
    except UnicodeEncodeError:
        return chunk.encode("utf-8", "backslashreplace")
