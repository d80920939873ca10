// What a crew must do before it may go for the prize. Each kind asks for another deed, and takes about as long.
import type { Bilingual } from '../../rules/model/text.ts';
import { bilingual } from '../../words/texts/bilingual.ts';
import type { ErrandKind } from '../../words/texts/generator/plot-texts.ts';
import { plots } from '../../words/texts/generator/plots.ts';
import { step } from './blocks.ts';
import type { Plot, Role, Stage, Step, Written } from './plot.ts';

/** Where an errand is run, whichever of these it needs. */
type Places = Readonly<{ port: string; mark: string; middle: string; parcel: Bilingual }>;

const STAY = 2;
const GIFT = 40;

const GOALS: Readonly<Record<ErrandKind, (places: Places) => Written>> = {
  beam: ({ port }) => ({ beam: port }),
  land: ({ port }) => ({ land: port }),
  wait: () => ({ hold: 'station', turns: STAY }),
  reach: ({ mark }) => ({ reach: mark }),
  carry: ({ port, parcel }) => ({ carry: parcel, to: port }),
  scan: ({ middle }) => ({ scan: '$previous', near: middle }),
  give: ({ middle }) => ({ give: GIFT, near: middle }),
};
export const ERRANDS: readonly ErrandKind[] = Object.keys(GOALS).filter((kind): kind is ErrandKind => kind in GOALS);

/** A role's errands, each in another place. */
export function errandsOf(role: Role, { id }: Plot, { at }: Stage): Step[] {
  const { errands, parcel } = plots[id];
  return role.errands.map((kind, n) => {
    const [port, mark] = [role.port(n + 1), role.mark(n + 1)];
    const how = bilingual((t) => t(`common.errands.${kind}`, { port, mark, turns: STAY, energy: GIFT }));
    return step(errands[kind], how, GOALS[kind]({ port, mark, middle: at(0), parcel }));
  });
}
