// The bandit lab's results. The build appends this to web/api/types.d.ts.

export interface AgentResult {
  /** Bandit: the share of pulls that went to a best arm. */
  best_arm?: MeasureResult;
  /** Bandit: the share of pulls that changed arm. */
  switch_rate?: MeasureResult;
}

export interface BanditResult extends Omit<Result, "episodes_per_point"> {
  /** How many pulls a point of a curve covers; the last point may have fewer. */
  pulls_per_point: number;
}

export interface Lab {
  run(link: `${string}lab=bandit${string}`): BanditResult;
}

export type ByChoiceModel<T> = Record<"wsls" | "rw" | "rw2" | "mean" | "ls" | "lsrl" | "rs", T> & {
  formula?: T;
};

/** Shares, as means over people. Null where the data have no such trial. */
export interface Conduct {
  /** A point for each `trials_per_point` trials of a block or context. */
  best_choices: (Estimate | null)[];
  stay_after_win: Estimate | null;
  stay_after_loss: Estimate | null;
}

export interface ChoicesVerdict {
  /** Null unless the choices tell one model from all the others. */
  best: keyof ByChoiceModel<0> | null;
  /** The model with the lowest BIC, and those that cannot be told from it. Empty if none beats habit. */
  contenders: (keyof ByChoiceModel<0>)[];
}

export interface Likelihoods {
  log_likelihood: number;
  bic: number;
  /** The log likelihood of each half of the trials, as fitted to the other. */
  held_out: number;
}

/** What `fit` gives for a file of choices. */
export interface ChoicesFit extends ChoicesVerdict {
  people: {
    name: string;
    trials: number;
    /** Trials with no choice. */
    skipped: number;
    best: keyof ByChoiceModel<0>;
    fits: ByChoiceModel<Likelihoods & { parameters: Record<string, number>; on_bound: string[] }>;
  }[];
  /** Means over people. */
  models: ByChoiceModel<
    Likelihoods & {
      best_for: number;
      parameters: Record<string, { median: number; on_bound: number; bounds: [number, number] }>;
      played: Conduct;
    }
  >;
  /** Person for person: the first's figure less the second's. */
  pairs: { first: string; second: string; bic: Estimate; aic: Estimate; held_out: Estimate }[];
  /** With the answer recovery=on, by the model that played. Parameters have their correlations. */
  recovery?: ByChoiceModel<
    ChoicesVerdict & {
      best_shares: ByChoiceModel<number>;
      parameters: Record<string, number | null>;
    }
  >;
  observed: Conduct;
  trials_per_point: number;
  stickiness: boolean;
  arms: string[];
  /** The file's rewards that count as 0 and 1. */
  rewards: [number, number];
  reading: Reading;
}
