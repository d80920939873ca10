import type { Setup } from '../../rules/model/setup.ts';
import { inLanguage } from '../../rules/model/text.ts';
import type { Translate } from '../../words/translate.ts';
import { shortfalls } from '../fairness.ts';
import { rivalryVerdict, type TargetGroup, targetGroups } from '../rivalry/sentences.ts';
import { figureLines, modelSentence, trialSentence, verdictLines } from '../sentences.ts';
import type { Summary } from '../summary.ts';
import { type Markup, markup } from './markup.ts';
import { energyPlot, lengthsPlot, shapeKey, targetPlot, visitsPlot, winsPlot } from './plots.ts';
import { STYLE } from './style.ts';

function targetSection({ title, lead, lines, advice }: TargetGroup): Markup {
  const rows = lines.map(
    ({ target, label, value, bound, verdict }) => markup`<li data-met="${String(target.met)}">
      <span>${label}</span><b>${value}</b>${targetPlot(target)}<small>${bound}: <em>${verdict}</em></small></li>`,
  );
  return markup`<section><h2>${title}</h2><ul class="targets">${rows}</ul><p>${lead}</p>
    ${advice.map((line) => markup`<p class="advice">${line}</p>`)}</section>`;
}

/** A whole page, with no script and nothing to fetch. `fontFaces` is trusted CSS that brings the game's own faces. */
export function reportPage(setup: Setup, summary: Summary, t: Translate<'editor'>, fontFaces = ''): string {
  const { language } = t;
  const title = inLanguage(setup.title, language);
  const verdict = verdictLines(summary, t).map((line) => markup`<li>${line}</li>`);
  const groups = targetGroups(summary, t);
  const rivals = rivalryVerdict(summary, t);
  const rivalsMatter = String(groups.every(({ advice }) => advice.length === 0));
  const figures = figureLines(summary, t).map(([label, value]) => markup`<dt>${label}</dt><dd>${value}</dd>`);
  const [lengths, energy] = [t('simulation.page.lengths'), t('simulation.page.energy')];
  const key = shapeKey({
    start: t('simulation.page.start'),
    planet: t('terms.kind.planet'),
    station: t('terms.kind.station'),
    wreck: t('terms.kind.wreck'),
    unknown: t('terms.kind.unknown'),
  });
  return markup`<!doctype html>
<html lang="${language}"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · Plancia</title><style>${{ source: fontFaces + STYLE }}</style></head>
<body><main>
<header><h1>${title}</h1><p>${trialSentence(summary, t)}</p>
  <ul class="verdict" data-fair="${String(shortfalls(summary).length === 0)}">${verdict}</ul>
  ${rivals ? markup`<p class="verdict" data-fair="${rivalsMatter}">${rivals}</p>` : ''}</header>
<section><h2>${t('simulation.wins')}</h2>${winsPlot(summary, summary.ships, t)}<p>${t('simulation.page.fairShare')}</p></section>
${summary.roles.length > 0 ? markup`<section><h2>${t('simulation.winsByRole')}</h2>${winsPlot(summary, summary.roles, t)}</section>` : ''}
<section><h2>${t('simulation.page.figures')}</h2><dl>${figures}</dl></section>
${groups.map(targetSection)}
<section><h2>${lengths}</h2>${lengthsPlot(summary, lengths)}<p>${t('simulation.page.fairLength')}</p></section>
<section><h2>${energy}</h2>${energyPlot(summary, energy, t)}</section>
<section class="wide"><h2>${t('simulation.page.visits')}</h2>
  <div class="maps">${summary.ships.map((ship, n) => visitsPlot(setup, ship, n, t))}</div>${key}</section>
<footer><p>${modelSentence(t)}</p></footer>
</main></body></html>
`.source;
}
