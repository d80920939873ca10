import { KINDS, QUIRKS, type Reading, type Topic } from '../../../src/rules/model/contacts.ts';
import { ENCOUNTER_OUTCOMES, type News, PARTY_OUTCOMES, VERDICTS } from '../../../src/rules/model/news.ts';
import { TARGETS } from '../../../src/rules/orders/legality.ts';
import { PARTS } from '../../../src/rules/orders/order.ts';
import { EQUIPMENT } from '../../../src/rules/model/power.ts';
import type { Refusal } from '../../../src/rules/model/refusals.ts';
import type { InLanguage } from '../../../src/rules/model/text.ts';
import { REFUSAL_CODES } from '../../support/rules/variants.ts';

/** Every combination of the values given for each field. */
function each<T>(fields: Record<string, readonly unknown[]>): T[] {
  const grow = (items: object[], [key, values]: [string, readonly unknown[]]) =>
    items.flatMap((item) => values.map((value) => ({ ...item, [key]: value })));
  return Object.entries(fields).reduce(grow, [{}]) as T[];
}

const AT = { x: 2, y: 3 };
const ELSEWHERE = { x: 7, y: 8 };
const OVER_HULL = { code: 'overHull', total: 13, hull: 12 };
const POWER = { shields: 1, speed: 2, turrets: 3, radar: 4 };
const EITHER = [true, false];

function bargains(typed: string, peer: object): InLanguage<News>[] {
  const of = (type: string, fields: Parameters<typeof each>[0]) =>
    each<InLanguage<News>>({ type: type.split(' '), peer: [peer], ...fields });
  const spoken = { channel: ['1'], ours: EITHER };
  const place = each({ kind: ['planet', 'wreck'], name: [typed, null], at: [AT] });
  const all = { energy: 40, item: typed, place: { kind: 'planet', name: typed } };
  const terms = { give: [all], get: [all, { energy: 0, item: null, place: null }] };
  return [
    ...of('placeSent', { ...spoken, place, untrue: [true, undefined] }),
    ...of('placeMissing', { place }),
    ...of('offered', { ...spoken, offer: ['1.1'], ...terms }),
    ...of('declined retracted', { ...spoken, offer: ['1.1'] }),
    ...of('dealt', { ...spoken, deal: ['1.1'], ...terms, due: [6] }),
    ...of('promise', { ours: EITHER, deal: ['1.1'], state: ['owed', 'kept', 'broken'], left: [all] }),
  ];
}

/** `typed` stands wherever a person's own words can. */
export function readings(typed: string): [Topic, InLanguage<Reading>][] {
  const of = (topic: Topic, fields: Parameters<typeof each>[0]) =>
    each<InLanguage<Reading>>(fields).map((reading): [Topic, InLanguage<Reading>] => [topic, reading]);
  return [
    ...(['shields', 'turrets', 'hull', 'energy'] as const).flatMap((topic) => of(topic, { value: [0, 4] })),
    ...of('engines', {
      drive: ['warp', 'impulse'],
      speed: [2],
      speedLimit: [6],
      velocity: [{ x: 0, y: 0 }, { x: 0, y: 1 }, AT],
    }),
    ...of('life', { life: [true, false, typed] }),
    ...of('transporter', { transporter: EITHER }),
    ...of('cargo', { cargo: [[], [typed, typed]] }),
    ...of('resources', { richness: [100] }),
    ...of('prices', { fee: [15], repairPrice: [20], upgradePrice: [80] }),
    ...of('nature', { nature: [null, typed], class: [null, 'scout'], skill: [-1, 2] }),
    ...of('nature', { nature: [null], class: ['scout'], skill: [0], model: [typed] }),
    ...of('nature', { nature: [null], class: ['scout'], skill: [1], race: ['brannik', { name: typed }] }),
    ...of('nature', { nature: [null], class: [null], skill: [null], quirk: QUIRKS }),
    ...of('prices', { none: [true] }),
    ...of('hull', { lost: [true] }),
  ];
}

export function allNews(typed: string): InLanguage<News>[] {
  const named = { id: '3', kind: 'ship', name: typed };
  const who = [
    named,
    { id: '3', kind: 'wreck', name: typed },
    { id: '3', kind: 'pod', name: typed },
    { id: '3', kind: 'unknown', name: null },
  ];
  const said = [typed, null];
  const haul = { outcome: PARTY_OUTCOMES, amount: [5], cargo: [[], [typed]] };
  const volley = {
    weapon: ['torpedo', 'phaser'],
    shots: [1, 3],
    hits: [1],
    damage: [0],
    returned: EITHER,
    at: [AT],
    cost: [5],
  };
  const of = (types: string, fields: Parameters<typeof each>[0] = {}) =>
    each<InLanguage<News>>({ type: types.split(' '), ...fields });
  return [
    ...of(
      'resumed reset revealed playingOn called timedOut readyOrderGiven masterOrdered skipped stoppedAtEdge castOff',
    ),
    ...of('rescued distressRelayed distressUnheard shipEdited withdrawn reordered codeChanged newMission'),
    ...of('started', { practice: EITHER }),
    ...of('paused', { reason: ['master', 'undo', 'restart', 'asleep', 'deserted', 'storage', 'fault'] }),
    ...of('lastRound', { last: [9] }),
    ...of('finished', { crew: [typed, 2], place: [1] }),
    ...of('over', { reason: ['mission', 'lastRound', 'master'], winner: [...said, 2] }),
    ...of('over', { reason: ['lastRound'], winner: [typed, 2], lead: ['objectives', 'hull', 'energy'] }),
    ...of('undone', { toRound: [2] }),
    ...of('message', { said: [typed], story: [true, undefined] }),
    ...of('joined seatChanged seatRevoked', { roles: [['commander', 'explorer']], title: said, player: said }),
    ...of('renamed', { number: [2], was: said, name: [typed] }),
    ...of('sheet', { colour: ['red', 'white'], at: [AT], contacts: [[], who.map((one) => ({ ...one, at: AT }))] }),
    ...of('timeAdded reserveDrawn clockSet', { seconds: [30] }),
    ...of('moved', { from: [AT], to: [AT, ELSEWHERE], drive: ['warp', 'impulse'], power: [POWER], upkeep: [9] }),
    ...of('cloak autopilot paper', { on: EITHER }),
    ...of('cloak', { on: [false], unpaid: [true] }),
    ...of('shed', { power: [POWER], unpaid: [true, undefined] }),
    ...of('timedOut', {
      unused: [PARTS, undefined],
      refusal: [undefined, OVER_HULL],
    }),
    ...of('sealed', { always: EITHER }),
    ...of('unsealed sealBroken sealPlayed'),
    ...of('surprised', {
      surprises: [
        [{ type: 'news' }, { type: 'illegal', refusal: OVER_HULL }],
        ...who.map((one) =>
          ['new', 'gone', 'moved', 'new', 'new'].map((type) => ({ type, target: { ...one, at: AT }, from: ELSEWHERE })),
        ),
      ],
    }),
    ...of('moored', { berth: ['orbit', 'landed', 'docked', 'alongside'], target: who }),
    ...of('hardLanding', { damage: [5] }),
    ...of('failed', { deed: ['orbit', 'fire'] }),
    ...of('feePaid putOut', { fee: [15] }),
    ...of('bought', { repair: [0, 2], upgrade: [{}, { radar: 1, phasers: 2 }], cost: [40] }),
    ...of('refuelled', { amount: [40] }),
    ...of('gave', { target: who, amount: [40] }),
    ...of('salvaged', { target: who, amount: [0, 1, 40] }),
    ...of('hastened', { amount: [1, 3] }),
    ...of('received', { from: [named, null], amount: [40] }),
    ...of('objectiveDone', { done: [1], of: [2] }),
    ...of('fired', {
      ...volley,
      target: [named, null],
      from: [AT],
      factors: [{ distance: 1, relativeSpeed: 0, skill: 1, side: 'fore', aim: 70 }],
    }),
    ...of('struck', {
      ...volley,
      by: [named, null],
      from: [AT, null],
      factors: [{ shields: 2, side: 'aft', stop: 18 }],
    }),
    ...of('targetDestroyed contactLost hailed noAnswer consentSought partyRefused touched', { target: who }),
    ...of('created edited removed impossible', { target: who }),
    ...of('shipLost', { abandoned: EITHER, pod: EITHER }),
    ...readings(typed).flatMap(([topic, reading]) =>
      of('scanned', { target: [named], topic: [topic], reading: [reading] }),
    ),
    ...of('asked', { target: [named], question: [typed] }),
    ...of('answered', { target: [named], question: [typed], verdict: VERDICTS, said }),
    ...of('answered', { target: [named], question: [typed], verdict: [null], said: [typed] }),
    ...of('go stop', { channel: ['1'], peer: [named, null] }),
    ...of('said', { channel: ['1'], peer: [named, null], ours: EITHER, said: [typed] }),
    ...bargains(typed, named),
    ...of('distressSent', { said }),
    ...of('distress', { from: [named], at: [AT], said }),
    ...of('partyReady', { mode: ['board', 'beam'], target: [named] }),
    ...of('partyLeft', { target: [named], officers: [['explorer']] }),
    ...of('partyBack', { target: [named], said, ...haul }),
    ...of('consentAsked', { from: who }),
    ...of('boarded', { from: [named], officers: [['explorer', 'science']] }),
    ...of('boardersLeft', { from: [named], ...haul }),
    ...of('encounter', { target: [named], outcome: ENCOUNTER_OUTCOMES, amount: [2], said }),
    ...of('quirk', { quirk: QUIRKS, target: [named], amount: [0, 1, 2] }),
    ...of('located', { target: [named], at: [AT] }),
    ...of('displaced', { at: [AT] }),
    ...of('affected', { outcome: ['damage', 'drain', 'charge'], amount: [2] }),
    ...of('itemGained delivered', { item: [typed] }),
    ...of('itemGiven', { target: [named], item: [typed] }),
    ...of('itemReceived', { from: [named, null], item: [typed] }),
    ...of('leader leaderUpdate', {
      crew: [typed, 2],
      near: [AT],
      within: [0, 1, 3],
      carrying: [typed, null],
      turnsLeft: [null, 1, 2],
    }),
    ...of('leaderStopped', { crew: [typed, 2], near: [AT], carrying: [typed, null] }),
    ...of('bulletin', { roundsLeft: [1, 9], leaders: [[], [typed, 2], null], line: [typed, null] }),
    ...of('debris', { damage: [0, 2] }),
    ...of('berthTaken planetDry', { target: [named] }),
    ...of('hiddenFromGoal', { cloaked: EITHER }),
    ...of('holdFull', { most: [100] }),
    ...of('beat', { text: ['A storm'], twist: [undefined, true] }),
    ...of('twist runaway noRoom', { event: [2] }),
    ...of('twist', {
      event: [2],
      cue: 'round roundsLeft lull approach destroyed goal scan orbit land dock beam board talk'.split(' '),
      target: [named],
      effects: [
        'message reveal damage energy hasten item mission create move remove orders clock prompt beat'.split(' '),
      ],
    }),
  ];
}

const DETAILS: Record<string, Parameters<typeof each>[0]> = {
  overLimit: { system: [...EQUIPMENT, 'hull', 'energy'], value: [7], limit: [6] },
  overHull: { total: [13], hull: [12] },
  tooSlow: { distance: [3], speed: [2] },
  tooFarForImpulse: { distance: [3] },
  notEnoughEnergy: { cost: [30], energy: [0] },
  beyondRadar: { distance: [3], radar: [2] },
  outOfRange: { distance: [3], range: [1] },
  tooManyTorpedoes: { most: [0, 2] },
  tooManyPhasers: { most: [2] },
  clockTooShort: { least: [60] },
  tooManyUpgrades: { system: EQUIPMENT, most: [3] },
  tooManyDeals: { most: [3] },
  tooManyNotes: { most: [100] },
  tooManyThings: { most: [2000] },
  wrongKind: { deed: Object.keys(TARGETS), kind: KINDS },
  notYourPart: { part: PARTS },
  partLocked: { part: PARTS },
};

export const REFUSALS = REFUSAL_CODES.flatMap((code) => each<Refusal>({ code: [code], ...DETAILS[code] }));
