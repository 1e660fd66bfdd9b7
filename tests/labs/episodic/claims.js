// What this lab's lessons say, measured. tests/lessons/claims.test.js says how.

const median = (list) => list.toSorted((a, b) => a - b)[Math.floor(list.length / 2)];
const width = ({ ci95: [low, high] }) => high - low;

export const claims = {
  "gymnast.task"({ before, holds }) {
    holds(Math.abs(median(before("runs=400", "episodes=1").agents[0].runs) - 600) < 100);
    return { late: before("runs=40").agents[0].final.mean };
  },
  "gymnast.traces"({ before, after, holds }) {
    const [without, withTraces] = [before(), after()].map(({ agents }) => agents[0].mean);
    holds(Math.abs(withTraces / without - 0.5) < 0.1);
    return { before: without, after: withTraces };
  },
  "aspiration.low"({ before, after, holds }) {
    const [keen, easy] = [before(), after()].map(({ agents }) => agents[0].mean);
    holds(easy > keen && easy < 2 * keen);
    return { before: keen, after: easy };
  },
  "aspiration.never"({ before, after, holds }) {
    holds(before().agents[0].timed_out_share < 0.02 && after().agents[0].timed_out_share > 0.5);
    return {};
  },
  "aspiration.high"({ before, after, holds }) {
    holds(before().agents[0].mean === before().agents[1].mean);
    const [high, other] = after().agents;
    holds(high.mean > other.mean && high.final.mean < other.final.mean);
    return {
      mean: high.mean,
      "other-mean": other.mean,
      late: high.final.mean,
      "other-late": other.final.mean,
    };
  },
  "replication.claim"({ before, holds }) {
    const [egreedy, softmax, lsrl] = before().agents;
    holds(
      lsrl.mean < egreedy.mean &&
        egreedy.mean < softmax.mean &&
        egreedy.final.mean < lsrl.final.mean,
    );
    return {
      lsrl: lsrl.mean,
      egreedy: egreedy.mean,
      softmax: softmax.mean,
      "egreedy-late": egreedy.final.mean,
      "lsrl-late": lsrl.final.mean,
    };
  },
  "replication.luck"({ before, after, holds, usually }) {
    const [few, many] = [before(), after()].map(({ pairs }) => pairs[0]);
    holds(width(many) < width(few) && many.better === "a2");
    usually(few.ci95[0] < 0 && few.ci95[1] > 0);
    return {};
  },
  "replication.tuning"({ after, holds }) {
    const [egreedy, lsrl] = after().agents;
    holds(after().pairs[0].better === "a1");
    for (const alpha of [0.1, 0.2, 0.3, 1])
      holds(after(`alpha=${alpha}`).agents[1].mean > egreedy.mean);
    holds(after("lambda=0").pairs[0].better === "a2");
    return { egreedy: egreedy.mean, lsrl: lsrl.mean };
  },
  "replication.coarse"({ before, after, holds }) {
    const [egreedy, lsrl] = after().agents;
    holds(before().pairs[0].better === "a2" && after().pairs[0].better === "a1");
    const fine = after("bins=12", "runs=12").agents;
    holds(fine[0].mean > 1.5 * fine[1].mean);
    return { egreedy: egreedy.mean, lsrl: lsrl.mean };
  },
};

// These need a look inside an agent, and are in lesson_claims_test.cpp.
export const claimsInCpp = ["gymnast.tiles", "gymnast.lsrl"];
