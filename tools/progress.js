// Says what is being done, so that nothing long is silent.

const secondsBetweenLines = 10;

/**
 * @template T
 * @param {string} title
 * @param {string} estimate of the wait, on two cores
 * @param {(report: (progress: string) => void) => Promise<T>} work
 * @returns {Promise<T>}
 */
export async function stage(title, estimate, work) {
  const start = Date.now();
  const elapsed = () => `${Math.round((Date.now() - start) / 1000)} s`;
  let progress = "working";
  console.log(`${title} (${estimate})`);
  const timer = setInterval(
    () => console.log(`  ${title}: ${progress} after ${elapsed()}`),
    1000 * secondsBetweenLines,
  );
  try {
    const result = await work((latest) => (progress = latest));
    console.log(`  ${title}: done in ${elapsed()}`);
    return result;
  } finally {
    clearInterval(timer);
  }
}

/**
 * Waits for all, even after a failure, so that its message is the last thing printed.
 * @param {Promise<unknown>[]} tasks
 * @returns {Promise<void>}
 */
export async function sideBySide(...tasks) {
  await Promise.allSettled(tasks);
  await Promise.all(tasks);
}
