// Conditions that run in the page, in any browser.

/** Whether the work in view is done, no other is under way, and the page shows as much. */
export function isFinished() {
  const { settled, state } = window.lslab.probe();
  const { runs, pinned, sweep, report } = state;
  const busy = [runs, pinned, sweep, report].some((work) => work?.status === "running");
  return settled && !busy && (sweep ?? runs).status === "done";
}

/** Whether all input has been drawn. */
export const isSettled = () => window.lslab.probe().settled;
