// The causal lab's results. The build appends this to web/api/types.d.ts.

export interface CausalResult extends Omit<Result, "episodes_per_point"> {
  models: ByModel;
}

export interface Lab {
  run(link: `${string}lab=causal${string}`): CausalResult;
}
