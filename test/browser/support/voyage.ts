import { expect, type Page } from '@playwright/test';
import { cellName } from '../../../src/rules/model/space.ts';
import type { CrewView, GoalView, MasterView, ObjectiveView, ShipView } from '../../../src/views/types.ts';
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

/** Drafts the next move of a mission of orbits and dockings. */
export async function followMission(navigator: Page, view: CrewView, truth: MasterView, ship: string) {
  const objective = nextObjective(shipIn(truth, ship).mission!.goal!);
  expect(['orbit', 'dock'], 'the objectives that this navigator can fly').toContain(objective.type);
  const { id } = (objective as Extract<ObjectiveView, { target: unknown }>).target!;
  const name = onRadar(view, truth, id);
  if (name) await press(await pickContact(navigator, name), objective.type === 'orbit' ? /^Orbit/ : /^Dock/);
  else await headFor(navigator, truth, id);
}
