"""Choose days one by one, each judged against those already chosen near it.

    worth(d) = log-odds(d) - log(1 + Σ_c exp(-|d - c| / g)) - μ max_c exp(-|d - c| / (κ g))

c runs over the chosen days, and g is the story's span divided by the days wanted. The first penalty
keeps a thickly reported period from taking every place. The second is for the very next days, whose
news is mostly reaction. In a short story g is small, so both fade.
"""

from collections.abc import Sequence

import numpy as np

from tlgraph.graph.arrays import Floats, Ints

_CROWDING = 1.0
_ECHO = 0.7
_ECHO_REACH = 0.15


def spaced(days: Ints, log_odds: Floats, gap: float, count: int, fixed: Sequence[int]) -> list[int]:
    """The positions of up to `count` days, besides the `fixed` days. -inf is never chosen.

    >>> spaced(np.array([1, 2, 60]), np.array([2.0, 1.9, 1.0]), 30, 2, [])
    [0, 2]
    """
    crowd, echo, left = np.zeros(len(days)), np.zeros(len(days)), log_odds.copy()

    def take(day: int) -> None:
        apart = np.abs(days - day) / gap
        np.add(crowd, np.exp(-apart), out=crowd)
        np.maximum(echo, np.exp(-apart / _ECHO_REACH), out=echo)

    for day in fixed:
        take(day)
    chosen: list[int] = []
    while len(chosen) < count and np.isfinite(left).any():
        chosen.append(int((left - _CROWDING * np.log1p(crowd) - _ECHO * echo).argmax()))
        left[chosen[-1]] = -np.inf
        take(days[chosen[-1]])
    return chosen
