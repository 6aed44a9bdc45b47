"""Xadrez da Sorte as a PettingZoo AEC environment: call `env()`."""

import random
import warnings
from collections.abc import Iterable, Mapping
from typing import Any, ClassVar, SupportsIndex

from . import _migrations
from ._extras import (
    PLAYERS,
    RENDER_MODES,
    action_limit,
    drawn,
    needs,
    playable,
    render_mode_of,
    returns,
)
from ._native import DEFAULT_ACTIONS, Action, Game, Position

with needs("pettingzoo", "pettingzoo"):
    import numpy as np
    import pettingzoo
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper

__all__ = ["env", "raw_env"]

_AGENTS = ("player_0", "player_1")


def env(**options: Any) -> AECEnv:
    """A `raw_env` with these options, wrapped in PettingZoo's check that `reset` comes first."""
    return OrderEnforcingWrapper(raw_env(**options))


class raw_env(AECEnv):
    """White is `player_0` and Black is `player_1`. The environment throws the dice.

    An action is an `Action.number`, and an observation holds `Position.observation()` and a mask.
    The game is truncated after `max_actions`. `rules`, `position`, `first`, `start` and `language`
    are those of a Game. `render_mode` is 'human', 'ansi' or 'svg'.
    """

    metadata: ClassVar[dict[str, Any]] = {
        "name": "xadrez_sorte_v0",
        "render_modes": RENDER_MODES,
        "is_parallelizable": False,
    }

    def __init__(
        self,
        *,
        render_mode: str | None = None,
        max_actions: SupportsIndex = DEFAULT_ACTIONS,
        rules: str | Iterable[str] | None = None,
        position: Position | str | None = None,
        first: str | None = None,
        start: Position | str | None = None,
        language: str | None = None,
    ) -> None:
        super().__init__()
        self.render_mode = render_mode_of(render_mode)
        self._max_actions = action_limit(max_actions)
        self._model = playable(
            Game(rules=rules, position=position, first=first, start=start, language=language)
        )
        self._game = self._model
        self._seeds = random.Random()
        self.possible_agents = list(_AGENTS)
        self.action_spaces = {agent: spaces.Discrete(Action.COUNT) for agent in _AGENTS}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, Position.OBSERVATION_SHAPE, np.float32),
                action_mask=spaces.Box(0, 1, (Action.COUNT,), np.int8),
            )
            for agent in _AGENTS
        }

    __setstate__ = _migrations.environment

    @property
    def state_space(self) -> spaces.Space[Any]:
        """The space of `state()`."""
        return self.observation_spaces[_AGENTS[0]]["observation"]

    @property
    def game(self) -> Game:
        """A copy of the game so far, to save, draw or review."""
        return self._game.copy()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: SupportsIndex | None = None, options: object = None) -> None:
        """Starts a game with the dice of `Game(seed)`. The seed also fixes the games after it.

        `options["position"]` is the start of this game only.
        """
        model = self._model
        given = dict(options) if isinstance(options, Mapping) else {}
        if (start := given.pop("position", None)) is not None:
            rules = model.start.rules or None
            model = playable(Game(position=start, rules=rules, language=model.language))
        # PettingZoo's own tests pass options that mean nothing, so these cannot be refused.
        if given:
            warnings.warn(f"reset takes the option 'position', not {[*given]}", stacklevel=2)
        self._game = Game(
            self._seeds.getrandbits(64) if seed is None else seed,
            rules=model.start.rules,
            position=None if model.roll_off else model.start,
            start=model.start if model.roll_off else None,
            language=model.language,
        )
        if seed is not None:
            self._seeds.seed(self._game.seed)
        self._actions = 0
        self.agents = list(_AGENTS)
        self._cumulative_rewards = dict.fromkeys(_AGENTS, 0.0)
        self._begin_step()

    def step(self, action: Action | str | SupportsIndex | None) -> None:
        """Plays for the selected agent. An illegal action raises, and changes nothing."""
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if action is None:
            raise ValueError(f"{agent} must act: None is only for an agent that is done")
        self._game.play(action)
        self._actions += 1
        self._begin_step()
        self._accumulate_rewards()

    def _begin_step(self) -> None:
        game = self._game
        # Throw even at `max_actions`, so that a learner can bootstrap from an ordinary observation.
        if game.needs_roll:
            game.roll()
        is_truncated = not game.is_over and self._actions >= self._max_actions
        self.agent_selection: str = _AGENTS[PLAYERS.index(game.position.turn)]
        self.rewards = dict(zip(_AGENTS, returns(game.outcome)))
        self.terminations = dict.fromkeys(_AGENTS, game.is_over)
        self.truncations = dict.fromkeys(_AGENTS, is_truncated)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in _AGENTS}
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> dict[str, Any]:
        """The planes, which both agents share, and a mask that is all 0 out of the agent's turn."""
        if agent not in _AGENTS:
            raise ValueError(f"the agents are {_AGENTS}, not {agent!r}")
        mask = np.zeros(Action.COUNT, np.int8)
        if PLAYERS[_AGENTS.index(agent)] == self._game.position.turn:
            mask[[action.number for action in self._game.legal_actions()]] = 1
        return {"observation": self.state(), "action_mask": mask}

    def state(self) -> np.typing.NDArray[np.float32]:
        """The planes alone: nothing is hidden in this game."""
        return np.asarray(self._game.position.observation(), np.float32)

    def render(self) -> str | None:
        """Prints the board ('human'), or returns it as text ('ansi') or as a picture ('svg')."""
        return drawn(self._game, self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""


pettingzoo.register("aec", "xadrez_sorte-v0", entry_point=f"{__name__}:env")
