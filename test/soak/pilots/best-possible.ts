// The fewest turns in which a mission can be flown, by trying every order in every turn. It shares no code with the
// pilots or the route-finder, and has its own copy of the rules that it needs.

type Place = { x: number; y: number; kind: 'cell' | 'planet' | 'station' };
type Errand = { type: 'reach' | 'orbit' | 'land' | 'dock'; place: number };
export type Trip = {
  side: number;
  start: { x: number; y: number };
  limits: { hull: number; energy: number; speed: number; radar: number };
  energy: number;
  places: Place[];
  errands: Errand[];
  /** How many of the errands must be done, or `'sequence'` for all of them in order. */
  need: number | 'sequence';
};

const [YIELD, FEE, REPAIR, LANDING, FIRST_RADAR] = [100, 15, 20, 5, 3];
const apart = (a, b) => Math.round(Math.hypot(a.x - b.x, a.y - b.y));

export function fewestTurns({ side, start, limits, energy, places, errands, need }: Trip, most: number) {
  const count = (done: number) => errands.filter((_, n) => done & (1 << n)).length;
  const cells = Array.from({ length: side * side }, (_, n) => ({ x: n % side, y: Math.floor(n / side) }));
  const cellOf = ({ x, y }) => y * side + x;
  const moves = cells.map((from) =>
    cells.map((to, n) => ({ to: n, speed: apart(from, to) })).filter(({ speed }) => speed <= limits.speed),
  );
  // The radar is of use only to put a planet or a station on the next red sheet.
  const radars = cells.map((at) => {
    const ranges = places.filter(({ kind }) => kind !== 'cell').map((place) => Math.max(1, apart(at, place)));
    return [0, ...new Set(ranges.filter((range) => range <= limits.radar))];
  });
  const ticked = (done: number, cell: number, berth: string) =>
    errands.reduce((sum, { type, place }, n) => {
      const met = cellOf(places[place]) === cell && (type === 'reach' || type === berth);
      return met && (need !== 'sequence' || count(sum) === n) ? sum | (1 << n) : sum;
    }, done);

  const richest = new Map<number, number>();
  let states = [{ cell: cellOf(start), done: 0, radar: FIRST_RADAR, hull: limits.hull, berth: 'space', energy }];
  for (let turn = 1; turn <= most; turn++) {
    const next = new Map<number, (typeof states)[number]>();
    const order = (from, cell: number, speed: number, berth: string, repair = 0) => {
      if (berth === 'dock' && from.hull + repair < limits.hull) order(from, cell, speed, berth, repair + 1);
      const hull = from.hull + repair - (berth === 'land' && from.berth !== 'land' ? LANDING : 0);
      const done = ticked(from.done, cell, berth);
      for (const ordered of radars[cell]) {
        const left = from.energy - speed * speed - ordered - (berth === 'dock' ? FEE : 0) - repair * REPAIR;
        if (left < 0 || speed + ordered > from.hull || hull <= 0) continue;
        const tank = Math.min(limits.energy, left + (berth === 'orbit' || berth === 'land' ? YIELD : 0));
        const radar = Math.min(ordered, hull);
        const key =
          (((cell * 32 + done) * 16 + radar) * 32 + hull) * 4 + ['space', 'orbit', 'land', 'dock'].indexOf(berth);
        if (tank <= (richest.get(key) ?? -1)) continue;
        richest.set(key, tank);
        next.set(key, { cell, done, radar, hull, berth, energy: tank });
      }
    };
    for (const from of states) {
      for (const { to, speed } of moves[from.cell]) order(from, to, speed, 'space');
      if (from.berth === 'orbit' || from.berth === 'land') order(from, from.cell, 0, from.berth);
      for (const [n, place] of places.entries()) {
        const speed = apart(cells[from.cell], place);
        if (place.kind === 'cell' || from.radar < Math.max(1, speed)) continue;
        order(from, cellOf(place), speed, place.kind === 'station' ? 'dock' : 'orbit');
        if (errands.some((errand) => errand.type === 'land' && errand.place === n))
          order(from, cellOf(place), speed, 'land');
      }
    }
    states = [...next.values()];
    if (states.some(({ done }) => count(done) >= (need === 'sequence' ? errands.length : need))) return turn;
  }
  return null;
}
