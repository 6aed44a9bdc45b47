"""Many games at once."""

from __future__ import annotations

import itertools
import operator
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from time import monotonic
from typing import Any, SupportsIndex

from ._columns import Columns
from ._native import DEFAULT_ACTIONS, Action, Engine, Game, Position, Positions, Simulation, Table
from ._reports import Estimate, Summary

Player = SupportsIndex | Callable[[Position], Action | str | SupportsIndex]
Progress = bool | Callable[[int, int], object]

_QUIET_SECONDS = 2.0


def simulate(
    games: SupportsIndex,
    white: Player = 0,
    black: Player = 0,
    *,
    seed: SupportsIndex | None = None,
    first_game: SupportsIndex = 0,
    threads: SupportsIndex | None = None,
    max_actions: SupportsIndex = DEFAULT_ACTIONS,
    rules: str | Iterable[str] | None = None,
    position: Position | str | None = None,
    first: str | None = None,
    start: Position | str | None = None,
    progress: Progress = True,
) -> Runs:
    """Plays `games` games, numbered from `first_game`, on all cores or on `threads`.

    A player is a level from 0 to 5, or a function that is given a Position and returns an action.
    Games with a function are played one at a time, on the caller's thread.

    Game number i depends only on `seed`, on i and on the players, so runs split and join exactly.
    Each starts with a roll-off, unless `position` or `first` is given; `start`, a name from STARTS
    or any position, sets up other pieces for it. A game is left unfinished after `max_actions`.
    A long run shows a progress bar, unless `progress` is False or a function, which is told the
    games done and the games in all.

    >>> runs = simulate(100, white=lambda position: position.legal_actions()[0], black=2, seed=1)
    >>> runs.summary().black_wins > 80
    True
    >>> len(runs.columns()["winner"]), runs.game(17).is_over
    (100, True)
    """
    model = Game(seed, rules=rules, position=position, first=first, start=start)
    settings = _settings(white, black, model, max_actions)
    simulation = _simulation(settings)
    settings["max_actions"] = operator.index(max_actions)
    with _reporting("simulate", progress, games) as report:
        return Runs(settings, simulation.run(games, first_game, threads, (white, black), report))


def duel(
    games: SupportsIndex,
    first: Player,
    second: Player,
    *,
    seed: SupportsIndex | None = None,
    threads: SupportsIndex | None = None,
    max_actions: SupportsIndex = DEFAULT_ACTIONS,
    rules: str | Iterable[str] | None = None,
    position: Position | str | None = None,
    start: Position | str | None = None,
    progress: Progress = True,
) -> Estimate:
    """The points per game, from 0 to 1, of `first` against `second`, with the luck taken off.

    `first` is the better player if `low` is above 0.5, and the worse if `high` is below it.
    Otherwise play more games: four times as many make the interval half as wide.

    The games come in pairs on the same dice, one with each colour, so an odd number is rounded up.
    A dead game counts as a half. So does a game that reaches `max_actions`, but it also widens the
    interval: raise the limit, since more games will not narrow that part. The players and the
    options are as in `simulate`.

    >>> duel(100, 2, lambda position: position.legal_actions()[0], seed=1).low > 0.5
    True
    """
    model = Game(seed, rules=rules, position=position, start=start)
    simulation = _simulation(_settings(first, second, model, max_actions))
    players = _answerable(first, "first"), _answerable(second, "second")
    with _reporting("duel", progress, games) as report:
        return simulation.duel(games, threads, players, report)


@contextmanager
def _reporting(name: str, progress: Progress, games: Any) -> Iterator[Callable[[int], None]]:
    """Gives a function that takes the number of games done. It is told the end too."""
    bar, due = None, monotonic() + _QUIET_SECONDS

    def report(done: int) -> None:
        nonlocal bar
        if callable(progress):
            progress(done, operator.index(games))
        elif bar is not None:
            bar.update(done - bar.n)
        elif progress and sys.stderr and monotonic() >= due:
            # Importing it takes longer than most runs.
            from tqdm.auto import tqdm

            # A log keeps every line, where a terminal or a notebook keeps only the last.
            pause = 0.25 if "ipykernel" in sys.modules or sys.stderr.isatty() else 10
            # Its monitor is a thread that would outlive the run, and that a browser cannot start.
            kind = type("Bar", (tqdm,), {"monitor_interval": 0})
            bar = kind(desc=name, total=int(games), initial=done, mininterval=pause, miniters=1)

    try:
        yield lambda done: report(done) if done < operator.index(games) else None
        report(operator.index(games))
    finally:
        if bar is not None:
            bar.close()


def _answerable(player: Player, which: str) -> Player:
    """Wraps a function so that its errors and illegal actions name the player and the position."""
    if not callable(player):
        return player

    def choose(position: Position) -> Action | str | SupportsIndex:
        try:
            position.after(action := player(position))
        except Exception as error:
            error.add_note(f"The {which} player failed in {position!r}.")
            raise
        return action

    return choose


def _settings(white: Player, black: Player, model: Game, max_actions: object) -> dict[str, Any]:
    """`model` is a Game made with the caller's seed, rules and start, which it has checked."""
    pieces = Game(0, first="white", start=model.start).start if model.roll_off else None
    is_usual = pieces == Position(rules=model.start.rules)
    return {
        "white": _level_or_name(white),
        "black": _level_or_name(black),
        "seed": model.seed,
        "rules": ",".join(sorted(model.start.rules)),
        "position": None if model.roll_off else model.start.fen(),
        "start": None if pieces is None or is_usual else pieces.fen(),
        "max_actions": max_actions,
    }


def _level_or_name(player: Player) -> int | str:
    if callable(player):
        return str(getattr(player, "__name__", type(player).__name__))
    if isinstance(player, Engine) or not hasattr(player, "__index__"):
        raise TypeError(
            "a player is a level from 0 to 5 or a function such as engine.choose, "
            f"not {type(player).__name__}"
        )
    return Engine(player, 0).level


def _simulation(settings: dict[str, Any]) -> Simulation:
    players = settings["white"], settings["black"]
    white, black = (None if isinstance(player, str) else player for player in players)
    rest = (settings[name] for name in ("seed", "rules", "position", "start", "max_actions"))
    return Simulation(white, black, *rest)


@dataclass(frozen=True)
class Row:
    """One simulated game in figures.

    `first` and `winner` are 'white' or 'black'; a dead or unfinished game has no winner. `reason`
    is an ending or 'unfinished'. `actions` counts the passes, captures and placements too.
    """

    game: int
    first: str
    winner: str | None
    reason: str
    actions: int
    passes: int
    captures: int
    placements: int


class Runs:
    """What `simulate` returns: a Row for each game, in the order of their numbers.

    Runs with the same settings and different games join with `+`, `sum` or `Runs.join`.

    >>> simulate(30, seed=1) + simulate(70, seed=1, first_game=30) == simulate(100, seed=1)
    True
    """

    def __init__(self, _settings: dict[str, Any], *_tables: Table) -> None:
        self._settings, self._tables = _settings, _tables

    @property
    def _table(self) -> Table:
        if len(self._tables) > 1:
            self._tables = (Table.join(self._tables),)
        return self._tables[0]

    @property
    def seed(self) -> int:
        """The seed of the series, which was random if none was given."""
        return int(self._settings["seed"])

    def columns(self) -> Columns:
        """A list for each field of Row, which `pandas.DataFrame` takes."""
        return Columns(self._table.columns())

    def steps(self, *, fen: bool = True) -> Columns:
        """A row for each step of each game: `game`, `step` and the columns of a history.

        The games are played again, and a row takes about 200 bytes: `split` long runs first.
        With `fen=False` it has no `fen_before`, and takes a third of that.

        >>> steps = simulate(2, seed=1, max_actions=1).steps()
        >>> steps["game"], steps["step"]
        ([0, 0, 1, 1], [0, 1, 0, 1])
        """
        return Columns(_simulation(self._settings).steps(self._table, fen))

    def positions(self) -> Positions:
        """The position before each step of each game, in the order of the rows of `steps()`."""
        return _simulation(self._settings).positions(self._table)

    def split(self, games: SupportsIndex) -> Iterator[Runs]:
        """These runs in parts of at most so many games, each made when it is asked for."""
        if (size := operator.index(games)) < 1:
            raise ValueError(f"a part needs at least 1 game, not {size}")
        table, starts = self._table, range(0, len(self), size)
        return (Runs(self._settings, table.part(at, min(size, len(table)))) for at in starts)

    def summary(self) -> Summary:
        """Wins, scores and lengths, with confidence intervals."""
        return self._table.summary()

    def game(self, number: SupportsIndex) -> Game:
        """The game with this number, played again in full. An unfinished one can go on.

        A function's choices are kept with the runs, so it is not asked again.
        """
        return _simulation(self._settings).game(self._table, number)

    @staticmethod
    def join(parts: Iterable[Runs]) -> Runs:
        """The games of several runs together, in whatever order the parts come."""
        parts = list(parts)
        if not parts:
            raise ValueError("there are no runs to join")
        for part in parts:
            if not isinstance(part, Runs):
                raise TypeError(f"expected Runs to join, not {type(part).__name__}")
            parts[0]._check_settings(part)
        return Runs(parts[0]._settings, Table.join([it for part in parts for it in part._tables]))

    def _check_settings(self, runs: Runs) -> None:
        for name, value in self._settings.items():
            if (other := runs._settings[name]) != value:
                raise ValueError(f"the runs differ in {name}: {value!r} and {other!r}")

    def __add__(self, other: Runs) -> Runs:
        if not isinstance(other, Runs):
            return NotImplemented
        self._check_settings(other)
        for own, others in itertools.product(self._tables, other._tables):
            own.check_apart(others)
        # Only tables of a like size are merged now, so that a long sum copies each row few times.
        tables = sorted(self._tables + other._tables, key=len, reverse=True)
        while len(tables) > 1 and len(tables[-2]) <= 2 * max(len(tables[-1]), 1):
            tables[-2:] = [Table.join(tables[-2:])]
        return Runs(self._settings, *tables)

    def __radd__(self, other: int) -> Runs:
        # sum() starts from 0.
        return self if isinstance(other, int) and other == 0 else NotImplemented

    def __len__(self) -> int:
        return sum(map(len, self._tables))

    def __iter__(self) -> Iterator[Row]:
        for part in self.split(1024):
            yield from map(Row, *part.columns().values())

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Runs):
            return NotImplemented
        return (self._settings, self._table) == (other._settings, other._table)

    def __str__(self) -> str:
        return str(self.summary())

    def __repr__(self) -> str:
        given = (f"{name}={it!r}" for name, it in self._settings.items() if it not in (None, ""))
        return f"<Runs of {len(self)} game{'s' * (len(self) != 1)}: {', '.join(given)}>"

    def __getstate__(self) -> dict[str, Any]:
        return {"settings": self._settings, "rows": self._table.text()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        # Version 0.1 had no `start`.
        self._settings = {"start": None, **state["settings"]}
        self._tables = (Table(state["rows"]),)
