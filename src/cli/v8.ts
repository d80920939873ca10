import { setFlagsFromString } from 'node:v8';

/** By major version of Node. From 24 on, V8 has a quick optimiser that starts early by itself. */
const OPTIMISE_SOONER: Readonly<Record<number, string>> = {
  20: '--interrupt-budget=10000',
  22: '--invocation-count-for-turbofan=400',
};

/** V8's defaults suit a server that is always busy, and an evening is a few hundred orders. */
export function tuneV8(): void {
  // Every order leaves an old world behind, and those would pile up to several times the heap in use.
  setFlagsFromString('--heap-growing-percent=25');
  const sooner = OPTIMISE_SOONER[Number.parseInt(process.versions.node)];
  if (sooner) setFlagsFromString(sooner);
}
