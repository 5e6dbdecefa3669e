/** The host's hooks. A listener that throws is reported, which fails the test, and the others still run. */

const listeners = new Map();

function run(listener, args) {
  try {
    return listener(...args);
  } catch (error) {
    reportError(error);
  }
}

export const Hooks = {
  on(name, listener) {
    listeners.set(name, [...(listeners.get(name) ?? []), listener]);
    return listener;
  },
  off(name, listener) {
    listeners.set(
      name,
      listeners.get(name).filter((each) => each !== listener),
    );
  },
  once(name, listener) {
    let called = false;
    Hooks.on(name, (...args) => {
      if (called) return undefined;
      called = true;
      return listener(...args);
    });
  },
  /** Stops at the first listener that returns false. */
  call: (name, ...args) => (listeners.get(name) ?? []).every((listener) => run(listener, args) !== false),
  callAll(name, ...args) {
    for (const listener of listeners.get(name) ?? []) run(listener, args);
    return true;
  },
};
