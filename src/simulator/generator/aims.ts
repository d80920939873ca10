// How a mission ends. The crews all meet over the prize, but want unlike things of it.
import type { Bilingual } from '../../rules/model/text.ts';
import { bilingual } from '../../words/texts/bilingual.ts';
import { common } from '../../words/texts/generator/common.ts';
import type { PlotTexts } from '../../words/texts/generator/plot-texts.ts';
import { plots } from '../../words/texts/generator/plots.ts';
import { lineOf } from './blocks.ts';
import { siteOf } from './callings.ts';
import type { Cued, Parts, Plot, Role, Stage, Step, Written } from './plot.ts';

export type Ending = Readonly<{
  steps: readonly Step[];
  /** For the Master: where the role finishes, and what for. */
  note: Bilingual;
  why: Bilingual;
  /** The epilogue if it wins. */
  won: Bilingual;
}>;

const SHOWN = 'shown';

/** Whatever is carried to a place is left there, so a relay's first stop has to hand the prize back. */
export function relayEvents({ roles, prize }: Stage): Cued[] {
  if (!roles.some(({ aim }) => aim === 'relay')) return [];
  return [{ when: { goal: SHOWN }, times: 'each', effects: [{ message: common.handedBack }, { item: prize }] }];
}

/** Where a role finishes, and how a ship stays there. */
function endOf(role: Role, { bound }: Plot): Readonly<{ place: string; berth: 'orbit' | 'space' | 'alongside' }> {
  if (role.aim === 'rendezvous') return { place: role.mark(0), berth: 'space' };
  if (role.aim === 'lair') return { place: `$${siteOf(role)}`, berth: 'alongside' };
  return { place: bound ? `$${bound}` : role.port(0), berth: 'orbit' };
}

export function endingOf(role: Role, plot: Plot, { near }: Parts, stage: Stage): Ending {
  const { aim } = role;
  const { take, aims }: PlotTexts = plots[plot.id];
  const words = aims[aim];
  if (!words) throw new Error(`The ${plot.id} plot has no words for the aim ${aim}`);
  const { place, berth } = endOf(role, plot);
  const turns = stage.stays[aim];
  const how = bilingual((t) => t(`common.stay.${berth}`, { place, turns }));
  const first = role.port(-1);
  const call = bilingual((t) => t('common.call', { place: first }));
  const taking = (line: Bilingual): Bilingual => ({ it: `${take.it} ${line.it}`, en: `${take.en} ${line.en}` });
  const carry = (to: string): Written => ({ carry: stage.prize, to, near, announce: true });
  // These goals have no `text`: the bridge words them itself, with the turns that are left as the stay shortens.
  const legs = [
    ...(words.first ? [{ goal: { ...carry(first), id: SHOWN }, line: lineOf(words.first, call) }] : []),
    { goal: { ...carry(place), turns }, line: lineOf(words.why, how) },
  ];
  return {
    steps: legs.map(({ goal, line }, n) => ({ goal, line: n === 0 ? taking(line) : line })),
    note: bilingual((t) => t(`common.notes.aims.${aim}`, { place, first })),
    why: words.why,
    won: words.won,
  };
}
