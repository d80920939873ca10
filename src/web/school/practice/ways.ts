import { cellName } from '../../../rules/model/space.ts';
import { tab, type Way, wayTo } from '../lesson/pointing.ts';
import type { Drill } from './drills.ts';

const OWN_BUTTON = '.coach-advice .button';

/** The coach's own button, once what there is to read is on the screen. */
function onceShown(shown: string): string {
  return `.bridge:has(${shown}) ${OWN_BUTTON}`;
}

function desk(officer: string): Way {
  return [`.stations[data-tab='officers'] .pages-head [data-option='${officer}']`, tab('officers')];
}

/** The controls that lead to it, the last one first. */
export function wayOf(drill: Drill): Way {
  switch (drill.type) {
    case 'course':
      return [`.place-card [data-course='${cellName(drill.to)}']`, ...wayTo({ ...drill, edits: [] })];
    case 'orbit':
      return wayTo({ ...drill, type: 'orbit', edits: [] });
    case 'shields':
    case 'radar':
      return wayTo({ type: 'raise', system: drill.type, value: drill.value, edits: [] });
    case 'scan': {
      const contact = `[data-contact='${drill.contact.id}']`;
      return [`.dossier${contact} .topics .button`, `.entry${contact} .list-button`, ...desk('science')];
    }
    case 'fire':
      return [`.officers [data-deed='fire']`, ...desk('tactical')];
    case 'beam':
      return [`.officers .offer[data-contact='${drill.contact.id}'] [data-deed='beam']`, ...desk('explorer')];
    case 'tracks':
      return [onceShown('.strategic'), ...desk('strategic')];
    case 'mission':
      return [onceShown('.commander .mission'), tab('command')];
    case 'report':
      return [onceShown(`.stations[data-tab='job']`), tab('job')];
    case 'pick':
      return ['.picker .button:enabled', '.picker .check:nth-of-type(2)', tab('job')];
    case 'propose':
      return [
        `.gauge[data-system='radar'] > :last-child`,
        `.stations[data-tab='job'] .pages-head [data-option='power']`,
        tab('job'),
      ];
    case 'answer':
      return [`.proposals .button[data-tone='plain']`];
    case 'ready':
    case 'give':
    case 'seal':
      return ['.main-button'];
    case 'bill':
    case 'illegal':
      return [OWN_BUTTON];
    default:
      return [];
  }
}
