// The browser's storage, which may be full or blocked.

/** @param {() => Storage} storage */
const guarded = (storage) => ({
  /** @param {string} key @returns {string | null} */
  get(key) {
    try {
      return storage().getItem(`lslab:${location.pathname}:${key}`);
    } catch {
      return null;
    }
  },
  /** @param {string} key @param {string} text @returns {boolean} whether it was stored */
  set(key, text) {
    try {
      storage().removeItem(`lslab:${location.pathname}:${key}`);
      storage().setItem(`lslab:${location.pathname}:${key}`, text);
      return true;
    } catch {
      return false;
    }
  },
});

export const keptForTab = guarded(() => sessionStorage);
export const remembered = guarded(() => localStorage);
