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
