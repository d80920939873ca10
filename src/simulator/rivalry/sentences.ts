import { fill, type Translate } from '../../words/translate.ts';
import { percent, subjectOf } from '../sentences.ts';
import type { Summary } from '../summary.ts';
import type { ActKind } from './acts.ts';
import { type Target, targetsOf } from './targets.ts';

type TargetLine = Readonly<{ target: Target; label: string; value: string; bound: string; verdict: string }>;
/** `lead` says what is measured, and `advice` what an author can do if a line is missed. */
export type TargetGroup = Readonly<{ title: string; lead: string; lines: readonly TargetLine[]; advice: string[] }>;

function lineOf(target: Target, summary: Summary, t: Translate<'editor'>): TargetLine {
  const subject = subjectOf(target, summary, t);
  const outcome = target.met ? 'met' : 'missed';
  return {
    target,
    label:
      'role' in target
        ? t(`rivalry.inRole.${target.figure}`, { part: subject })
        : fill(t, `rivalry.figures.${target.figure}`, { ship: subject }),
    value: percent(target.share),
    bound:
      'atMost' in target
        ? t('rivalry.atMost', { share: percent(target.atMost) })
        : t('rivalry.atLeast', { share: percent(target.atLeast) }),
    verdict: t(target.sure ? `rivalry.sure.${outcome}` : `rivalry.unsure.${outcome}`),
  };
}

function actsSentence({ rivalry, games }: Summary, t: Translate<'editor'>): string {
  const each = (kind: ActKind): string =>
    (rivalry.acts[kind] / games).toLocaleString(t.language, { maximumFractionDigits: 1 });
  return t('rivalry.acts', {
    volley: each('volley'),
    boarding: each('boarding'),
    gift: each('gift'),
    deal: each('deal'),
  });
}

/** The figures of the trial's own games, and those of the one-track styles. */
export function targetGroups(summary: Summary, t: Translate<'editor'>): TargetGroup[] {
  const all = targetsOf(summary).map((target) => lineOf(target, summary, t));
  const group = (title: string, lead: string, lines: readonly TargetLine[]): TargetGroup[] => {
    const missed = new Set(lines.flatMap(({ target }) => (target.met ? [] : target.figure)));
    const advice = [...missed].map((figure) => t(`rivalry.advice.${figure}`));
    return lines.length > 0 ? [{ title, lead, lines, advice }] : [];
  };
  const styled = all.filter(({ target }) => 'ship' in target || 'role' in target);
  const plain = all.filter((line) => !styled.includes(line));
  return [
    ...group(t('rivalry.title'), actsSentence(summary, t), plain),
    ...group(t('rivalry.stylesTitle'), t('rivalry.styles', { count: summary.styles[0]?.games ?? 0 }), styled),
  ];
}

/** One sentence for all the targets, unless there are none. */
export function rivalryVerdict(summary: Summary, t: Translate<'editor'>): string | undefined {
  const targets = targetsOf(summary);
  const count = targets.filter(({ met }) => !met).length;
  if (targets.length === 0) return undefined;
  return count === 0 ? t('rivalry.allMet') : t('rivalry.someMissed', { count, of: targets.length });
}
