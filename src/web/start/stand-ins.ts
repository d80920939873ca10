// What the pages use and the oldest browsers of the floor lack. A library of polyfills would weigh on every page.

function supply(owner: object, methods: object): void {
  for (const [name, value] of Object.entries<unknown>({ ...methods })) {
    if (!(name in owner)) Object.defineProperty(owner, name, { value, writable: true, configurable: true });
  }
}

function changedCopy<T>(list: readonly T[], change: (copy: T[]) => unknown): T[] {
  const copy = [...list];
  change(copy);
  return copy;
}

supply(Array.prototype, {
  toSorted<T>(this: T[], compare?: (a: T, b: T) => number) {
    // oxlint-disable-next-line unicorn/no-array-sort -- it sorts the copy
    return changedCopy(this, (copy) => copy.sort(compare));
  },
  toReversed<T>(this: T[]) {
    // oxlint-disable-next-line unicorn/no-array-reverse -- it reverses the copy
    return changedCopy(this, (copy) => copy.reverse());
  },
  toSpliced<T>(this: T[], ...splice: [start: number, count: number, ...items: T[]]) {
    return changedCopy(this, (copy) => copy.splice(...splice));
  },
  with<T>(this: T[], index: number, item: T) {
    return changedCopy(this, (copy) => copy.splice(index, 1, item));
  },
});
supply(AbortSignal, {
  timeout(ms: number) {
    const controller = new AbortController();
    setTimeout(() => controller.abort(), ms);
    return controller.signal;
  },
});
