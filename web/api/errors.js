/**
 * The C++ side returns its errors, and this throws them.
 * @template T
 * @param {T | Error} outcome
 * @returns {T}
 */
export function orThrow(outcome) {
  if (outcome instanceof Error) throw outcome;
  return outcome;
}
