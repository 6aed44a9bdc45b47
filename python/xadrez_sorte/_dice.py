"""A caller's own generator, as a game's dice."""

from collections.abc import Callable
from functools import partial
from typing import Any

# The ids of the rngs that are being pickled now. An rng may refer back to its game, and pickling
# that game would check the same rng again, without end.
_being_checked: set[int] = set()


def die_of(rng: Any) -> Callable[[], object]:
    """The function that throws one die with `rng`."""
    if not isinstance(rng, type):
        if hasattr(rng, "randrange"):
            return partial(rng.randrange, 1, 7)
        if hasattr(rng, "integers"):
            return partial(rng.integers, 1, 7)
        # NumPy's older generator, whose randint leaves out the upper end.
        if hasattr(rng, "random_sample"):
            return partial(rng.randint, 1, 7)
        if callable(rng):
            return partial(rng)
    raise TypeError(
        "rng must be a random.Random, a NumPy Generator or a function that returns one die, "
        f"not {type(rng).__name__}"
    )


def system_die() -> int:
    """One die that nobody can foresee. Unlike a SystemRandom, a function can be pickled."""
    import secrets

    return 1 + secrets.randbelow(6)


def check_picklable(rng: object) -> None:
    if id(rng) not in _being_checked:
        _pickled(rng)


def copy_of(rng: object) -> object:
    # copy.deepcopy would hand back the same closure, and two games would share its dice.
    import pickle

    return pickle.loads(_pickled(rng))


def _pickled(rng: object) -> bytes:
    import pickle

    _being_checked.add(id(rng))
    try:
        return pickle.dumps(rng)
    except Exception as error:
        raise TypeError(
            f"cannot copy or pickle this game, because its rng cannot be pickled ({error}); "
            "Game.from_json(game.to_json(), rng=...) gives the same game with other dice, "
            "and Session.load(session.save(), rng=...) the same session"
        ) from error
    finally:
        _being_checked.discard(id(rng))
