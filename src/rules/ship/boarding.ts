import type { Who } from '../model/contacts.ts';
import type { Role } from '../model/crew.ts';
import { wound } from './damage.ts';
import { withDice } from '../model/dice.ts';
import { gain } from './energy.ts';
import type { Haul, News, PartyOutcome } from '../model/news.ts';
import { stow } from './hold.ts';
import { introduce } from '../signals/knowledge.ts';
import type { Refusal } from '../model/refusals.ts';
import { sameCell } from '../model/space.ts';
import {
  isShip,
  issueId,
  type LiveShip,
  replaced,
  report,
  reportOn,
  shipById,
  type Step,
  tell,
  thingById,
  without,
} from '../step.ts';
import type { Body, Party, World } from '../model/world.ts';

const NOTHING: Haul = { outcome: 'nothing', amount: 0, cargo: [] };

/** Out of 100, when the dice decide the boarding of an empty hold: above this, the party sabotages and takes nothing. */
const SABOTAGE_ABOVE = 70;

function reportParty(step: Step, party: Party, news: (target: Who) => News): void {
  const ship = shipById(step.world, party.ship);
  if (ship) reportOn(step, ship, party.host, thingById(step.world, party.target), news);
}

/** Makes the party known to a host that has a crew to tell. */
function announceToHost(step: Step, party: Party, news: (from: Who) => News): Party {
  const ship = shipById(step.world, party.ship);
  const host = shipById(step.world, party.target);
  if (!ship || !host) return party;
  const guest = party.guest ?? introduce(host, ship);
  tell(step, host, news(guest));
  return { ...party, guest };
}

function strip(step: Step, target: LiveShip | Body, left: Partial<Pick<LiveShip, 'cargo' | 'energy'>>): void {
  if (isShip(target)) Object.assign(target, left);
  else step.world.bodies = replaced(step.world.bodies, { ...target, ...left });
}

function take(step: Step, ship: LiveShip, target: LiveShip | Body, outcome: PartyOutcome, asked?: number): Haul {
  const { ruling } = step.world.tuning;
  if (outcome === 'cargo' && ship.kind === 'ship') {
    const { taken, left } = stow(step, ship, target.cargo);
    strip(step, target, { cargo: left });
    return { ...NOTHING, outcome, cargo: taken };
  }
  if (outcome === 'energy') {
    const amount = gain(step, ship, Math.min(asked ?? ruling.energy, 'energy' in target ? target.energy : Infinity));
    if ('energy' in target) strip(step, target, { energy: target.energy - amount });
    return { ...NOTHING, outcome, amount };
  }
  return { ...NOTHING, outcome, amount: outcome === 'sabotage' ? (asked ?? ruling.hull) : 0 };
}

function keepsBoardersOut({ tuning }: World, target: LiveShip | Body): boolean {
  return target.kind === 'ship' && target.power.shields > 0 && target.hull > tuning.boardableHull;
}

/** T6. Cargo lying on a planet, a wreck or an object is the scenario's to fix, so it needs no ruling. */
export function readyParty(step: Step, ship: LiveShip, mode: Party['mode'], target: LiveShip | Body, known: Who): void {
  const { world } = step;
  ship.transporterRound = world.round;
  if (!isShip(target) && target.cargo.length > 0) {
    const haul = take(step, ship, target, 'cargo');
    step.happenings.push({ type: mode, ship: ship.id, target: target.id });
    return reportOn(step, ship, known, target, (who) => ({ type: 'partyBack', target: who, said: null, ...haul }));
  }
  const resists = keepsBoardersOut(world, target);
  const party: Party = {
    id: issueId(step, 'party'),
    mode,
    ship: ship.id,
    target: target.id,
    stage: resists ? 'consent' : 'permission',
    officers: [],
    host: known,
    guest: null,
    parted: false,
  };
  reportParty(step, party, (who) =>
    resists ? { type: 'consentSought', target: who } : { type: 'partyReady', mode, target: who },
  );
  const asked = resists ? announceToHost(step, party, (from) => ({ type: 'consentAsked', from })) : party;
  world.parties = [...world.parties, asked];
}

export function refuseParty(step: Step, party: Party): void {
  step.world.parties = without(step.world.parties, party.id);
  reportParty(step, party, (target) => ({ type: 'partyRefused', target }));
}

/** T6: the party now waits for the Master's permission, under a new id so that a second yes does not give that too. */
export function consentTo(step: Step, party: Party): void {
  const { world } = step;
  const agreed: Party = { ...party, id: issueId(step, 'party'), stage: 'permission' };
  world.parties = world.parties.map((other) => (other.id === party.id ? agreed : other));
  reportParty(step, party, (target) => ({ type: 'partyReady', mode: party.mode, target, agreed: true }));
}

/** T6: a ship that could keep boarders out may still agree to them. */
export function admit(step: Step, host: LiveShip, contact: string, agree: boolean): Refusal | null {
  const party = step.world.parties.find(
    ({ target, stage, guest }) => target === host.id && stage === 'consent' && guest?.id === contact,
  );
  if (!party) return { code: 'nobodyAtTheHatch' };
  if (agree) consentTo(step, party);
  else refuseParty(step, party);
  return null;
}

/** A crew with devices answers boarders itself. For any other host the Master does. */
export function givesOwnConsent(world: World, party: Party): boolean {
  const host = shipById(world, party.target);
  return host?.control === 'crew' && !host.paper;
}

/** A host that has not agreed by the boarders' next turn has refused. */
export function lapseConsent(step: Step, ship: LiveShip): void {
  const party = step.world.parties.find((waiting) => waiting.ship === ship.id && waiting.stage === 'consent');
  if (party) refuseParty(step, party);
}

/** T6: only now does anybody change room. */
export function sendParty(step: Step, party: Party, officers: readonly Role[]): void {
  reportParty(step, party, (target) => ({ type: 'partyLeft', target, officers }));
  const aboard = announceToHost(step, party, (from) => ({ type: 'boarded', from, officers }));
  step.world.parties = replaced(step.world.parties, { ...aboard, stage: 'away', officers });
}

/** T6: the outcome, which also calls the party back. */
export function recallParty(step: Step, party: Party, outcome: PartyOutcome, amount?: number, text?: string): void {
  const { world } = step;
  world.parties = without(world.parties, party.id);
  const ship = shipById(world, party.ship);
  const target = thingById(world, party.target);
  const haul = ship && target ? take(step, ship, target, outcome, amount) : NOTHING;
  if (outcome !== 'repelled') step.happenings.push({ type: party.mode, ship: party.ship, target: party.target });
  reportParty(step, party, (who) => ({ type: 'partyBack', target: who, said: text ?? null, ...haul }));
  announceToHost(step, party, (from) => ({ type: 'boardersLeft', from, ...haul }));
  if (!ship || target?.kind !== 'ship') return;
  if (outcome === 'sabotage') wound(step, target, haul.amount, ship);
  // Without this, two damaged ships could rob each other of one item for ever.
  const breach = haul.cargo.length > 0 && !keepsBoardersOut(world, target) ? world.tuning.breach : 0;
  if (breach > 0) report(step, target, { type: 'affected', outcome: 'damage', amount: breach });
  wound(step, target, breach, ship);
}

/** T6: left to the computer, dice decide and nobody moves. */
export function rollForParty(step: Step, party: Party): void {
  const ship = shipById(step.world, party.ship);
  const target = thingById(step.world, party.target);
  if (!ship || !target || party.parted) return recallParty(step, party, 'nothing');
  if (target.kind !== 'ship') return recallParty(step, party, target.kind === 'wreck' ? 'energy' : 'nothing');
  const rolled = withDice(ship, (roll) => roll());
  if (rolled <= step.world.tuning.repelled) return recallParty(step, party, 'repelled');
  if (target.cargo.length > 0) return recallParty(step, party, 'cargo');
  recallParty(step, party, rolled <= SABOTAGE_ABOVE ? 'energy' : 'sabotage');
}

function areTogether(world: World, party: Party): boolean {
  const ship = shipById(world, party.ship);
  const target = thingById(world, party.target);
  if (ship?.kind !== 'ship' || ship.withdrawn || target?.kind !== party.host.kind) return false;
  return sameCell(ship.at, target.at) && !(isShip(target) && target.withdrawn);
}

/** When either side leaves or dies, a party that has not gone stays home, and the Master hears of one that has. */
export function checkParties(step: Step): void {
  const { world } = step;
  for (const party of world.parties) {
    if (party.parted || areTogether(world, party)) continue;
    if (party.stage === 'away') world.parties = replaced(world.parties, { ...party, parted: true });
    else refuseParty(step, party);
  }
}
