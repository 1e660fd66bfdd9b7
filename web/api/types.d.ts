export interface AgentResult {
  label: string;
  /** The headline measure, over all runs: for Acrobot, steps an episode. */
  mean: number;
  /** Student's 95% interval for `mean`; null for one run. */
  ci95: [number, number] | null;
  /** The mean over runs at each point; at most 2,000 points. */
  curve: number[];
  /** Each run's headline measure. */
  runs: number[];
  /** How many episodes, over all runs, met the step cap. */
  timed_out: number;
  /** The same, as a share of all episodes. */
  timed_out_share: number;
  /** How many runs diverged. Each of their remaining episodes counts as the step cap. */
  diverged: number;
}

export interface Result {
  /** Every key, resolved. */
  experiment: Record<string, number | string>;
  link: string;
  /** Equal on every device for the same link and `engine`. */
  digest: string;
  engine: number;
  /** Environment steps taken, by all agents together. */
  steps: number;
  /** How many episodes a point of `curve` averages; the last point may have fewer. */
  episodes_per_point: number;
  agents: AgentResult[];
}

export interface Step {
  state: number[];
  reward: number;
  /** The goal was reached. */
  terminated: boolean;
  /** `max_steps` was reached. */
  truncated: boolean;
}

export interface Environment {
  /** Starts an episode, from `state` if given: [theta1, theta2, omega1, omega2]. */
  reset(state?: ArrayLike<number>): number[];
  /** Actions 0, 1 and 2 are negative, no and positive torque. */
  step(action: number): Step;
}

export interface Lab {
  /** Runs a link's experiment on this thread. A bad key or value throws an Error that names it. */
  run(link?: string): Result;
  environment(link?: string): Environment;
}

export function load(): Promise<Lab>;
