"""The native vector of games, in the form that Stable-Baselines3 and its MaskablePPO take."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, SupportsIndex

from ._extras import needs

with needs("sb3", "sb3-contrib"):
    import numpy as np
    from stable_baselines3.common.vec_env import VecEnv, VecMonitor

    from ._arrays import Array
    from .gymnasium import XadrezSorteVectorEnv

if TYPE_CHECKING:
    from stable_baselines3.common.vec_env.base_vec_env import VecEnvIndices

__all__ = ["make_vec_env"]


def make_vec_env(
    n_envs: SupportsIndex = 1, seed: SupportsIndex | None = None, **options: Any
) -> VecEnv:
    """`n_envs` games, stepped by one call, with the options of `XadrezSorteVectorEnv`.

    They come wrapped in a `VecMonitor`, which logs the rewards and lengths of games.
    """
    if fixed := options.keys() & {"autoreset_mode", "copy"}:
        raise TypeError(f"Stable-Baselines3 leaves no choice of {fixed.pop()!r}")
    if options.get("opponent", 0) is None:
        raise ValueError("Stable-Baselines3 would credit both sides with a win: give an opponent")
    games = _Adapter(XadrezSorteVectorEnv(n_envs, autoreset_mode="SameStep", **options))
    games.seed(None if seed is None else int(seed))
    return VecMonitor(games)


class _Adapter(VecEnv):
    def __init__(self, games: XadrezSorteVectorEnv) -> None:
        self.games = games
        super().__init__(games.num_envs, games.single_observation_space, games.single_action_space)

    def reset(self) -> Array:
        if any(options != self._options[0] for options in self._options):
            raise ValueError("all the games take the same options")
        observations, _ = self.games.reset(seed=self._seeds, options=self._options[0])
        self._reset_seeds()
        self._reset_options()
        return observations

    def step_async(self, actions: Array) -> None:
        self._actions = actions

    def step_wait(self) -> tuple[Array, Array, Array, list[dict[str, Any]]]:
        observations, rewards, terminated, truncated, info = self.games.step(self._actions)
        ended = terminated | truncated
        infos: list[dict[str, Any]] = [{} for _ in ended]
        for game in np.flatnonzero(ended):
            infos[game] = {
                "terminal_observation": info["final_obs"][game],
                "TimeLimit.truncated": not terminated[game],
                "illegal": bool(info["final_info"]["illegal"][game]),
            }
        return observations, rewards.astype(np.float32), ended, infos

    def get_attr(self, attr_name: str, indices: VecEnvIndices = None) -> list[Any]:
        return [getattr(self.games, attr_name) for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: VecEnvIndices = None) -> None:
        raise AttributeError(f"the games are one object, so none has its own {attr_name!r}")

    def env_method(
        self, method_name: str, *args: Any, indices: VecEnvIndices = None, **kwargs: Any
    ) -> list[Any]:
        """For the methods that answer for each game: `action_masks` and `render`."""
        if method_name not in ("action_masks", "render"):
            raise AttributeError(f"the games are one object, so none has its own {method_name!r}")
        # MaskablePPO copies the masks itself, so it gets those that the step has built.
        answers = self.games.render() if method_name == "render" else self.games._games.masks()
        return [answers[game] for game in self._get_indices(indices)]

    def env_is_wrapped(self, wrapper_class: type, indices: VecEnvIndices = None) -> list[bool]:
        return [False for _ in self._get_indices(indices)]

    def close(self) -> None:
        self.games.close()
