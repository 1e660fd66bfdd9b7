// The maze's results. The build appends this to web/api/types.d.ts.

export interface MazeAgentResult extends AgentResult {
  /** An episode's total reward. */
  reward: { mean: number; ci95: [number, number] | null; curve: number[] };
}

export interface MazeResult extends Omit<Result, "agents"> {
  agents: MazeAgentResult[];
  /** The best that an episode can do. There is no shortest path if no end can be reached. */
  models: { shortest_path: number | null; best_reward: number };
}

export interface Lab {
  run(link: `${string}lab=maze${string}`): MazeResult;
}
