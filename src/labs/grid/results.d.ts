// The grid-world lab's results. The build appends this to web/api/types.d.ts.

export interface GridAgentResult extends AgentResult {
  /** At the end of a run, as a mean over runs: the share of all views and moves foretold rightly. */
  accuracy: number;
  accuracy_ci95: [number, number] | null;
  accuracy_curve: number[];
  /** The same for the number of features, or table entries, for a reward other than 0. */
  features: number;
  features_ci95: [number, number] | null;
  features_curve: number[];
  /** The same for how many have been made in all. */
  built: number;
  built_ci95: [number, number] | null;
  built_curve: number[];
}

export interface GridResult extends Omit<Result, "episodes_per_point" | "agents"> {
  steps_per_point: number;
  agents: GridAgentResult[];
}

export interface Lab {
  run(link: `${string}lab=gridworld${string}`): GridResult;
}
