import { courseTo, untimedScenario } from '../../support/scenario.ts';
import { expectAccessible } from '../support/axe.ts';
import { expectNoSidewaysScroll, region } from '../support/page.ts';
import { expect, test } from '../support/test.ts';

const SCENARIO = untimedScenario({
  broadcast: { bulletin: true, lines: [{ en: 'A crown is adrift.', it: 'C’è una corona alla deriva.' }] },
  ships: { aurora: { goal: 'carry: Corona, to: C2, turns: 3, announce: true' }, idra: { at: 'J8' } },
  things: { crown: { kind: 'artefact', name: 'Corona', at: 'C2' } },
});

test('the radio’s word of a leader reaches a distant crew’s news and chart, and the big screen', async ({
  host,
  open,
}) => {
  const game = await host(SCENARIO);
  const idra = await game.seat('idra', ['navigator'], { locale: 'it-IT' });
  const screen = await open(`/screen#${(await game.master.view()).screens.corridor}`, { size: 'laptop' });
  await game.master.give({ type: 'start' });
  const radio = region(screen, 'The Master’s radio');
  await expect(radio).toHaveText(/No crew is reported near its goal\. A crown is adrift\./);

  await game.play(courseTo(2, 1));
  await expect(radio).toContainText(
    'Aurora is within a cell of B2. It has “Corona” aboard. It needs 2 more turns there.',
  );
  await expect(region(idra, 'Avvisi')).toContainText('Aurora è entro una casella da B2.');
  await expect(idra.locator('.chart-hazard[data-type="leader"]')).toBeAttached();
  await expect(idra.locator('.chart-note')).toHaveText('Radio: Aurora');
  await expectNoSidewaysScroll(idra);
  await expectAccessible(screen);
});
