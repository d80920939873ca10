import { expect, type Page } from '@playwright/test';
import { cellName } from '../../../src/rules/model/space.ts';
import type { AimView, CrewView, GoalView, MasterView, ObjectiveView, ShipView } from '../../../src/views/types.ts';
import { pickContact, routeTo } from './bridge.ts';
import { press } from './page.ts';

function nextObjective(goal: GoalView): ObjectiveView {
  return 'goals' in goal ? nextObjective(goal.goals.find(({ done }) => !done)!) : goal;
}

export function shipIn({ things }: MasterView, id: string) {
  return things.find((thing) => thing.id === id) as ShipView;
}

/** The name by which a crew's radar shows a thing of the true map, if it does. */
export function onRadar(view: CrewView, truth: MasterView, id: string) {
  const { name } = truth.things.find((thing) => thing.id === id)!;
  return view.sheet.contacts.find((contact) => contact.name === name)?.name;
}

/** Drafts the first leg of the best route to a thing, as a navigator who has been told where it is. */
export async function headFor(navigator: Page, truth: MasterView, id: string) {
  await (await routeTo(navigator, cellName(truth.things.find((thing) => thing.id === id)!.at))).tap();
}

/** Drafts the next move of a mission to orbit planets and to carry an artefact to one. With nothing to do, it waits. */
export async function followMission(navigator: Page, view: CrewView, truth: MasterView, ship: string) {
  const objective = nextObjective(shipIn(truth, ship).mission!.goal!);
  expect(['orbit', 'carry'], 'the objectives that this navigator can fly').toContain(objective.type);
  const fetching = objective.type === 'carry' && !view.ship.cargo.includes(objective.item);
  const aim = (objective.type === 'carry' ? objective.to : objective) as AimView;
  const thing = truth.things.find(({ id, name }) => (fetching ? name === objective.item : id === aim.target!.id));
  if (!thing || shipIn(truth, ship).mooredTo === thing.id) return false;
  const name = onRadar(view, truth, thing.id);
  if (name) await press(await pickContact(navigator, name), fetching ? /^Dock/ : /^Orbit/);
  else await headFor(navigator, truth, thing.id);
  return true;
}
