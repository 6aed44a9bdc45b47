"""Importing this module registers the game with Gymnasium, as "XadrezSorte-v0"."""

import operator
import random
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any, SupportsIndex

from ._extras import RENDER_MODES, action_limit, drawn, needs, playable, render_mode_of
from ._native import DEFAULT_ACTIONS, Action, Batch, Game, Position
from ._simulation import Player

with needs("gymnasium", "gymnasium"):
    import gymnasium
    import numpy as np
    from gymnasium import spaces
    from gymnasium.vector import AutoresetMode, VectorEnv
    from gymnasium.vector.utils import batch_space

    from ._arrays import Array, Seen, Supply, marked

__all__ = ["XadrezSorteEnv", "XadrezSorteVectorEnv"]

_METADATA = {"render_modes": RENDER_MODES, "render_fps": 2}
# Looking up an enum member is slow compared with a step, so it is done once, here.
_NEXT_STEP, _SAME_STEP = AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP


class _Games:
    """The core's batch, with what a step needs besides. Pickles name this class and its fields."""

    threads = 0
    reuses = False
    seen: Seen | None = None

    def __init__(
        self,
        size: SupportsIndex,
        max_steps: SupportsIndex | None,
        /,
        *,
        opponent: Player | None = 0,
        color: str = "white",
        mover_view: bool = False,
        skip_forced: bool = False,
        compact: bool = False,
        max_actions: SupportsIndex = DEFAULT_ACTIONS,
        rules: str | Iterable[str] | None = None,
        position: Position | str | None = None,
        first: str | None = None,
        start: Position | str | None = None,
    ) -> None:
        model = playable(Game(0, rules=rules, position=position, first=first, start=start))
        self.rules = model.start.rules
        self.function = opponent if callable(opponent) else None
        level = None if callable(opponent) else opponent
        learner = None if opponent is None else color
        opening = model.start, model.roll_off is not None
        limits = action_limit(max_actions), max_steps
        self.batch = Batch.create(size, learner, level, *opening, *limits, mover_view, skip_forced)
        self.size = operator.index(size)
        self.space = (
            spaces.Box(0, 36, (Position.COMPACT_OBSERVATION_LEN,), np.uint8)
            if compact
            else spaces.Box(0, 1, Position.OBSERVATION_SHAPE, np.float32)
        )
        self.is_reset = False

    def __getstate__(self) -> dict[str, Any]:
        return {name: it for name, it in vars(self).items() if name not in ("seen", "supply")}

    @cached_property
    def supply(self) -> Supply:
        return Supply((self.size, *self.space.shape), self.space.dtype)

    def restarted(self, batch: Batch, seeds: dict[int, Any], options: dict[str, Any]) -> Batch:
        if unknown := options.keys() - {"position"}:
            raise ValueError(f"reset takes the option 'position', not {unknown.pop()!r}")
        if (start := options.get("position")) is not None:
            start = playable(Game(0, position=start, rules=self.rules or None)).start
        if not self.is_reset:
            if len(seeds) < self.size:
                raise gymnasium.error.ResetNeeded("the first reset must be of every game")
            fresh = random.SystemRandom().getrandbits
            seeds = {index: fresh(64) if it is None else it for index, it in seeds.items()}
        return batch.reset([*seeds.items()], start, (self.function, self.threads))

    def stepped(self, actions: Sequence[Any] | bytes, autoreset: bool) -> Batch:
        if not self.is_reset or (not autoreset and self.batch.ended()):
            raise gymnasium.error.ResetNeeded("call reset before step, and after a game has ended")
        return self.batch.step(actions, (self.function, self.threads))

    def go_to(self, batch: Batch) -> Seen:
        """Makes `batch` current. Only this changes the games, so an earlier failure is harmless."""
        seen = (self.reuses and self.seen) or Seen(self.supply.take())
        self.seen = seen.show(batch, is_shared=self.reuses)
        self.batch, self.is_reset = batch, True
        return seen

    def masks(self) -> Array:
        if not self.is_reset:
            raise gymnasium.error.ResetNeeded("call reset before action_masks")
        return (self.seen or self.go_to(self.batch)).info["action_mask"]


class XadrezSorteEnv(gymnasium.Env[Any, Any]):
    """One agent, which plays `color` against `opponent`: a level, a function, or None for itself.

    An action is an `Action.number`, and an illegal one loses the game. With `mover_view` Black sees
    and acts as White would, with `skip_forced` the agent is asked only when it has a choice, and
    with `compact` it observes `Position.compact_observation()`. A game is truncated after
    `max_actions`. `rules`, `position`, `first` and `start` are those of a Game.
    """

    metadata = _METADATA

    def __init__(self, *, render_mode: str | None = None, **options: Any) -> None:
        self.render_mode = render_mode_of(render_mode)
        self._games = _Games(1, None, **options)
        # For one game, it is quickest to reuse the arrays and let `_shown` return copies.
        self._games.reuses = True
        self.observation_space = self._games.space
        self.action_space = spaces.Discrete(Action.COUNT)

    @property
    def position(self) -> Position:
        """The Position, not turned round by `mover_view`, to draw or to give to an Engine."""
        return self._games.batch.positions()[0]

    def action_masks(self) -> Array:
        """1 for each legal action, as in `info["action_mask"]`."""
        return self._games.masks().flatten()

    def reset(
        self, *, seed: SupportsIndex | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        """Starts a game with the dice of `Game(seed)`, from `options["position"]` if given."""
        games = self._games
        seen = games.go_to(games.restarted(games.batch, {0: seed}, options or {}))
        super().reset(seed=None if seed is None else operator.index(seed))
        return self._shown(seen)

    def step(self, action: Any) -> tuple[Array, float, bool, bool, dict[str, Any]]:
        """Plays an action, and goes on until the agent must act again."""
        seen = self._games.go_to(self._games.stepped([action], autoreset=False))
        observation, info = self._shown(seen)
        reward, terminated, truncated = seen.results
        return observation, reward.item(), terminated.item(), truncated.item(), info

    def _shown(self, seen: Seen) -> tuple[Array, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        info = {name: it[0].copy() if it.ndim > 1 else it.item() for name, it in seen.info.items()}
        return seen.observations[0].copy(), info

    def render(self) -> Any:
        """Prints the board ('human'), or returns it as text ('ansi') or as a picture ('svg')."""
        return drawn(self.position, self.render_mode)


class XadrezSorteVectorEnv(VectorEnv):
    """`num_envs` of XadrezSorteEnv, with its options, stepped by one call without the GIL.

    With `copy=False` each call writes the observations and `info` into the same arrays, so copy
    what you keep. An opponent above level 0 thinks on all cores, or on `threads`.
    """

    def __init__(
        self,
        num_envs: SupportsIndex = 1,
        *,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        max_episode_steps: SupportsIndex | None = None,
        render_mode: str | None = None,
        copy: bool = True,
        threads: SupportsIndex | None = None,
        **options: Any,
    ) -> None:
        self.metadata = {**_METADATA, "autoreset_mode": AutoresetMode(autoreset_mode)}
        self.render_mode = render_mode_of(render_mode)
        self._games = _Games(
            num_envs, None if max_episode_steps == -1 else max_episode_steps, **options
        )
        self._games.reuses = not copy
        self._games.threads = 0 if threads is None else operator.index(threads)
        if not 0 <= self._games.threads <= 65535:
            raise ValueError("threads must be from 0 to 65535")
        self.num_envs = self._games.size
        self.single_observation_space = self._games.space
        self.single_action_space = spaces.Discrete(Action.COUNT)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    @property
    def autoreset_mode(self) -> AutoresetMode:
        """When a game that has ended starts again."""
        return self.metadata["autoreset_mode"]  # type: ignore[no-any-return]

    @property
    def positions(self) -> list[Position]:
        """Each game's Position, not turned round by `mover_view`."""
        return self._games.batch.positions()

    def action_masks(self) -> Array:
        """For each game, 1 for each legal action, as in `info["action_mask"]`."""
        return self._games.masks().copy()

    def reset(
        self, *, seed: Any = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        """Game i gets `seed + i`, or `seed[i]`. The options are 'position' and 'reset_mask'."""
        count, options = self.num_envs, dict(options or {})
        if isinstance(seed, (int, np.integer)):
            seed = range(int(seed), int(seed) + count)
        seeds = [None] * count if seed is None else list(seed)
        if len(seeds) != count:
            raise ValueError(f"expected {count} seeds, not {len(seeds)}")
        chosen = np.asarray(options.pop("reset_mask", [True] * count))
        if chosen.shape != (count,) or chosen.dtype != bool:
            raise ValueError(f"reset_mask must be an array of {count} bools")
        games, wanted = self._games, {it: seeds[it] for it in np.flatnonzero(chosen).tolist()}
        seen = games.go_to(games.restarted(games.batch, wanted, options))
        super().reset(seed=None if seeds[0] is None else operator.index(seeds[0]))
        if self.render_mode == "human":
            self.render()
        return seen.observations, marked(seen.info, chosen)

    def step(self, actions: Any) -> tuple[Array, Array, Array, Array, dict[str, Any]]:
        """Plays an action in each game, and goes on until the agent must act again."""
        games, mode = self._games, self.metadata["autoreset_mode"]
        if (array := np.asarray(actions)).ndim != 1:
            raise ValueError(f"expected {self.num_envs} actions, not the shape {array.shape}")
        is_numbers = array.dtype.kind in "iu"
        given = array.astype(np.int64, copy=False).tobytes() if is_numbers else array.tolist()
        batch = games.stepped(given, mode is _NEXT_STEP)
        if mode is _SAME_STEP and (ended := batch.ended()):
            last = Seen(games.supply.take()).show(batch, only_ended=True)
            final = np.full(self.num_envs, None)
            for index in ended:
                final[index] = last.observations[index].copy()
            seen = games.go_to(games.restarted(batch, dict.fromkeys(ended), {}))
            has_ended = np.logical_or(*last.results[1:])
            ends = {"final_obs": final, "final_info": marked(last.info, has_ended)}
            info = {**seen.info_for_all(), **marked(ends, has_ended)}
        else:
            last = seen = games.go_to(batch)
            info = seen.info_for_all()
        if self.render_mode == "human":
            self.render()
        # Gymnasium's own vectors never reuse these three, and its wrappers keep them.
        rewards, terminated, truncated = last.results
        return seen.observations, rewards.copy(), terminated.copy(), truncated.copy(), info

    def render(self) -> tuple[Any, ...]:
        """What XadrezSorteEnv renders, for each game."""
        return tuple(drawn(position, self.render_mode) for position in self.positions)


gymnasium.register(
    "XadrezSorte-v0",
    entry_point=f"{__name__}:XadrezSorteEnv",
    vector_entry_point=f"{__name__}:XadrezSorteVectorEnv",
)
