export interface Estimate {
  mean: number;
  /** null for one run. */
  ci95: [number, number] | null;
}

/** Two agents, run for run. They are named "a1", "a2" and so on. */
export interface Pair {
  first: string;
  second: string;
  /** The first's headline measure less the second's. */
  difference: number;
  ci95: [number, number] | null;
  /** The chance that one run of the first beats one run of the second. */
  probability_of_improvement: number;
  /** null where the runs cannot tell them apart. */
  better: string | null;
}

export interface MeasureResult {
  /** Over all pulls and runs. */
  mean: number;
  ci95: [number, number] | null;
  curve: number[];
}

export interface AgentResult {
  label: string;
  /** The headline measure, over all runs: steps an episode, total expected regret, or reward a step. */
  mean: number;
  /** A 95% interval for `mean`, which allows for rare bad runs; null for one run. */
  ci95: [number, number] | null;
  /** The mean over runs at each point; at most 2,000 points. Regret is the total so far. */
  curve: number[];
  /** Each run's headline measure. */
  runs: number[];
  /** The mean of the middle half of the runs. */
  interquartile: Estimate;
  /** The headline measure over the last fifth of each run. */
  final: Estimate;
  /** What `lslab merge` needs. */
  sums: string;
  /** How many episodes, over all runs, met the step cap. */
  timed_out: number;
  /** The same, as a share of all episodes. */
  timed_out_share: number;
  /** How many runs diverged. Any remaining episodes count as the step cap. */
  diverged: number;
  /** At how many steps, over all runs, a typed formula gave no finite number and R stood in. */
  not_finite: number;
  /** The same, as a share of all steps. */
  not_finite_share: number;
}

/** null is an undefined value. */
export type ByModel = Record<
  "ls" | "dfh" | "paris" | "delta_p" | "power" | "conditional",
  number | null
> & { /** Where one was typed. */ formula?: number | null };

/** The lab's models, and three more that are set beside ratings of up to 5,000 tables. */
export type ByRatingModel = ByModel & Partial<Record<"support" | "ss_power" | "rw", number | null>>;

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
  pairs: Pair[];
}

export interface StudyFit {
  name: string;
  /** The rows used. Those with the same counts are one table, whose mean rating is fitted. */
  rows: number;
  tables: number;
  /** Null for a model that has no value for some table. */
  r2: ByRatingModel;
  r: ByRatingModel;
  /** A 95% bootstrap interval for r²; null under five tables. */
  r2_ci95: Partial<Record<keyof ByRatingModel, [number, number] | null>>;
  direction: "generative" | "preventive" | "both";
  /** With the answer people=each. */
  people?: Omit<StudyFit, "r2_ci95" | "direction" | "people" | "people_summary">[];
  people_summary?: Record<
    string,
    { people: number; mean_r: number | null; ci95: [number, number] | null; closest_for: number }
  >;
  /** Such a model's fit to the other tables, where they are the greater part. */
  partial: Partial<Record<keyof ByRatingModel, { tables: number; r2: number; r: number }>>;
  /** Null unless the ratings tell one model from chance and from all the others. */
  best: keyof ByRatingModel | null;
  /** The closest model and those that cannot be told from it. Empty if none beats chance. */
  contenders: (keyof ByRatingModel)[];
}

/** What was made of the file. Rows are numbered from 1, as in a spreadsheet, or are "file:row". */
export interface Reading {
  header_row: number;
  rows: number;
  /** By use. One that may take several columns, such as study or subject, has a list. */
  columns: { a: string; b: string; c: string; d: string; rating: string; study: string[] } & Record<
    string,
    string | string[]
  >;
  ignored_columns: string[];
  left_out: Partial<
    Record<"text" | "comment" | "header" | "missing" | "summary" | "asked", (number | string)[]>
  >;
}

/** The text or the UTF-8 bytes of a CSV file, or several, in a list or by their names. */
export type DataFiles =
  string | Uint8Array | (string | Uint8Array)[] | Record<string, string | Uint8Array>;

/** Of ratings. For choices, ask for a `ChoicesFit`, as in `lab.fit<ChoicesFit>(text)`. */
export interface Fit {
  studies: StudyFit[];
  reading: Reading;
}

/** What `fit` throws where a file is ambiguous. Call it again with one of the answers. */
export interface Question extends Error {
  choices: { label: string; answer: string }[];
}

export interface Step {
  state: number[];
  reward: number;
  /** The goal was reached. */
  terminated: boolean;
  /** `max_steps` was reached, with or without the goal; or the last of a bandit's `steps`. */
  truncated: boolean;
}

export interface Environment {
  /** In the order of a state: theta1, theta2, omega1, omega2; or position, velocity. A bandit has none. */
  variables: { name: string; low: number; high: number }[];
  /** How many actions there are, or arms. They are numbered from 0. */
  actions: number;
  /**
   * Starts an episode: from a state, or else where the agents start their next. A seed takes the
   * place of the link's, and begins its starts again.
   */
  reset(start?: ArrayLike<number> | number | { seed: number }): number[];
  /** The present state as Gymnasium observes it. The Acrobot's angles are each a cosine and a sine. */
  observation(): number[];
  /** Actions 0, 1 and 2 are negative, no and positive torque or push. On a bandit, it pulls that arm. */
  step(action: number): Step;
}

export interface Lab {
  /** Runs a link's experiment on this thread. A bad key or value throws an Error that names it. */

  run(link?: string): Result;
  /**
   * Fits models to ratings of causes or to choices in a bandit, whichever the columns show. Answers
   * are as "subject=ppt", "stickiness=off", "recovery=on" or "people=each", and "formula=a/(a+k*b)"
   * with "param.k=2" adds a model of your own.
   */
  fit<Kind extends { reading: Reading } = Fit>(data: DataFiles, answers?: string[]): Kind;
  environment(link?: string): Environment;
}

export function load(): Promise<Lab>;
