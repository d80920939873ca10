import type { ReactElement } from 'react';
import type { Leaving, NextChoices } from '../../protocol/next-game.ts';
import { crewName } from '../../words/names.ts';
import { useTranslation } from '../client/language.ts';
import { Picker } from './Picker.tsx';

type Props = Readonly<{
  crews: NextChoices['crews'];
  leaving: readonly Leaving[];
  onChange: (leaving: readonly Leaving[]) => void;
}>;

/** What each crew of people does: it keeps its ship, joins another crew that keeps its own, or sits out. */
export function Leavers({ crews, leaving, onChange }: Props): ReactElement {
  const { t } = useTranslation('season');
  const people = crews.filter((crew) => crew.people);
  const leaves = (number: number): Leaving | undefined => leaving.find(({ crew }) => crew === number);

  function choose(crew: number, choice: string): void {
    const others = leaving.filter((other) => other.crew !== crew);
    if (choice === 'stays') return onChange(others);
    const joins = choice === 'out' ? null : Number(choice);
    // Whoever had joined this crew goes where it goes.
    onChange([...others.map((other) => (other.joins === crew ? { ...other, joins } : other)), { crew, joins }]);
  }

  return (
    <div className="stack">
      {people
        .filter(({ hosts }) => !hosts)
        .map((crew) => {
          const choice = leaves(crew.number);
          const hosts = people.filter((other) => other !== crew && !leaves(other.number));
          return (
            <Picker
              key={crew.number}
              label={crewName(crew, t)}
              value={choice ? String(choice.joins ?? 'out') : 'stays'}
              options={[
                { id: 'stays', label: t('season.next.stays') },
                ...hosts.map((host) => ({
                  id: String(host.number),
                  label: t('season.next.joins', { crew: crewName(host, t) }),
                })),
                { id: 'out', label: t('season.next.sitsOut') },
              ]}
              onChange={(id) => choose(crew.number, id)}
            />
          );
        })}
    </div>
  );
}
