import { SYSTEMS } from '../../rules/model/power.ts';
import { cellName, sameCell, STILL } from '../../rules/model/space.ts';
import { inLanguage } from '../../rules/model/text.ts';
import type { Body, Ship, World } from '../../rules/model/world.ts';
import { cloudOf } from '../../rules/signals/knowledge.ts';
import { masterDeals } from '../../views/bargains.ts';
import { termsWords } from '../../words/bargains.ts';
import { nameOf } from '../../words/names.ts';
import { goodsList } from '../../words/orders.ts';
import { builtSentence, signed } from '../../words/readings.ts';
import { drawChart } from '../chart.ts';
import type { Mark } from '../marks.ts';
import { type Heading, NOTE, type PdfDocument } from '../pdf-document.ts';
import { drawTable } from '../table.ts';
import { ordersInWords, quirkInWords, trueNameOf } from './names.ts';

type Remarks = readonly (string | false | null)[];

/** What the sensors would find, whatever the thing is. */
function loreOf({ t, language }: PdfDocument, thing: Ship | Body): Remarks {
  const { nature, life, cargo } = inLanguage(thing, language);
  return [
    nature,
    life && `${t('terms.topic.life')}: ${life}`,
    cargo.length > 0 && t('readings.cargo', { items: cargo.join(', ') }),
  ];
}

function joined(remarks: Remarks): string {
  return remarks.filter(Boolean).join(' · ');
}

export function shipInWords(pdf: PdfDocument, world: World, ship: Ship): string {
  const { t } = pdf;
  const { mooring, velocity } = ship;
  const bought = goodsList({ upgrade: ship.upgrades }, t);
  const built = inLanguage({ class: ship.class, model: ship.model, race: ship.race, skill: ship.skill }, pdf.language);
  return joined([
    ship.withdrawn && t('byHand.position.withdrawn'),
    ship.kind === 'pod' ? t('sheet.pod', { count: ship.podTurns }) : builtSentence(built, t),
    t(`terms.drive.${ship.drive}`),
    !sameCell(velocity, STILL) &&
      t('byHand.position.velocity', { east: signed(velocity.x), south: signed(velocity.y) }),
    ship.cloaked && t('terms.part.cloak'),
    mooring && `${t(`terms.berth.${mooring.berth}`)}: ${trueNameOf(pdf, world, mooring.to)}`,
    mooring?.berth === 'docked' && t('byHand.position.fees', { paid: mooring.turns }),
    bought && t('byHand.position.bought', { goods: bought }),
    ship.questionsLeft < world.tuning.questionsATurn && t('desk.questionsLeft', { left: ship.questionsLeft }),
    ship.control === 'master' && ordersInWords(pdf, world, ship.orders),
    ...loreOf(pdf, ship),
  ]);
}

export function bodyInWords(pdf: PdfDocument, body: Body): string {
  const { t } = pdf;
  return joined([
    body.kind === 'planet' && t('readings.richness', { richness: body.richness }),
    body.kind === 'planet' && t('sheet.landing', { damage: body.landingDamage }),
    'reserves' in body && t('byHand.position.reserves', { reserves: body.reserves }),
    'berths' in body && t('byHand.position.berths', { berths: body.berths }),
    body.kind === 'station' &&
      t('readings.prices', { fee: body.fee, repairPrice: body.repairPrice, upgradePrice: body.upgradePrice }),
    body.kind === 'wreck' && `${t('terms.figure.energy')} ${body.energy}`,
    body.kind === 'unknown' && body.quirk && quirkInWords(pdf, body.quirk),
    'charted' in body && body.charted && t('kit.chart.charted'),
    ...loreOf(pdf, body),
  ]);
}

function drawShips(pdf: PdfDocument, world: World): void {
  const { t } = pdf;
  const name = (ship: Ship): string => trueNameOf(pdf, world, ship.id);
  const figures = ['energy', 'hull', ...SYSTEMS] as const;
  const rows = world.ships.map((ship, n) => {
    const now = { energy: ship.energy, hull: ship.hull, ...ship.power };
    const waiting = world.turn?.ship === ship.id ? t('byHand.position.onTurn') : '';
    const turn = world.played.includes(ship.id) ? t('byHand.position.played') : waiting;
    const hand = t(`byHand.position.control.${ship.control}`);
    const place = [cellName(ship.at), t(`terms.facing.${ship.facing}`)];
    const settings = figures.map((figure) => `${now[figure]}/${ship.limits[figure]}`);
    return [n + 1, name(ship), `${hand}\n${turn}`.trim(), ...place, ...settings, ship.limits.phasers];
  });
  const head = [
    '',
    t('terms.kind.ship'),
    '',
    t('kit.cell'),
    t('terms.part.facing'),
    ...figures.map((figure) => t(`terms.figure.${figure}`)),
    t('terms.weapon.phaser'),
  ];
  pdf.section(t('byHand.position.turnOrder'));
  drawTable(pdf, { head, rows, shares: [2, 7, 5.6, 4, 5, 5, 6.8, 3.4, 4.2, 3.4, 3.4, 3.6] });
  drawTable(pdf, {
    rows: world.ships.map((ship) => [name(ship), shipInWords(pdf, world, ship)]),
    shares: [1, 4.5],
  });
}

function drawBusiness(pdf: PdfDocument, world: World): void {
  const { t } = pdf;
  const name = (id: string): string => trueNameOf(pdf, world, id);
  const lines = [
    ...world.finishers.map((id, n) => t('events.finished', { crew: name(id), place: n + 1 })),
    ...world.channels.map(({ open, ends }) =>
      t(open ? 'byHand.position.talking' : 'byHand.position.hailing', {
        ships: ends.map(({ ship }) => name(ship)).join(', '),
      }),
    ),
    ...masterDeals(world, t.language).flatMap(({ due, sides }) =>
      sides.flatMap(({ ship, left, state }, index) => {
        const names = { ship: nameOf(ship, t), target: nameOf(sides[1 - index]?.ship ?? ship, t) };
        return state === 'owed' ? t('byHand.position.owes', { ...names, what: termsWords(left, t), due }) : [];
      }),
    ),
    ...world.parties.map(({ ship, target, stage }) =>
      t(stage === 'away' ? 'byHand.position.away' : 'byHand.position.leaving', {
        ship: name(ship),
        target: name(target),
      }),
    ),
    ...world.requests.flatMap((request) =>
      request.kind === 'question'
        ? t('byHand.position.question', { ship: name(request.ship), target: name(request.target), text: request.text })
        : [],
    ),
  ];
  for (const line of lines) pdf.paragraph(line);
}

/** Every figure of every thing, and the true map, which share their numbers. */
export function drawPosition(pdf: PdfDocument, heading: (title: string) => Heading, world: World): void {
  const { t, language } = pdf;
  const { ships, bodies, round, table } = world;
  pdf.page(heading(t('byHand.position.title')));
  const stage = round === 0 ? 'byHand.position.opening' : 'byHand.position.round';
  pdf.paragraph(t(stage, { round, last: table.lastRound, ...world.map }), { size: 11 });
  pdf.paragraph(t('byHand.position.about'), NOTE);
  drawShips(pdf, world);
  drawBusiness(pdf, world);
  if (bodies.length > 0) {
    pdf.section(t('byHand.position.things'));
    const rows = bodies.map((body, n) => [
      ships.length + n + 1,
      trueNameOf(pdf, world, body.id),
      t(`terms.kind.${body.kind}`),
      cellName(body.at),
      bodyInWords(pdf, body),
    ]);
    drawTable(pdf, {
      head: ['', t('kit.name'), t('kit.kind'), t('kit.cell'), t('kit.notes')],
      rows,
      shares: [1.1, 3.4, 2.4, 1.6, 12],
    });
  }
  const marks = [...ships, ...bodies].flatMap((thing, n): Mark[] => {
    const mark = { kind: thing.kind, at: thing.at, tag: String(n + 1), name: inLanguage(thing.name, language) };
    if (!('control' in thing)) return [{ ...mark, cloud: cloudOf(thing) ?? undefined }];
    return thing.withdrawn ? [] : [{ ...mark, facing: thing.facing, solid: thing.control !== 'master' }];
  });
  drawChart(pdf, heading(t('byHand.map')), { map: world.map, marks, solid: t('byHand.position.control.crew') });
}
