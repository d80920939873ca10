import { type Goal, type Mission, objectivesOf } from '../../rules/goals.ts';
import { newBody, newShip } from '../../rules/setup.ts';
import { cellName } from '../../rules/space.ts';
import { inLanguage } from '../../rules/text.ts';
import type { Cue, Effect, TwistState, Whom } from '../../rules/twists.ts';
import type { World } from '../../rules/world.ts';
import { type Knows, missionView } from '../../views/mission.ts';
import { thingById, trueName } from '../../rules/step.ts';
import { EQUIPMENT } from '../../rules/power.ts';
import { fill } from '../../words/translate.ts';
import { drawMission } from '../mission.ts';
import { BODY, type Heading, NOTE, type Sheaf } from '../sheaf.ts';
import { ordersInWords, trueNameOf } from './names.ts';
import { bodyInWords, shipInWords } from './position.ts';

/** Under the author's own words for an objective, the Master also needs what the rules would check. */
function withoutWording(goal: Goal): Goal {
  if ('goals' in goal) return { ...goal, goals: goal.goals.map(withoutWording) };
  const { text: _text, near: _near, ...plain } = goal;
  return goal.type === 'judge' ? goal : plain;
}

function drawTrueMission(sheaf: Sheaf, world: World, { briefing = null, goal = null }: Partial<Mission>): void {
  const truly: Knows = ({ target: id }) => {
    const thing = thingById(world, id);
    return thing ? trueName(thing) : { id, kind: 'unknown', name: trueNameOf(sheaf, world, id) };
  };
  const labels = objectivesOf(goal).map(({ id }) => (id ? ` [${id}]` : ''));
  const mission = missionView({ briefing, goal: goal && withoutWording(goal) }, truly, sheaf.language);
  drawMission(sheaf, mission, BODY.size, (objective) => labels[objective] ?? '');
}

function cueInWords(sheaf: Sheaf, world: World, cue: Cue): string {
  const target = 'target' in cue && trueNameOf(sheaf, world, cue.target);
  return fill(sheaf.t, `byHand.cue.${cue.type}`, { ...cue, target });
}

function creationInWords(sheaf: Sheaf, world: World, { thing }: Extract<Effect, { type: 'create' }>): string {
  const { t } = sheaf;
  if (thing.kind !== 'ship') return `${t(`terms.kind.${thing.kind}`)} · ${bodyInWords(sheaf, newBody(thing))}`;
  const ship = newShip({ ...thing, control: 'master' }, 0, world);
  const now = { energy: ship.energy, hull: ship.hull, phasers: ship.limits.phasers, ...ship.power };
  const figures = (['energy', 'hull', ...EQUIPMENT] as const).map(
    (figure) => `${t(`terms.figure.${figure}`)} ${now[figure]}/${ship.limits[figure]}`,
  );
  const facing = t('orders.facing', { way: t(`terms.facing.${ship.facing}`) });
  return [...figures, facing, shipInWords(sheaf, world, ship)].join(' · ');
}

function effectInWords(sheaf: Sheaf, world: World, effect: Effect): string {
  const { t } = sheaf;
  const name = (id: string | null): string => (id === null ? t('byHand.events.whoever') : trueNameOf(sheaf, world, id));
  const whom = (to: Whom): string => (to === 'all' ? t('byHand.events.everyone') : name(to?.ship ?? null));
  return fill(t, `byHand.effect.${effect.type}`, {
    ...inLanguage(effect, sheaf.language),
    ...('to' in effect && { to: whom(effect.to) }),
    ...('target' in effect && { target: name(effect.target) }),
    ...('at' in effect && { at: cellName(effect.at) }),
    ...('orders' in effect && { orders: ordersInWords(sheaf, world, effect.orders) }),
    ...('seconds' in effect && {
      time: effect.seconds === null ? t('kit.untimed') : t('kit.timed', { seconds: effect.seconds }),
    }),
    ...('thing' in effect && {
      target: name(effect.thing.id),
      at: cellName(effect.thing.at),
      figures: creationInWords(sheaf, world, effect),
    }),
  });
}

function drawTwist(sheaf: Sheaf, world: World, { when, by, times, firedBy, effects }: TwistState): void {
  const { t } = sheaf;
  const name = (id: string): string => trueNameOf(sheaf, world, id);
  const spent = firedBy.flatMap((id) => (id === null ? [] : [name(id)]));
  const terms = [
    t(`byHand.events.times.${times}`),
    by !== null && t('byHand.events.only', { ship: name(by) }),
    times === 'each' && spent.length > 0 && t('byHand.events.spent', { ships: spent.join(', ') }),
  ];
  sheaf.need(40);
  sheaf.paragraph(`${cueInWords(sheaf, world, when)} (${terms.filter(Boolean).join('; ')})`, { ...BODY, face: 'bold' });
  for (const effect of effects) {
    sheaf.paragraph(effectInWords(sheaf, world, effect), BODY, 14);
    if (effect.type === 'mission') drawTrueMission(sheaf, world, effect.mission);
  }
}

/** Every mission, and whatever the scenario still has in store. */
export function drawStory(sheaf: Sheaf, heading: Heading, world: World): void {
  const { t } = sheaf;
  sheaf.page(heading);
  sheaf.paragraph(
    t('byHand.missions.about', { escortRange: world.tuning.escortRange, transferRange: world.tuning.transferRange }),
    NOTE,
  );
  if (world.notes) {
    sheaf.section(t('master.notes.title'));
    sheaf.paragraph(inLanguage(world.notes, sheaf.language).trim());
  }
  for (const { id, mission } of world.ships) {
    if (!mission) continue;
    sheaf.section(trueNameOf(sheaf, world, id));
    drawTrueMission(sheaf, world, mission);
  }
  const coming = world.twists.filter(({ times, firedBy }) => times !== 'once' || firedBy.length === 0);
  if (coming.length > 0) sheaf.section(t('byHand.events.title'));
  for (const twist of coming) drawTwist(sheaf, world, twist);
}
