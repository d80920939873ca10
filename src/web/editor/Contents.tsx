import type { ReactElement, ReactNode } from 'react';
import { cellName } from '../../rules/model/space.ts';
import type { Placed } from '../../scenario/outline.ts';
import { itemsOf, type Spot, under } from '../../scenario/spots.ts';
import { ENTRIES } from '../../scenario/walk.ts';
import { Button } from '../ui/Button.tsx';
import { Icon } from '../ui/Icon.tsx';
import { useTranslation } from '../client/language.ts';
import { useBench } from './bench.ts';
import { starterOf } from './grammar/starters.ts';
import { ToolIcon } from './map/ToolIcon.tsx';
import { Sign } from './Sign.tsx';
import { cueOf, type List, labelOf, nameOf, PAGE_NAMES, type Subject, subjectOf } from './subjects.ts';
import { samePath } from './text/reading.ts';

const PAGE_ICONS = { scenario: 'log', table: 'clock', rules: 'settings', epilogue: 'book' } as const;

type RowProps = Readonly<{ of: Subject; icon: ReactNode; aside?: string | null; children: string }>;

function Row({ of, icon, aside, children }: RowProps): ReactElement {
  const { t } = useTranslation('editor');
  const { subject, select, show, faults } = useBench();
  const count = faults.filter(({ path }) => path.length > 1 && samePath(subjectOf(path), of)).length;
  return (
    <li>
      {/* A click that no pointer made came from the keyboard, which should not have to cross the map. */}
      <button type="button" aria-current={samePath(subject, of)} onClick={({ detail }) => (detail ? select : show)(of)}>
        {icon}
        <span>{children}</span>
        {count > 0 && (
          <span className="faulty">
            <Icon name="warning" />
            <span className="visually-hidden">{t('editor.faults.count', { count })}</span>
          </span>
        )}{' '}
        {aside && <small>{aside}</small>}
      </button>
    </li>
  );
}

/** Everything in the scenario, each a tap from its form. */
export function Contents({ locked }: Readonly<{ locked: boolean }>): ReactElement {
  const { t } = useTranslation('editor');
  const bench = useBench();
  const { reading, language } = bench;

  function draw(thing: Placed): ReactElement {
    const { spot, at, sort, control } = thing;
    const icon = <ToolIcon tool={sort === 'ship' ? (control ?? 'crew') : (sort ?? 'unknown')} />;
    return (
      <Row key={spot.path.join()} of={subjectOf(spot.path)} icon={icon} aside={at && cellName(at)}>
        {labelOf(thing, reading, language, t)}
      </Row>
    );
  }

  function section(list: List, title: string, button: string, rows: readonly ReactElement[]): ReactElement {
    function add(): void {
      const path = [list, rows.length];
      bench.change([{ set: path, to: starterOf(bench, ENTRIES[list], path) }]);
      bench.show(path);
    }
    return (
      <div>
        <h2 className="caption">{title}</h2>
        <ul>{rows}</ul>
        <Button tone="quiet" icon="plus" className="add" isDisabled={locked} onPress={add}>
          {button}
        </Button>
      </div>
    );
  }

  function rowsOf(list: List, icon: ReactNode, label: (entry: Spot) => string): ReactElement[] {
    return itemsOf(under(reading.root, list)).map((entry, n) => (
      <Row key={n} of={[list, n]} icon={icon}>
        {label(entry)}
      </Row>
    ));
  }

  const named = (entry: Spot): string => nameOf(entry, language, t);
  const events = rowsOf('events', <Icon name="bell" />, (event) => cueOf(reading, event, language, t));

  return (
    <nav className="panel contents" aria-label={t('editor.contents')}>
      <ul>
        {PAGE_NAMES.map((page) => (
          <Row key={page} of={[page]} icon={<Icon name={PAGE_ICONS[page]} />}>
            {t(`editor.page.${page}`)}
          </Row>
        ))}
      </ul>
      {(['ships', 'things'] as const).map((list) => {
        const placed = reading.outline.placed.filter(({ spot }) => spot.path[0] === list);
        return (
          <div key={list}>
            <h2 className="caption">{t(`editor.list.${list}`)}</h2>
            {placed.length > 0 ? <ul>{placed.map(draw)}</ul> : <p className="field-hint">{t('editor.list.none')}</p>}
          </div>
        );
      })}
      {section('events', t('editor.list.events'), t('editor.list.addEvent'), events)}
      {section(
        'roles',
        t('editor.sample.roles'),
        t('editor.sample.addRole'),
        rowsOf('roles', <Icon name="eye" />, named),
      )}
      {section(
        'draws',
        t('editor.sample.draws'),
        t('editor.sample.addDraw'),
        rowsOf('draws', <Sign name="die" />, named),
      )}
    </nav>
  );
}
