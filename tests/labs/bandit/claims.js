// What this lab's lessons say, measured. tests/lessons/claims.test.js says how.

const lowest = (agents) => agents.toSorted((a, b) => a.mean - b.mean)[0];

export const claims = {
  "bandit.greedy"({ before, holds }) {
    const [{ mean, curve, best_arm }] = before().agents;
    holds(Math.abs(curve[curve.length / 2] / mean - 0.5) < 0.02); // a straight line
    return { best: 100 * best_arm.mean, regret: mean };
  },
  "bandit.epsilon"({ before, after, holds }) {
    holds(before().pairs[0].better === "a1" && after().agents[0].mean > before().agents[0].mean);
    return { before: before().agents[0].mean, after: after().agents[0].mean };
  },
  "bandit.ls"({ before, holds }) {
    const [ls, egreedy, thompson] = before().agents;
    holds(lowest(before().agents) === ls);
    return { ls: ls.mean, egreedy: egreedy.mean, thompson: thompson.mean };
  },
  "reference.barren"({ before, after, holds }) {
    const [lsrl, thompson] = after().agents;
    holds(lsrl.switch_rate.curve.at(-1) > 0.15);
    holds(Math.abs(thompson.mean - before().agents[1].mean) < 1.5);
    return {
      switches: 100 * lsrl.switch_rate.mean,
      before: before().agents[0].mean,
      after: lsrl.mean,
    };
  },
  "reference.fertile"({ after, holds }) {
    const [lsrl] = after().agents;
    holds(lsrl.switch_rate.mean < 0.005);
    return { best: 100 * lsrl.best_arm.mean };
  },
  "reference.move"({ before, after, holds }) {
    const [lsrl, thompson] = after().agents;
    for (const other of [0.1, 0.9])
      holds(after(`a1.reference=${other}`).agents[0].mean > lsrl.mean);
    holds(after().pairs[0].better === "a1");
    return { before: before().agents[0].mean, after: lsrl.mean, thompson: thompson.mean };
  },
  "reference.hunger"({ before, after, holds }) {
    holds(before().agents[0].switch_rate.mean > 0.3 && after().agents[0].best_arm.mean > 0.9);
    return { before: before().agents[0].mean, after: after().agents[0].mean };
  },
};
