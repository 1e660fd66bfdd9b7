"""Sarsa(lambda) on Gymnasium's Acrobot with numpy tile coding, as a Python user would write it.

Prints its steps a second as JSON.
"""

import json
import time

import gymnasium
import numpy as np
from numpy.typing import NDArray

TILINGS, BINS, ALPHA, LAMBDA, CUTOFF, SECONDS = 12, 6, 0.1, 0.9, 0.01, 3
REACH = np.array([np.pi, np.pi, 4 * np.pi, 9 * np.pi])
STRIDES = BINS ** np.arange(4)
ORIGINS = BINS**4 * np.arange(TILINGS)


def active_tiles(state: NDArray[np.float64], offsets: NDArray[np.float64]) -> NDArray[np.int64]:
    cells = ((state + REACH) / (2 * REACH) * (BINS - 1) + offsets).astype(np.int64)
    return ORIGINS + np.minimum(cells, BINS - 1) @ STRIDES


def steps_a_second() -> float:
    random = np.random.default_rng(1)
    env = gymnasium.make("Acrobot-v1")
    offsets = random.random((TILINGS, 4))
    weights = np.zeros((TILINGS * BINS**4, 3))
    flat, traces = weights.ravel(), np.zeros(weights.size)
    steps, start = 0, time.perf_counter()
    while time.perf_counter() < start + SECONDS:
        env.reset(seed=steps)
        traces[:] = 0
        live = np.empty(0, np.int64)
        tiles, action, over = active_tiles(env.unwrapped.state, offsets), 1, False
        while not over:
            _, reward, terminated, truncated, _ = env.step(action)
            taken = 3 * tiles + action
            live = np.concatenate([live, taken[traces[taken] == 0]])
            traces[taken] = 1
            tiles = active_tiles(env.unwrapped.state, offsets)
            q = weights[tiles].sum(axis=0)
            action = int(q.argmax())
            error = reward + (0 if terminated else q[action]) - flat[taken].sum()
            alive = traces[live]
            flat[live] += ALPHA / TILINGS * error * alive
            alive *= LAMBDA
            alive[alive < CUTOFF] = 0
            traces[live] = alive
            live = live[alive > 0]
            steps, over = steps + 1, terminated or truncated
    return steps / (time.perf_counter() - start)


print(json.dumps({"steps_per_second": steps_a_second()}))
