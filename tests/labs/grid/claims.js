// What this lab's lessons say, measured. tests/lessons/claims.test.js says how.

export const claims = {
  "features.surprise"({ before }) {
    const [{ features, built }] = before("runs=40").agents;
    return { kept: features, built };
  },
  "features.table"({ before }) {
    const [cirl, table] = before().agents;
    return { cirl: 100 * cirl.accuracy, table: 100 * table.accuracy };
  },
  "features.noise"({ after, holds }) {
    const [{ features, accuracy }] = after().agents;
    holds(features > 3 * 16);
    return { features, accuracy: 100 * accuracy };
  },
};
