"""Saved games, from wherever Python keeps them."""

from __future__ import annotations

import os
from collections.abc import Generator, Iterator
from contextlib import closing
from typing import IO, Callable, Union

from ._errors import NotationError
from ._native import MAX_BYTES, Game, GameReader

Source = Union[str, bytes, bytearray, memoryview, "os.PathLike[str]", IO[str], IO[bytes]]

_CHUNK = 1 << 16


def read_games(
    source: Source,
    *,
    on_error: Callable[[NotationError], object] | None = None,
    language: str | None = None,
) -> Iterator[Game]:
    r"""Reads a file of records a game at a time, in memory that does not grow with their number.

    `source` is a path, an open file, bytes, or text. A `str` is text if it has a line break, and
    else a path. A bad game raises NotationError; with `on_error`, that function is given the
    error, and reading goes on at the next block of tags.

    >>> text = '1. 5+6 e1-e9\n[White "Brancas"]\n1. 5+6 e1-e4\n'
    >>> [game.tags for game in read_games(text, on_error=lambda error: print(error.token))]
    e1-e9
    [{'White': 'Brancas'}]
    """
    is_path = isinstance(source, str) and not _has_lines(source)
    with closing(_chunks(source, is_path)) as chunks:
        for item in GameReader(lambda: next(chunks, b""), language):
            if isinstance(item, Game):
                yield item
            elif on_error is None:
                raise item
            else:
                on_error(item)


def bytes_of_one_game(source: Source) -> bytes:
    """All of the source, or just enough of it for the core to see that it is too large."""
    if (
        isinstance(source, str)
        and source[-5:].lower().endswith((".xds", ".json"))
        and not _has_lines(source)
    ):
        raise TypeError("a str is read as the game's text: to read a file, pass a pathlib.Path")
    chunks, size = [], 0
    with closing(_chunks(source, is_path=False)) as stream:
        for chunk in stream:
            chunks.append(chunk)
            size += len(chunk)
            if size > MAX_BYTES:
                break
    return b"".join(chunks)


def _has_lines(text: str) -> bool:
    return "\n" in text or "\r" in text


def _chunks(source: Source, is_path: bool) -> Generator[bytes, None, None]:
    if isinstance(source, os.PathLike) or (is_path and isinstance(source, str)):
        with open(source, "rb") as file:
            yield from _chunks(file, is_path=False)
    elif isinstance(source, (str, bytes, bytearray, memoryview)):
        for start in range(0, len(source), _CHUNK):
            yield _encoded(source[start : start + _CHUNK])
    elif hasattr(source, "read"):
        # From a pipe, read1 returns what has come and does not wait for a whole chunk.
        read = getattr(source, "read1", source.read)
        while chunk := read(_CHUNK):
            yield _encoded(chunk)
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
