import { type Goal, type Mission, objectivesOf, type Password } from '../../rules/missions/goals.ts';
import { newBody, newShip } from '../../rules/model/setup.ts';
import { cellName } from '../../rules/model/space.ts';
import { inLanguage } from '../../rules/model/text.ts';
import type { Trigger, Effect, ScenarioEventState, Whom } from '../../rules/story/scenario-events.ts';
import { outcomeAskedBy } from '../../rules/story/epilogue.ts';
import type { World } from '../../rules/model/world.ts';
import { drawnLines } from '../../views/drawn.ts';
import { type Knows, missionView } from '../../views/mission.ts';
import { thingById, trueName } from '../../rules/step.ts';
import { EQUIPMENT } from '../../rules/model/power.ts';
import { drawnInWords } from '../../words/drawn.ts';
import { fill } from '../../words/translate.ts';
import { drawMission } from '../mission.ts';
import { BODY, type Heading, NOTE, type PdfDocument } from '../pdf-document.ts';
import { ordersInWords, referenceTo, trueNameOf } from './names.ts';
import { bodyInWords, shipInWords } from './position.ts';

/** Under the author's own words for an objective, the Master also needs what the rules would check. */
function withoutWording(goal: Goal): Goal {
  if ('goals' in goal) return { ...goal, goals: goal.goals.map(withoutWording) };
  const { text: _text, near: _near, ...plain } = goal;
  return goal.type === 'judge' ? goal : plain;
}

function drawTrueMission(pdf: PdfDocument, world: World, { briefing = null, goal = null }: Partial<Mission>): void {
  const truly: Knows = ({ target: id }) => {
    const thing = thingById(world, id);
    return thing ? trueName(thing) : { id, kind: 'unknown', name: trueNameOf(pdf, world, id) };
  };
  const inWords = ({ words, to }: Password): string =>
    pdf.t('byHand.missions.password', { words: inLanguage(words, pdf.language), ship: trueNameOf(pdf, world, to) });
  const labels = objectivesOf(goal).map(
    ({ id, password }) =>
      (password ? ` ${inWords(password)}` : '') + (id ? ` [${referenceTo(pdf, 'objective', id)}]` : ''),
  );
  const mission = missionView({ briefing, goal: goal && withoutWording(goal) }, truly, pdf.language);
  drawMission(pdf, mission, BODY.size, (objective) => labels[objective] ?? '');
}

function cueInWords(pdf: PdfDocument, world: World, cue: Trigger): string {
  const target = 'target' in cue && trueNameOf(pdf, world, cue.target);
  const objective = 'objective' in cue && referenceTo(pdf, 'objective', cue.objective);
  return fill(pdf.t, `byHand.cue.${cue.type}`, { ...inLanguage(cue, pdf.language), target, objective });
}

function creationInWords(pdf: PdfDocument, world: World, { thing }: Extract<Effect, { type: 'create' }>): string {
  const { t } = pdf;
  if (thing.kind !== 'ship') return `${t(`terms.kind.${thing.kind}`)} · ${bodyInWords(pdf, newBody(thing))}`;
  const ship = newShip({ ...thing, control: 'master' }, 0, world);
  const now = { energy: ship.energy, hull: ship.hull, phasers: ship.limits.phasers, ...ship.power };
  const figures = (['energy', 'hull', ...EQUIPMENT] as const).map(
    (figure) => `${t(`terms.figure.${figure}`)} ${now[figure]}/${ship.limits[figure]}`,
  );
  const facing = t('orders.facing', { way: t(`terms.facing.${ship.facing}`) });
  return [...figures, facing, shipInWords(pdf, world, ship)].join(' · ');
}

function effectInWords(pdf: PdfDocument, world: World, effect: Effect): string {
  const { t } = pdf;
  const name = (id: string | null): string => (id === null ? t('byHand.events.whoever') : trueNameOf(pdf, world, id));
  const whom = (to: Whom): string => (to === 'all' ? t('byHand.events.everyone') : name(to?.ship ?? null));
  const phrase = effect.type === 'damage' && effect.leaving ? 'damageLeaving' : effect.type;
  return fill(t, `byHand.effect.${phrase}`, {
    ...inLanguage(effect, pdf.language),
    ...('to' in effect && { to: whom(effect.to) }),
    ...('target' in effect && { target: name(effect.target) }),
    ...(effect.type === 'beat' && { label: effect.id ? ` [${referenceTo(pdf, 'beat', effect.id)}]` : '' }),
    ...('at' in effect && { at: cellName(effect.at) }),
    ...('orders' in effect && { orders: ordersInWords(pdf, world, effect.orders) }),
    ...('seconds' in effect && {
      time: effect.seconds === null ? t('kit.untimed') : t('kit.timed', { seconds: effect.seconds }),
    }),
    ...('thing' in effect && {
      target: name(effect.thing.id),
      at: cellName(effect.thing.at),
      figures: creationInWords(pdf, world, effect),
    }),
  });
}

function drawEvent(pdf: PdfDocument, world: World, { when, by, times, firedBy, effects }: ScenarioEventState): void {
  const { t } = pdf;
  const name = (id: string): string => trueNameOf(pdf, world, id);
  const spent = firedBy.flatMap((id) => (id === null ? [] : [name(id)]));
  const terms = [
    t(`byHand.events.times.${times}`),
    by !== null && t('byHand.events.only', { ship: name(by) }),
    times === 'each' && spent.length > 0 && t('byHand.events.spent', { ships: spent.join(', ') }),
  ];
  pdf.need(40);
  pdf.paragraph(`${cueInWords(pdf, world, when)} (${terms.filter(Boolean).join('; ')})`, { ...BODY, face: 'bold' });
  if (when.type === 'twist' && when.about) pdf.paragraph(inLanguage(when.about, pdf.language), NOTE, 14);
  for (const effect of effects) {
    pdf.paragraph(effectInWords(pdf, world, effect), BODY, 14);
    if (effect.type === 'prompt' && effect.say)
      pdf.paragraph(t('byHand.story.say', { line: inLanguage(effect.say, pdf.language) }), BODY, 14);
    if (effect.type === 'mission') drawTrueMission(pdf, world, effect.mission);
  }
}

function drawRadio(pdf: PdfDocument, { broadcast, ships, round: now }: World): void {
  const { t } = pdf;
  const announces = ships.some(({ mission }) => objectivesOf(mission?.goal).some(({ announce }) => announce));
  if (announces || broadcast.bulletin) pdf.section(t('broadcast.title'));
  if (announces) pdf.paragraph(t('byHand.radio.leaders', { sector: broadcast.sector }));
  if (!broadcast.bulletin) return;
  pdf.paragraph(t(broadcast.leaders ? 'byHand.radio.bulletin' : 'byHand.radio.roundsLeft'));
  for (const [index, line] of inLanguage(broadcast.lines, pdf.language).entries()) {
    if (index + 1 >= now) pdf.paragraph(t('byHand.radio.line', { round: index + 1, line }), BODY, 14);
  }
}

function drawEpilogue(pdf: PdfDocument, world: World): void {
  const { t } = pdf;
  const { epilogue = [], beats = [] } = world;
  if (epilogue.length === 0) return;
  pdf.section(t('byHand.story.epilogue'));
  pdf.paragraph(t('byHand.story.about'), NOTE);
  if (beats.length > 0)
    pdf.paragraph(
      t('byHand.story.sofar', { beats: beats.map((id) => `[${referenceTo(pdf, 'beat', id)}]`).join(', ') }),
    );
  for (const passage of epilogue) {
    const { text, winner, after, unless } = passage;
    const outcome = outcomeAskedBy(passage);
    const terms = [
      winner && t('byHand.story.winner', { ship: trueNameOf(pdf, world, winner) }),
      outcome && t(`byHand.story.ending.${outcome}`),
      after && t('byHand.story.after', { beat: referenceTo(pdf, 'beat', after) }),
      unless && t('byHand.story.unless', { beat: referenceTo(pdf, 'beat', unless) }),
    ];
    pdf.need(40);
    pdf.paragraph(terms.filter(Boolean).join(' · ') || t('byHand.story.always'), { ...BODY, face: 'bold' });
    pdf.paragraph(inLanguage(text, pdf.language), BODY, 14);
  }
}

/** Every mission, and whatever the scenario still has in store. */
export function drawStory(pdf: PdfDocument, heading: Heading, world: World): void {
  const { t } = pdf;
  pdf.page(heading);
  pdf.paragraph(
    t('byHand.missions.about', { escortRange: world.tuning.escortRange, transferRange: world.tuning.transferRange }),
    NOTE,
  );
  const drawn = drawnInWords(drawnLines(world, pdf.language), t);
  if (drawn.length > 0) pdf.section(t('master.notes.drawn'));
  for (const { name, result } of drawn) pdf.paragraph(`${name}: ${result}`);
  if (world.notes) {
    pdf.section(t('master.notes.title'));
    pdf.paragraph(inLanguage(world.notes, pdf.language).trim());
  }
  for (const { id, mission } of world.ships) {
    if (!mission) continue;
    pdf.section(trueNameOf(pdf, world, id));
    drawTrueMission(pdf, world, mission);
  }
  drawRadio(pdf, world);
  const coming = world.twists.filter(({ times, firedBy }) => times !== 'once' || firedBy.length === 0);
  if (coming.length > 0) pdf.section(t('byHand.events.title'));
  for (const scenarioEvent of coming) drawEvent(pdf, world, scenarioEvent);
  drawEpilogue(pdf, world);
}
