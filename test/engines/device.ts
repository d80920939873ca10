import { writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { parseCell } from '../../src/rules/model/space.ts';
import { strayMarkers } from '../browser/support/strays.ts';
import type { Driver } from './driver.ts';

type Point = { x: number; y: number };

const PRESSABLE = 'button, a, label, [role=button], [role=tab]';
const CHART = '.chart-surface';
/** WebDriver's codes for these keys. */
export const [ENTER, ESCAPE] = ['\uE007', '\uE00C'];

/** Runs in the page: where to tap the control of that name, once it is at rest and nothing covers it. */
async function aimAt(selector: string, name: string) {
  const target = [...document.querySelectorAll<HTMLElement>(selector)].find(
    (control) =>
      (control.ariaLabel ?? control.textContent).trim().startsWith(name) &&
      control.checkVisibility() &&
      !control.matches(':disabled, [aria-disabled=true]') &&
      !control.closest('[inert]'),
  );
  if (!target) throw new Error(`No "${name}" in: ${document.body.innerText}`);
  target.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = target.getBoundingClientRect();
  await new Promise((resolve) => setTimeout(resolve, 100));
  const middle = { x: x + width / 2, y: y + height / 2 };
  const uppermost = document.elementFromPoint(middle.x, middle.y);
  const now = target.getBoundingClientRect();
  if (now.x !== x || now.y !== y) throw new Error(`"${name}" is still moving`);
  if (!target.contains(uppermost)) throw new Error(`"${name}" is under ${uppermost?.outerHTML.slice(0, 200)}`);
  // The page may yet move under the finger. A tap that begins or ends elsewhere is kept from it.
  const aiming = new AbortController();
  let began = false;
  const clicked = new Promise((resolve) => {
    const judge = (event: Event) => {
      const isOnTarget = target.contains(event.target as Node);
      began ||= isOnTarget && event.type === 'pointerdown';
      if (began && isOnTarget && event.type === 'click') resolve(true);
      if (began && (isOnTarget || event.type !== 'click')) return;
      event.preventDefault();
      event.stopPropagation();
    };
    for (const type of ['pointerdown', 'pointerup', 'mousedown', 'mouseup', 'click']) {
      addEventListener(type, judge, { capture: true, signal: aiming.signal });
    }
  });
  const landed = () =>
    Promise.race([clicked, new Promise((resolve) => setTimeout(resolve, 5000, false))]).finally(() => aiming.abort());
  Object.assign(window, { landed });
  return middle;
}

/** Runs in the page: the middle of a cell, once the chart is at rest. */
async function aimAtCell(selector: string, cell: Point) {
  const surface = document.querySelector<HTMLElement>(selector)!;
  const look = () => JSON.stringify([surface.dataset, surface.getBoundingClientRect()]);
  const before = look();
  await new Promise((resolve) => setTimeout(resolve, 300));
  if (look() !== before || 'gliding' in surface.dataset) throw new Error('The chart is still moving');
  const { x, y } = surface.getBoundingClientRect();
  const { left, top, cell: size } = surface.dataset;
  return { x: x + Number(left) + (cell.x + 0.5) * Number(size), y: y + Number(top) + (cell.y + 0.5) * Number(size) };
}

/** Runs in the page: keeps its errors, and what breaks its content security policy. */
function listenForFaults() {
  const faults: string[] = [];
  addEventListener('error', ({ message }) => faults.push(message));
  addEventListener('unhandledrejection', ({ reason }) => faults.push(String(reason)));
  addEventListener('securitypolicyviolation', ({ violatedDirective }) => faults.push(violatedDirective));
  Object.assign(window, { faults });
}

/** A phone or a laptop, worked with real taps and keys, in whichever engine its driver has. */
export class Device {
  readonly #driver: Driver;
  readonly #origin: string;

  constructor(driver: Driver, origin: string) {
    this.#driver = driver;
    this.#origin = origin;
  }

  /** Runs a function in the page. It takes and gives only what JSON can hold. */
  async run<Args extends unknown[], Result>(work: (...args: Args) => Result, ...args: Args): Promise<Awaited<Result>> {
    const call = `(async () => JSON.stringify([await (${String(work)})(...${JSON.stringify(args)})]))()`;
    return JSON.parse(await this.#driver.evaluate(call))[0];
  }

  async open(path: string) {
    await this.#driver.goTo(this.#origin + path);
    await this.listen();
    expect(await this.run(() => isSecureContext), 'a secure origin would hide what phones lack').toBe(false);
  }

  /** Needed again if the page has reloaded itself. */
  listen() {
    return this.run(listenForFaults);
  }

  async sees(words: string | RegExp, selector = 'body') {
    const text = (within: string) => [...document.querySelectorAll(within)].map((part) => part.textContent).join('\n');
    await expect(async () => expect(await this.run(text, selector)).toMatch(words)).toPass();
  }

  async #tap({ x, y }: Point) {
    const actions = [
      { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
      { type: 'pointerDown', button: 0 },
      { type: 'pointerUp', button: 0 },
    ];
    const parameters = { pointerType: this.#driver.pointer };
    await this.#driver.perform([{ type: 'pointer', id: 'finger', parameters, actions }]);
  }

  /** Taps the control whose name begins so, and again if the tap missed. */
  press(name: string, selector = PRESSABLE) {
    return expect(async () => {
      await this.#tap(await this.run(aimAt, selector, name));
      const landed = await this.run(() => Reflect.get(window, 'landed')());
      expect(landed, `the tap on "${name}" landed`).toBe(true);
    }).toPass();
  }

  tapCell(cell: string) {
    return expect(async () => this.#tap(await this.run(aimAtCell, CHART, parseCell(cell)!))).toPass();
  }

  async type(keys: string) {
    const actions = keys.split('').flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value })));
    await this.#driver.perform([{ type: 'key', id: 'keyboard', actions }]);
  }

  /** Replaces a text area's whole text, which would take too long to type. */
  paste(selector: string, text: string) {
    const replace = (field: string, words: string) => {
      const area = document.querySelector<HTMLTextAreaElement>(field)!;
      area.setRangeText(words, 0, area.value.length);
      area.dispatchEvent(new Event('input', { bubbles: true }));
    };
    return expect(() => this.run(replace, selector, text)).toPass();
  }

  /** Such as `Aurora, C3`. */
  async seesMarker(name: string) {
    const names = () => [...document.querySelectorAll('[data-marker]')].map((marker) => marker.ariaLabel);
    await expect(async () => expect(await this.run(names)).toContainEqual(expect.stringContaining(name))).toPass();
  }

  async strays() {
    const call = `Promise.resolve(JSON.stringify((${String(strayMarkers)})(document.querySelector('${CHART}'))))`;
    return JSON.parse(await this.#driver.evaluate(call)) as string[];
  }

  /** As the browser's own zoom, which no driver can set. Only of the chart, since media queries would not follow. */
  zoom(factor: number) {
    return this.run((to) => void (document.querySelector<HTMLElement>('.chart')!.style.zoom = to), String(factor));
  }

  /** Into `test-results/engines`. */
  async photograph(name: string) {
    writeFileSync(test.info().outputPath(`${name}.png`), await this.#driver.screenshot(), 'base64');
  }

  /** Keeps a picture of the page, and checks that all is well with it. */
  async look(name: string) {
    await this.photograph(name);
    const found = await this.run(() => ({
      faults: Reflect.get(window, 'faults'),
      notice: document.querySelector('#notice')?.textContent,
      sideways: Math.max(0, document.documentElement.scrollWidth - innerWidth),
    }));
    expect(found, name).toEqual({ faults: [], notice: '', sideways: 0 });
  }
}
