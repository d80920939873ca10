import type { Fix } from '../rules/model/broadcast.ts';
import type { News } from '../rules/model/news.ts';
import { cellName } from '../rules/model/space.ts';
import type { InLanguage } from '../rules/model/text.ts';
import type { PublicView } from '../views/types.ts';
import { crewName } from './names.ts';
import type { Translate } from './translate.ts';

type Heard = InLanguage<Extract<News, { type: 'leader' | 'leaderUpdate' | 'leaderStopped' | 'bulletin' }>>;

export function nameOnAir(crew: string | number, t: Translate<'game'>): string {
  return typeof crew === 'number' ? t('terms.crew', { number: crew }) : crew;
}

function fixSentence(crew: string, fix: InLanguage<Fix>, t: Translate<'game'>): string {
  const { within, carrying, turnsLeft } = fix;
  const near = cellName(fix.near);
  return [
    within === 0 ? t('broadcast.at', { crew, near }) : t('broadcast.near', { crew, near, count: within }),
    carrying !== null && t('broadcast.carrying', { carrying }),
    turnsLeft !== null && t('broadcast.turnsLeft', { count: turnsLeft }),
  ]
    .filter(Boolean)
    .join(' ');
}

export function broadcastSentence(news: Heard, t: Translate<'game'>): string {
  if (news.type === 'bulletin') {
    const crews = news.leaders?.map((crew) => nameOnAir(crew, t)).join(', ');
    const lead = crews ? t('broadcast.leading', { crews }) : news.leaders && t('broadcast.quiet');
    return [t('broadcast.bulletin', { count: news.roundsLeft }), lead, news.line].filter(Boolean).join(' ');
  }
  const crew = nameOnAir(news.crew, t);
  if (news.type === 'leaderStopped') {
    const [near, carrying] = [cellName(news.near), news.carrying];
    return carrying === null
      ? t('broadcast.stopped', { crew, near })
      : t('broadcast.dropped', { crew, near, carrying });
  }
  const fix = fixSentence(crew, news, t);
  if (news.type === 'leaderUpdate') return fix;
  return `${t(news.carrying === null ? 'broadcast.leader' : 'broadcast.bearer', { crew })} ${fix}`;
}

/** What the Master's radio is saying now: each leader, and then the round's bulletin. */
export function onTheAir({ leaders, bulletin }: PublicView, t: Translate<'game'>): string[] {
  const fixes = leaders.map((leader) => fixSentence(crewName(leader.crew, t), leader, t));
  return bulletin ? [...fixes, broadcastSentence(bulletin, t)] : fixes;
}
