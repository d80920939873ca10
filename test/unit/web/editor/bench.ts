import { readdirSync, readFileSync } from 'node:fs';
import type { Path } from '../../../../src/scenario/faults.ts';
import { under } from '../../../../src/scenario/spots.ts';
import { placedFaults, readingOf } from '../../../../src/web/editor/text/reading.ts';
import { faultsOf } from '../../../support/scenarios/example.ts';

const FOLDER = new URL('../../../../scenarios/', import.meta.url);

export const SHIPPED = readdirSync(FOLDER)
  .filter((file) => file.endsWith('.yaml'))
  .map((file) => [file, readFileSync(new URL(file, FOLDER), 'utf8')] as const);

/** Comments in every position, an anchor, and every kind of reference. */
export const ANNOTATED = `# 1 at the top
format: 1
title: The relay # 2 beside a value
summary: >-
  Broken where
  its author broke it.
map: { width: 20, height: 16 }
classes:
  - { id: barge, base: freighter }
races:
  - { id: velm, skill: 1 }

# 3 above a list
ships:
  # 4 above the first ship
  - id: lampo
    at: B2
    power: &usual { radar: 4 }
    mission:
      # 5 inside a mission
      goal:
        sequence:
          - { orbit: Orsa, id: survey } # 6 beside a goal
          - { carry: sealed log, to: orsa }

  # 6b above the second ship
  - id: mastino
    at: R3
    power: *usual
    mission: { briefing: Stop lampo before orsa., goal: { destroy: lampo } }
  - { id: mule, control: master, class: Barge, race: velm, at: D9, orders: { trade: [orsa, S15] } }
things:
  - { id: orsa, kind: planet, name: orsa, at: K8 }
  - id: hulk
    kind: wreck
    at: J11
    energy: 200 # 7 beside a figure
    cargo: [Sealed log]
  - { id: gate, kind: wormhole, at: H12, exit: orsa }
events:
  - when: { goal: Survey }
    by: lampo
    then: { reveal: orsa, to: lampo }

# 8 at the end
`;

export function read(text: string) {
  const reading = readingOf(text);
  if (!reading) throw new Error(`Not YAML with keys:\n${text}`);
  return reading;
}

export const spotAt = (text: string, ...path: Path) => under(read(text).root, ...path);
export const faultsIn = (text: string) => placedFaults(faultsOf(text), readingOf(text));
export const commentsIn = (text: string) => (text.match(/# \d\w? [a-z ]+/g) ?? []).toSorted();

/** The lines of `after` that `before` lacks. */
export function newLines(before: string, after: string) {
  const old = new Set(before.split('\n'));
  return after.split('\n').filter((line) => !old.has(line));
}
