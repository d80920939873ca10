import type { Engines, Reading, Topic } from '../rules/model/contacts.ts';
import { distance, facingAfter, STILL } from '../rules/model/space.ts';
import type { ClassName, Race } from '../rules/model/tuning.ts';
import type { InLanguage, Text } from '../rules/model/text.ts';
import type { Translate } from './translate.ts';

export function signed(skill: number): string {
  return skill > 0 ? `+${skill}` : String(skill);
}

export function raceName(race: InLanguage<NonNullable<Race>>, t: Translate<'common'>): string {
  return typeof race === 'string' ? t(`terms.race.${race}`) : race.name;
}

type Build = InLanguage<Readonly<{ class: ClassName; model?: Text | null; race?: Race; skill: number | null }>>;

/** R5: a ship's class, its builders and the skill that they gave it. */
export function builtSentence(build: Build, t: Translate<'game'>): string {
  const values = { class: build.model ?? t(`terms.class.${build.class}`), skill: signed(build.skill ?? 0) };
  return build.race ? t('readings.builtBy', { ...values, race: raceName(build.race, t) }) : t('readings.built', values);
}

function enginesSentence({ drive, speed, speedLimit, velocity }: Engines, t: Translate<'game'>): string {
  const count = distance(STILL, velocity);
  const way = t(`terms.facing.${facingAfter(velocity, 'N')}`);
  const motion = count === 0 ? t('readings.still') : t('readings.moving', { cells: t('terms.cells', { count }), way });
  return t('readings.engines', { drive: t(`terms.drive.${drive}`), speed, speedLimit, motion });
}

/** What the sensors found, with no full stop of its own. */
export function readingSentence(topic: Topic, reading: InLanguage<Reading>, t: Translate<'game'>): string {
  if ('value' in reading) {
    const label = topic === 'hull' ? t('terms.figure.hull') : t(`terms.topic.${topic}`);
    return t('readings.value', { topic: label, value: reading.value });
  }
  if ('velocity' in reading) return enginesSentence(reading, t);
  if ('transporter' in reading) return t(reading.transporter ? 'readings.transporter' : 'readings.noTransporter');
  if ('richness' in reading) return t('readings.richness', reading);
  if ('fee' in reading) return t('readings.prices', reading);
  if ('life' in reading) {
    return typeof reading.life === 'string' ? reading.life : t(reading.life ? 'readings.life' : 'readings.noLife');
  }
  if ('cargo' in reading) {
    return reading.cargo.length > 0 ? t('readings.cargo', { items: reading.cargo.join(', ') }) : t('readings.noCargo');
  }
  if ('nature' in reading) {
    const built = reading.class && builtSentence({ ...reading, class: reading.class }, t);
    return (
      [built, reading.quirk && t(`readings.quirk.${reading.quirk}`), reading.nature].filter(Boolean).join('. ') ||
      t('readings.ordinary')
    );
  }
  return t('lost' in reading ? 'readings.lost' : 'readings.none');
}
