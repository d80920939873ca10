import { isTalk } from '../../../views/talk.ts';
import type { LogEvent } from '../../../views/types.ts';
import type { Tone } from '../../ui/Notice.tsx';
import type { Sound } from '../../ui/game/sounds.ts';

/**
 * News with a `tone` is shown until it is dismissed or the crew gives its next order; if it `stays`, it outlasts the
 * order. What is `routine` is shown only for a turn that was played without the crew's own order.
 */
type AlertStyle = Readonly<{ tone?: Tone; sound?: Sound; stays?: true; routine?: true }>;

const ALERT_STYLES: Readonly<Partial<Record<LogEvent['type'], AlertStyle>>> = {
  message: { tone: 'info', sound: 'hail', stays: true },
  distress: { tone: 'warn', sound: 'hail', stays: true },
  answered: { tone: 'info', sound: 'hail' },
  hailed: { sound: 'hail' },
  go: { tone: 'good', sound: 'go' },
  stop: { tone: 'info', sound: 'stop' },
  said: { tone: 'info' },
  placeSent: { tone: 'info', sound: 'hail' },
  offered: { tone: 'info', sound: 'hail' },
  declined: { tone: 'info' },
  retracted: { tone: 'info' },
  dealt: { tone: 'good', sound: 'go' },
  promise: { tone: 'good' },
  placeMissing: { tone: 'warn' },
  noAnswer: { tone: 'info' },
  distressRelayed: { tone: 'info' },
  distressUnheard: { tone: 'info' },
  struck: { tone: 'warn', sound: 'hit' },
  fired: { tone: 'info', sound: 'volley' },
  targetDestroyed: { tone: 'good' },
  shipLost: { tone: 'warn', sound: 'hit' },
  hardLanding: { tone: 'warn', sound: 'hit' },
  rescued: { tone: 'good' },
  received: { tone: 'good' },
  encounter: { tone: 'warn', sound: 'hail' },
  quirk: { tone: 'warn', sound: 'hail' },
  affected: { tone: 'warn' },
  displaced: { tone: 'warn' },
  located: { tone: 'info' },
  itemGained: { tone: 'good' },
  delivered: { tone: 'good' },
  newMission: { tone: 'info', sound: 'hail', stays: true },
  hastened: { tone: 'info' },
  autopilot: { tone: 'info' },
  failed: { tone: 'warn' },
  putOut: { tone: 'warn' },
  timedOut: { tone: 'warn' },
  readyOrderGiven: { tone: 'info' },
  sealPlayed: { tone: 'good', sound: 'done' },
  surprised: { tone: 'warn' },
  sealBroken: { tone: 'warn' },
  clockSet: { tone: 'info' },
  masterOrdered: { tone: 'info' },
  moved: { tone: 'info', routine: true },
  cloak: { tone: 'info', routine: true },
  moored: { tone: 'info', routine: true },
  gave: { tone: 'info', routine: true },
  salvaged: { tone: 'info', routine: true },
  shed: { tone: 'warn' },
  stoppedAtEdge: { tone: 'warn' },
  castOff: { tone: 'warn' },
  bought: { tone: 'info' },
  undone: { tone: 'info' },
  skipped: { tone: 'info' },
  shipEdited: { tone: 'info' },
  consentAsked: { tone: 'warn', sound: 'hail' },
  boarded: { tone: 'warn', sound: 'hail' },
  boardersLeft: { tone: 'info' },
  partyLeft: { tone: 'good', sound: 'go' },
  partyRefused: { tone: 'info' },
  partyBack: { tone: 'info', sound: 'stop' },
  objectiveDone: { tone: 'good', sound: 'go' },
  leader: { tone: 'warn', sound: 'hail', stays: true },
  leaderUpdate: { tone: 'warn' },
  leaderStopped: { tone: 'info', sound: 'stop' },
  bulletin: { tone: 'info' },
  debris: { tone: 'warn', sound: 'hit' },
  berthTaken: { tone: 'warn' },
  planetDry: { tone: 'warn' },
  hiddenFromGoal: { tone: 'warn' },
  lastRound: { tone: 'warn', sound: 'hail' },
  finished: { tone: 'info', sound: 'hail' },
  reset: { tone: 'info' },
};

export function alertStyleOf(line: LogEvent): AlertStyle | undefined {
  if (line.type === 'promise' && line.state === 'broken') return { tone: 'warn' };
  return isTalk(line) && line.ours ? undefined : ALERT_STYLES[line.type];
}
