import { sendLine } from '../story/effects.ts';
import { consentTo, givesOwnConsent, recallParty, refuseParty, rollForParty, sendParty } from '../ship/boarding.ts';
import type { MasterCommand } from '../model/commands.ts';
import { settleDistress } from '../signals/distress.ts';
import { type Encounter, ruleOnEncounter } from '../story/encounters.ts';
import { ENCOUNTER_OUTCOMES, PARTY_OUTCOMES } from '../model/news.ts';
import { closeChannel, giveGo } from '../signals/radio.ts';
import type { Refusal } from '../model/refusals.ts';
import { answer } from '../signals/sensors.ts';
import { replaced, type Step, thingById, without } from '../step.ts';
import type { Channel, Party, Request } from '../model/world.ts';

export type Ruling = Extract<MasterCommand, { request: string }>;

const WRONG: Refusal = { code: 'wrongAnswer' };
const SETTLED: Refusal = { code: 'unknownRequest' };

function onEncounter(step: Step, encounter: Encounter, ruling: Ruling): Refusal | null {
  if (ruling.type === 'leaveToDice') {
    ruleOnEncounter(step, encounter, 'nothing', 0, thingById(step.world, encounter.target)?.nature);
    return null;
  }
  const outcome = ENCOUNTER_OUTCOMES.find((known) => ruling.type === 'rule' && known === ruling.outcome);
  if (ruling.type !== 'rule' || !outcome) return WRONG;
  ruleOnEncounter(step, encounter, outcome, ruling.amount, ruling.text);
  return null;
}

function onRequest(step: Step, request: Request, ruling: Ruling): Refusal | null {
  switch (request.kind) {
    case 'question':
      if (ruling.type === 'deny') answer(step, request, 'noReading', null);
      else if (ruling.type !== 'answer' || !(ruling.verdict ?? ruling.text)) return WRONG;
      else answer(step, request, ruling.verdict ?? null, ruling.text ?? null);
      return null;
    case 'distress':
      if (ruling.type !== 'permit' && ruling.type !== 'deny') return WRONG;
      settleDistress(step, request, ruling.type === 'permit');
      return null;
    case 'prompt':
      if (ruling.type === 'permit' && request.say) sendLine(step, request.say, request.ship);
      else if (ruling.type !== 'deny') return WRONG;
      step.world.requests = without(step.world.requests, request.id);
      return null;
    case 'impossible':
    case 'runaway':
    case 'noRoom':
      if (ruling.type !== 'deny') return WRONG;
      step.world.requests = without(step.world.requests, request.id);
      return null;
    case 'encounter':
      return onEncounter(step, request, ruling);
  }
}

function onChannel(step: Step, channel: Channel, ruling: Ruling): Refusal | null {
  if (channel.open) {
    if (ruling.type !== 'deny' || channel.unanswered === null) return SETTLED;
    step.world.channels = replaced(step.world.channels, { ...channel, unanswered: null });
  } else if (ruling.type === 'permit') giveGo(step, channel);
  else if (ruling.type === 'deny') closeChannel(step, channel);
  else return WRONG;
  return null;
}

function onParty(step: Step, party: Party, ruling: Ruling): Refusal | null {
  if (party.stage === 'consent' && givesOwnConsent(step.world, party)) return SETTLED;
  switch (ruling.type) {
    case 'permit':
    case 'deny':
      if (party.stage === 'away') return SETTLED;
      if (ruling.type === 'deny') refuseParty(step, party);
      else if (party.stage === 'consent' && !ruling.officers) consentTo(step, party);
      else sendParty(step, party, [...new Set(ruling.officers ?? (['explorer'] as const))]);
      return null;
    case 'leaveToDice':
      if (party.stage === 'consent') return WRONG;
      rollForParty(step, party);
      return null;
    case 'rule': {
      const outcome = PARTY_OUTCOMES.find((known) => known === ruling.outcome);
      if (!outcome || party.stage !== 'away') return WRONG;
      recallParty(step, party, outcome, ruling.amount, ruling.text);
      return null;
    }
    case 'answer':
      return WRONG;
  }
}

/** Settles one item of the Master's queue. Once settled it is gone, so two Masters cannot both answer it. */
export function settle(step: Step, ruling: Ruling): Refusal | null {
  const { requests, channels, parties } = step.world;
  const isIt = (item: Readonly<{ id: string }>): boolean => item.id === ruling.request;
  const request = requests.find(isIt);
  if (request) return onRequest(step, request, ruling);
  const channel = channels.find(isIt);
  if (channel) return onChannel(step, channel, ruling);
  const party = parties.find(isIt);
  return party ? onParty(step, party, ruling) : SETTLED;
}
