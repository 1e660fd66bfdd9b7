export const agents = (count, kind) =>
  Array.from({ length: count }, (_, i) => `a${i + 1}=${kind}`).join("&");

export const largestSweep = "over=seed=1:50:50&over2=first_run=1:50:50";
