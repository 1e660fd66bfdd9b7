// Cases for the tests that hold for every lab. ../examples.js says what each list is.

export const views = [
  { link: "lab=causal", charts: 5 },
  { link: "lab=causal&view=people", charts: 1 },
  { link: "lab=causal&view=take-part", charts: 0 },
];

export const stages = [{ link: "lab=causal", box: "a" }];

export const typedSettings = [
  { link: "lab=causal", settings: { a: 3, b: 4, c: 6, d: 7 }, keys: "table=3,4,6,7" },
];

export const formerNames = [
  { link: "lab=causal", name: "view/People's ratings", id: "view/people" },
];
