import { afterAll, expect, test, vi } from 'vitest';
import { crewPack } from '../../../src/print/jobs.ts';
import { pdfOf } from '../../../src/print/pdf.ts';
import { sheetAt } from '../../../src/server/routes/print.ts';
import { shipAt } from '../../../src/table/audience-views.ts';
import type { Moment } from '../../soak/secrecy/outlets.ts';
import { leakIn } from '../../soak/secrecy/pair.ts';

afterAll(() => void vi.useRealTimers());

const STEPS = 40;

/** The secrecy property compares what the pages are made from. This compares the PDFs themselves, one from each world. */
function printed(seed: number, extra: (moment: Moment) => object = () => ({})) {
  const moments = new WeakMap<object, number>();
  const made: Promise<Buffer>[] = [];
  const pdf = (moment: Moment) => {
    const { table, ship, language } = moment;
    const count = moments.set(table, (moments.get(table) ?? 0) + 1).get(table)!;
    if (count % (STEPS - 1) !== 0) return null;
    // A PDF is stamped with the time.
    const now = Date.now();
    vi.setSystemTime(0);
    const crews = [crewPack(table.world, shipAt(table, ship), null, language)];
    made.push(
      pdfOf({
        lang: language,
        paper: 'a4',
        title: '',
        crews,
        sheet: sheetAt(table, ship, false, language),
        ...extra(moment),
      }),
    );
    vi.setSystemTime(now);
    return null;
  };
  leakIn(seed, { pdf }, STEPS);
  expect(made).toHaveLength(2);
  return Promise.all(made);
}

test.each([1, 2])(
  'two worlds that differ only in what a crew cannot know print it the same bytes: seed %i',
  async (seed) => {
    const [first, twin] = await printed(seed);
    expect(first.equals(twin)).toBe(true);
  },
);

test('a page of the Master’s among them is caught', async () => {
  const [first, twin] = await printed(1, ({ table }) => ({ crews: [], master: table.world }));
  expect(first.equals(twin)).toBe(false);
});
