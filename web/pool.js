// Keeps Web Workers busy with the orders that the page deals out.

import { tr } from "./language.js";

// A worker cannot be interrupted. One that is still on an unwanted order after this long is replaced.
const graceMilliseconds = 100;

/**
 * @typedef {object} Slot
 * @property {Worker} worker
 * @property {import("./page.js").WorkOrder} [order]
 * @property {ReturnType<typeof setTimeout>} [deadline]
 */

export class Pool {
  /** @type {Set<Slot>} */
  #slots = new Set();
  #page;
  #size;
  #startWorker;
  #onChange;
  #onFailure;

  /**
   * @param {import("./page.js").Page} page
   * @param {number} size
   * @param {() => Worker} startWorker
   * @param {() => void} onChange called when results have come in
   * @param {(cause: string) => void} onFailure
   */
  constructor(page, size, startWorker, onChange, onFailure) {
    this.#page = page;
    this.#size = size;
    this.#startWorker = startWorker;
    this.#onChange = onChange;
    this.#onFailure = onFailure;
  }

  /** @returns {boolean} */
  get busy() {
    return [...this.#slots].some((slot) => slot.order);
  }

  /** Call after anything that may have started, changed or cancelled the job. */
  feed() {
    for (const slot of this.#slots) {
      if (!slot.order || this.#page.wants(slot.order)) continue;
      slot.deadline ??= setTimeout(() => {
        this.#retire(slot);
        this.feed();
      }, graceMilliseconds);
    }
    for (;;) {
      const idle = [...this.#slots].find((slot) => !slot.order);
      const order = idle || this.#slots.size < this.#size ? this.#page.nextOrder() : null;
      if (!order) return;
      const slot = idle ?? this.#hire();
      slot.order = order;
      slot.worker.postMessage(order);
    }
  }

  /** @returns {Slot} */
  #hire() {
    const worker = this.#startWorker();
    const slot = { worker };
    worker.onmessage = (event) => this.#finish(slot, event.data);
    worker.onerror = (event) =>
      this.#finish(slot, new Error(event.message || tr("it did not load")));
    this.#slots.add(slot);
    return slot;
  }

  /** @param {Slot} slot */
  #retire(slot) {
    slot.worker.terminate();
    this.#slots.delete(slot);
  }

  /** @param {Slot} slot @param {Uint8Array | Error} outcome */
  #finish(slot, outcome) {
    const { order } = slot;
    clearTimeout(slot.deadline);
    slot.order = slot.deadline = undefined;
    if (outcome instanceof Error) {
      this.#retire(slot);
      if (order && this.#page.wants(order)) {
        this.#page.giveUp(order);
        this.#onFailure(outcome.message);
      }
    } else if (order) {
      this.#page.accept(order, outcome);
    }
    this.feed();
    this.#onChange();
  }
}
