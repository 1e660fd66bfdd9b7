"""Sarsa on Gymnasium's CliffWalking with a numpy table, as a Python user would write it.

Prints its steps a second as JSON.
"""

import json
import time

import gymnasium
import numpy as np

ALPHA, EPSILON, EPISODES, SECONDS = 0.5, 0.1, 200, 2

random = np.random.default_rng(1)
env = gymnasium.make("CliffWalking-v1")
q = np.zeros((48, 4))


def choose(state: int) -> int:
    if random.random() < EPSILON:
        return int(random.integers(4))
    return int(q[state].argmax())


def learn() -> int:
    """Plays one run, and returns its steps."""
    q[:] = 0
    steps = 0
    for _ in range(EPISODES):
        state, _ = env.reset()
        action, terminated = choose(state), False
        while not terminated:
            next_state, reward, terminated, _, _ = env.step(action)
            next_action = choose(next_state)
            ahead = 0 if terminated else q[next_state, next_action]
            q[state, action] += ALPHA * (reward + ahead - q[state, action])
            state, action, steps = next_state, next_action, steps + 1
    return steps


total, start = 0, time.perf_counter()
while time.perf_counter() < start + SECONDS:
    total += learn()
print(json.dumps({"steps_per_second": total / (time.perf_counter() - start)}))
