// Keeps Web Workers busy with the chunks that the page deals out.

// A worker cannot be interrupted. One that is still on an unwanted chunk after this long is replaced.
const graceMilliseconds = 100;

/**
 * @typedef {object} Slot
 * @property {Worker} worker
 * @property {{job: number, chunk: import("./page.js").Chunk}} [task]
 * @property {ReturnType<typeof setTimeout>} [deadline]
 */

export class Pool {
  /** @type {Set<Slot>} */
  #slots = new Set();
  #page;
  #size;
  #onChange;
  #onFailure;

  /**
   * @param {import("./page.js").Page} page
   * @param {number} size
   * @param {() => void} onChange called when results have come in
   * @param {(cause: string) => void} onFailure
   */
  constructor(page, size, onChange, onFailure) {
    this.#page = page;
    this.#size = size;
    this.#onChange = onChange;
    this.#onFailure = onFailure;
  }

  /** Call after anything that may have started, changed or cancelled the job. */
  feed() {
    const job = this.#page.job();
    for (const slot of this.#slots) {
      if (!slot.task || slot.task.job === job) continue;
      slot.deadline ??= setTimeout(() => {
        this.#retire(slot);
        this.feed();
      }, graceMilliseconds);
    }
    for (;;) {
      const idle = [...this.#slots].find((slot) => !slot.task);
      const chunk = idle || this.#slots.size < this.#size ? this.#page.nextChunk() : null;
      if (!chunk) return;
      const slot = idle ?? this.#hire();
      slot.task = { job, chunk };
      slot.worker.postMessage({ link: this.#page.link(), chunk });
    }
  }

  /** @returns {Slot} */
  #hire() {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    const slot = { worker };
    worker.onmessage = (event) => this.#finish(slot, event.data);
    worker.onerror = (event) => this.#finish(slot, new Error(event.message || "it did not load"));
    this.#slots.add(slot);
    return slot;
  }

  /** @param {Slot} slot */
  #retire(slot) {
    slot.worker.terminate();
    this.#slots.delete(slot);
  }

  /** @param {Slot} slot @param {Uint32Array | Error} outcome */
  #finish(slot, outcome) {
    const { task } = slot;
    clearTimeout(slot.deadline);
    slot.task = slot.deadline = undefined;
    if (outcome instanceof Error) {
      this.#retire(slot);
      if (task?.job === this.#page.job()) {
        this.#page.cancel();
        this.#onFailure(outcome.message);
      }
    } else if (task) {
      this.#page.accept(task.job, task.chunk, outcome);
    }
    this.feed();
    this.#onChange();
  }
}
