import type { News } from '../rules/model/news.ts';
import { type Cell, cellName, sameCell } from '../rules/model/space.ts';
import type { InLanguage } from '../rules/model/text.ts';
import type { LogEvent, LogLine, WhoView } from '../views/types.ts';
import { bargainSentences } from './bargains.ts';
import { broadcastSentence, nameOnAir } from './broadcast.ts';
import { mention, nameOf, peerName, postName, roleNames, saysWhatItIs } from './names.ts';
import { goodsList } from './orders.ts';
import { readingSentence, signed } from './readings.ts';
import { refusalSentence } from './refusals.ts';
import { surpriseSentences } from './surprises.ts';
import { fill, type Translate } from './translate.ts';

type Told<Type extends News['type'] = News['type']> = InLanguage<News> & Readonly<{ type: Type }>;
type Values = Readonly<Record<string, unknown>>;

function foeName(foe: WhoView | null, at: Cell | null, t: Translate<'game'>): string {
  if (foe) return mention(foe, t);
  return at ? t('events.unseenAt', { at: cellName(at) }) : t('events.unseen');
}

function volleySentences(news: Told<'fired' | 'struck'>, ship: string, t: Translate<'game'>): string[] {
  const shots = t(`terms.shots.${news.weapon}`, { count: news.shots });
  const outcome = news.hits === 0 ? t('events.missed') : t(`events.${news.type}Hits`, news);
  const values = { ...news, ...news.factors, ship, shots, outcome, side: t(`terms.side.${news.factors.side}`) };
  if (news.type === 'struck') {
    const by = foeName(news.by, news.from, t);
    return [
      fill(t, news.returned ? 'events.struckBack' : 'events.struck', { ...values, by }),
      fill(t, 'events.defence', values),
    ];
  }
  const target = foeName(news.target, news.at, t);
  return [
    fill(t, news.returned ? 'events.firedBack' : 'events.fired', { ...values, target }),
    fill(t, 'events.aim', { ...values, skill: signed(news.factors.skill) }),
  ];
}

function sheetSentence({ colour, at, contacts }: Told<'sheet'>, t: Translate<'game'>): string {
  const seen = contacts.map((contact) => t('events.sighting', { name: nameOf(contact, t), at: cellName(contact.at) }));
  const list = seen.length > 0 ? seen.join(', ') : t('events.emptySheet');
  return t('events.sheet', { colour: t(`terms.sheet.${colour}`), at: cellName(at), contacts: list });
}

function timeoutSentences(
  { unused, refusal }: Told<'timedOut'>,
  ship: string,
  t: Translate<'game'>,
): (string | null)[] {
  return [
    t('events.timedOut', { ship }),
    refusal ? `${t('events.surprised')} ${refusalSentence(refusal, t)}` : null,
    unused ? t('events.unused', { parts: unused.map((part) => t(`terms.part.${part}`)).join(', ') }) : null,
  ];
}

/** The news's own figures, with whatever it names put into words. */
function valuesOf(news: Told, ship: string, t: Translate<'game'>): Values {
  const named = (who: WhoView | Cell | null): string => (who && 'x' in who ? cellName(who) : foeName(who, null, t));
  return {
    ...news,
    ship,
    ...(news.type === 'finished' && { crew: nameOnAir(news.crew, t) }),
    ...(news.type === 'over' && news.winner !== null && { winner: nameOnAir(news.winner, t) }),
    ...('amount' in news && { harm: t('terms.harm', { count: news.amount }) }),
    ...('damage' in news && { harm: t('terms.harm', { count: news.damage }) }),
    ...('power' in news && news.power),
    ...('target' in news && news.target !== undefined && { target: named(news.target) }),
    ...('from' in news && { from: named(news.from) }),
    ...('to' in news && { to: cellName(news.to) }),
    ...('at' in news && { at: cellName(news.at) }),
    ...('peer' in news && { peer: news.peer ? mention(news.peer, t) : t('events.theMaster') }),
    ...('drive' in news && { drive: t(`terms.drive.${news.drive}`).toLowerCase() }),
    ...('roles' in news && { post: postName(news, t) }),
    ...('officers' in news && { officers: roleNames(news.officers, t) }),
    ...('cargo' in news && { cargo: news.cargo.join(', ') || t('orders.nothing') }),
  };
}

/** What a thing turns out to be goes unsaid if its name says so already. */
function quirkSentences(
  { quirk, target, amount }: Told<'quirk'>,
  values: Values,
  t: Translate<'game'>,
): (string | null)[] {
  const isPlain = saysWhatItIs(nameOf(target, t), quirk, t);
  return [
    fill(t, `events.${isPlain ? 'quirk' : 'turnsOut'}.${quirk}`, values),
    quirk === 'beacon' ? fill(t, 'events.charted', { ...values, count: amount }) : null,
  ];
}

function firingSentences({ event, cue, effects = [] }: Told<'twist'>, values: Values, t: Translate<'game'>): string[] {
  if (!cue) return [t('events.twist', { event })];
  const list = effects.map((effect) => t(`events.firing.effect.${effect}`)).join(', ');
  // A mine or an artefact has gone by the time that it sets an event off.
  const cause = fill(t, `events.firing.cue.${cue}`, { target: t('events.firing.gone'), ...values });
  return [cause, t('events.firing.effects', { list })];
}

function sentences(news: Told, ship: string, addressed: boolean, t: Translate<'game'>): (string | null)[] {
  const values = valuesOf(news, ship, t);
  const quoted = 'said' in news && news.said !== null ? t('events.quoted', { said: news.said }) : null;
  switch (news.type) {
    case 'started':
      return [t(news.practice ? 'events.practice' : 'events.started')];
    case 'paused':
      return [t(`terms.pause.${news.reason}`)];
    case 'over':
      if (news.winner === null) return [t('events.over.nobody')];
      return [fill(t, 'events.over.won', values), news.lead ? fill(t, `events.lead.${news.lead}`, values) : null];
    case 'message':
      if (news.story) return [addressed ? fill(t, 'events.storyTo', values) : news.said];
      return [fill(t, addressed ? 'events.messageTo' : 'events.message', values)];
    case 'beat':
      return [fill(t, `events.beat.${news.twist ? 'twist' : addressed ? 'ship' : 'all'}`, values)];
    case 'twist':
      return firingSentences(news, values, t);
    case 'renamed':
      return [t(news.was === null ? 'events.named' : 'events.renamed', { ...news, ship: news.was, called: news.name })];
    case 'joined':
    case 'seatChanged':
    case 'seatRevoked':
      return [fill(t, news.player ? `events.player.${news.type}` : `events.${news.type}`, values)];
    case 'sheet':
      return [sheetSentence(news, t)];
    case 'moved':
      return [fill(t, sameCell(news.from, news.to) ? 'events.stayed' : 'events.moved', values)];
    case 'timedOut':
      return timeoutSentences(news, ship, t);
    case 'sealed':
      return [t(news.always ? 'events.sealedAlways' : 'events.sealed')];
    case 'surprised':
      return [t('events.surprised'), ...surpriseSentences(news.surprises, t)];
    case 'shed':
      return [fill(t, news.unpaid ? 'events.shedUnpaid' : 'events.shed', values)];
    case 'cloak':
      return [t(`events.cloak.${news.unpaid ? 'unpaid' : news.on ? 'on' : 'off'}`, { ship })];
    case 'autopilot':
    case 'paper':
      return [t(`events.${news.type}.${news.on ? 'on' : 'off'}`, { ship })];
    case 'leader':
    case 'leaderUpdate':
    case 'leaderStopped':
    case 'bulletin':
      return [broadcastSentence(news, t)];
    case 'hiddenFromGoal':
      return [t(`events.hiddenFromGoal.${news.cloaked ? 'cloak' : 'station'}`, { ship })];
    case 'debris':
      return [fill(t, `events.debris.${news.damage > 0 ? 'hit' : 'stopped'}`, values)];
    case 'quirk':
      return quirkSentences(news, values, t);
    case 'affected':
      return [fill(t, `events.affected.${news.outcome}`, values)];
    case 'hastened':
    case 'salvaged':
      return [fill(t, `events.${news.type}`, { ...values, count: news.amount })];
    case 'moored':
      return [fill(t, `events.moored.${news.berth}`, values)];
    case 'failed':
      return [t(`events.failed.${['orbit', 'land', 'dock'].includes(news.deed) ? 'manoeuvre' : 'action'}`, { ship })];
    case 'bought': {
      const goods = goodsList(news, t);
      return [fill(t, goods === null ? 'events.boughtNothing' : 'events.bought', { ...values, goods })];
    }
    case 'fired':
    case 'struck':
      return volleySentences(news, ship, t);
    case 'shipLost':
      return [
        t(news.abandoned ? 'events.abandoned' : 'events.shipLost', { ship }),
        news.pod ? t('events.inPod') : null,
      ];
    case 'scanned': {
      const reading = readingSentence(news.topic, news.reading, t).replace(/\.$/, '');
      return [fill(t, 'events.scanned', { ...values, reading })];
    }
    case 'answered': {
      const answer = [news.verdict && `${t(`terms.verdict.${news.verdict}`)}.`, news.said].filter(Boolean).join(' ');
      return [fill(t, 'events.answered', { ...values, answer })];
    }
    case 'said': {
      const peer = peerName(news.peer, t);
      return [t('events.said', { from: news.ours ? ship : peer, to: news.ours ? peer : ship, said: news.said })];
    }
    case 'placeSent':
    case 'placeMissing':
    case 'offered':
    case 'declined':
    case 'retracted':
    case 'dealt':
    case 'promise':
      return bargainSentences(news, ship, t);
    case 'partyReady':
      return [news.agreed ? fill(t, 'events.agreed', values) : null, fill(t, `events.partyReady.${news.mode}`, values)];
    case 'partyBack':
    case 'boardersLeft': {
      const outcome = news.outcome === 'energy' && news.amount === 0 ? 'nothing' : news.outcome;
      return [fill(t, `events.${news.type}.${outcome}`, values), quoted];
    }
    case 'encounter': {
      const effect = fill(t, `events.encounter.${news.outcome}`, values);
      // The Master's own words may tell of an effect that no figure shows.
      return news.outcome === 'nothing' && quoted ? [`${nameOf(news.target, t)}:`, quoted] : [effect, quoted];
    }
    case 'distress':
    case 'distressSent':
      return [fill(t, `events.${news.type}`, values), quoted];
    default:
      return [fill(t, `events.${news.type}`, values)];
  }
}

/** Whose log this is: a crew's, with its ship's name if it has one, or the Master's, with whom the news is about. */
export type Subject = Readonly<{ own: string | null } | { about: WhoView | null }>;

export function eventSentence(news: InLanguage<News>, subject: Subject, t: Translate<'game'>): string {
  const about = 'about' in subject ? subject.about : null;
  const own = 'own' in subject ? subject.own : null;
  const ship = about ? (about.name ?? nameOf(about, t)) : (own ?? t('events.ourShip'));
  return sentences(news, ship, about !== null, t)
    .filter(Boolean)
    .join(' ');
}

/** `own` is the name of the ship whose log it is. The Master's lines name their own ship. */
export function withSentence(line: LogLine, own: string | null, t: Translate<'game'>): LogEvent {
  return { ...line, text: eventSentence(line, line.ship ? { about: line.ship } : { own }, t) };
}
