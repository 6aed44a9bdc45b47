"""Importing this module registers the game with OpenSpiel, as "xadrez_sorte"."""

from __future__ import annotations

from typing import Any

from ._enums import HouseRule
from ._extras import PLAYERS, action_limit, needs, returns
from ._native import DEFAULT_ACTIONS, Action, Game, Position, Roll

with needs("openspiel", "open_spiel"):
    import numpy as np
    import pyspiel
    from open_spiel.python.observation import IIGObserverForPublicInfoGame

__all__ = ["XadrezSorteGame", "XadrezSorteState"]

# The chance outcomes: 0 to 10 are the sums, and 11 and 12 say who won the roll-off.
_THROWS = dict(enumerate(map(Roll, range(2, 13))))
_STARTERS = dict(enumerate(PLAYERS, len(_THROWS)))
_THROW_ODDS = [(outcome, float(roll.probability)) for outcome, roll in _THROWS.items()]
_STARTER_ODDS = [(outcome, 1 / len(_STARTERS)) for outcome in _STARTERS]

# The text of the root, where no side is to act yet.
_ROLL_OFF = "roll-off"

# A comma would end a parameter in OpenSpiel's game strings, so each rule is a switch.
_SWITCHES = {rule.name.lower(): rule for rule in HouseRule}
_DEFAULTS = {"max_actions": DEFAULT_ACTIONS, "start": "", **dict.fromkeys(_SWITCHES, False)}

_GAME_TYPE = pyspiel.GameType(
    short_name="xadrez_sorte",
    long_name="Xadrez da Sorte",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.PERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    min_num_players=len(PLAYERS),
    max_num_players=len(PLAYERS),
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=True,
    provides_observation_tensor=True,
    parameter_specification=_DEFAULTS,
)


class XadrezSorteGame(pyspiel.Game):
    """Its parameters are `max_actions`, `free_knight`, `late_promotion`, `returning_pawn` and
    `start`, a name from STARTS whose pieces the roll-off is for.
    """

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        params = {**_DEFAULTS, **(params or {})}
        info = pyspiel.GameInfo(
            num_distinct_actions=Action.COUNT,
            max_chance_outcomes=len(_THROWS) + len(_STARTERS),
            num_players=len(PLAYERS),
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            # OpenSpiel also limits the chance nodes to this: a throw per action, plus the roll-off.
            max_game_length=action_limit(params["max_actions"]) + 1,
        )
        super().__init__(_GAME_TYPE, info, params)

    def new_initial_state(self, position: Position | str | None = None) -> XadrezSorteState:
        """The state before the roll-off, or else that of the position given."""
        return XadrezSorteState(self, position)

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> Any:
        if iig_obs_type is None or (iig_obs_type.public_info and not iig_obs_type.perfect_recall):
            return _Observer(params)
        return _HistoryObserver(iig_obs_type, params)


class XadrezSorteState(pyspiel.State):
    """White is player 0 and Black is player 1. A player's action is an `Action.number`."""

    # The text of the start position, if one was given.
    _start: str | None = None

    def __init__(self, game: XadrezSorteGame, position: Position | str | None = None) -> None:
        super().__init__(game)
        params = game.get_parameters()
        rules = [rule for name, rule in _SWITCHES.items() if params[name]]
        position = None if position == _ROLL_OFF else position
        start = params["start"] or None
        self._position = Position(start if position is None else position, rules=rules or None)
        self._needs_roll_off = position is None
        if position is not None:
            self._start = self._position.fen()
        self._actions_left: int = params["max_actions"]

    @property
    def position(self) -> Position:
        """The Position, to draw or to give to an Engine."""
        return self._position

    @property
    def is_unfinished(self) -> bool:
        """Whether `max_actions` stopped the game, which OpenSpiel can only call terminal."""
        return self._actions_left == 0 and not self._position.is_over

    def is_terminal(self) -> bool:
        return self._actions_left == 0 or self._position.is_over

    def current_player(self) -> int:
        if self.is_terminal():
            return int(pyspiel.PlayerId.TERMINAL)
        if self._position.needs_roll:
            return int(pyspiel.PlayerId.CHANCE)
        return PLAYERS.index(self._position.turn)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        if self.is_terminal() or not self._position.needs_roll:
            return []
        return list(_STARTER_ODDS if self._needs_roll_off else _THROW_ODDS)

    def returns(self) -> list[float]:
        return returns(self._position.outcome)

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(action.number for action in self._position.legal_actions())

    def _apply_action(self, action: int) -> None:
        if self.is_unfinished:
            raise ValueError("the game has reached max_actions")
        if not self._position.needs_roll:
            self._position = self._position.after(action)
            self._actions_left -= 1
        elif action not in (outcomes := _STARTERS if self._needs_roll_off else _THROWS):
            raise ValueError(f"the chance outcomes here are {list(outcomes)}, not {action}")
        elif self._needs_roll_off:
            self._position = Game(0, first=_STARTERS[action], start=self._position).start
            self._needs_roll_off = False
        else:
            self._position = self._position.after_roll(_THROWS[action])

    def _action_to_string(self, player: int, action: int) -> str:
        if player != pyspiel.PlayerId.CHANCE:
            return str(Action.from_number(action))
        return f"{_STARTERS[action]} starts" if action in _STARTERS else str(Roll(action + 2))

    def __str__(self) -> str:
        return _ROLL_OFF if self._needs_roll_off else self._position.fen()


class _Observer:
    """The core's planes, which are the same for both players."""

    def __init__(self, params: Any) -> None:
        if params:
            raise ValueError(f"the observation takes no parameters, and was given {params}")
        planes = np.zeros(Position.OBSERVATION_SHAPE, np.float32)
        self.dict = {"observation": planes}
        self.tensor = planes.reshape(-1)

    def set_from(self, state: XadrezSorteState, player: int) -> None:
        self.dict["observation"][...] = state.position.observation()

    def string_from(self, state: XadrezSorteState, player: int) -> str:
        return str(state)


class _HistoryObserver(IIGObserverForPublicInfoGame):
    """The information state: the history, after the start position if one was given."""

    def string_from(self, state: XadrezSorteState, player: int) -> str:
        history: str = super().string_from(state, player)
        is_told = state._start is not None and self._iig_obs_type.public_info
        return f"{state._start}: {history}" if is_told else history


pyspiel.register_game(_GAME_TYPE, XadrezSorteGame)
