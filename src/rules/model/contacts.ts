import type { Drive } from '../orders/order.ts';
import type { Cell, Facing } from './space.ts';
import type { ClassName, Race } from './tuning.ts';
import type { Text } from './text.ts';

export const KINDS = ['ship', 'pod', 'wreck', 'planet', 'station', 'unknown'] as const;
export type Kind = (typeof KINDS)[number];

/** What the Master knows a nameless thing by: a crew's or a ship's number, or where it is and what it hides. */
export type Mark = Readonly<{ crew: number } | { ship: number } | { at: Cell; quirk?: QuirkType }>;

/** A thing as one audience knows it: `id` is a crew's own contact number, or the true id for the Master. */
export type Who = Readonly<{ id: string; kind: Kind; name: Text | null; mark?: Mark }>;

export type SheetColour = 'red' | 'white';

export const TOPICS = [
  'shields',
  'turrets',
  'hull',
  'energy',
  'engines',
  'life',
  'transporter',
  'cargo',
  'resources',
  'prices',
  'nature',
] as const;
export type Topic = (typeof TOPICS)[number];

export const QUIRKS = ['mine', 'wormhole', 'nebula', 'derelict', 'artefact', 'beacon', 'creature'] as const;
export type QuirkType = (typeof QUIRKS)[number];

export type Prices = Readonly<{ fee: number; repairPrice: number; upgradePrice: number }>;
export type Engines = Readonly<{ drive: Drive; speed: number; speedLimit: number; velocity: Cell }>;

export type Reading =
  | Readonly<{ value: number }>
  | Engines
  | Readonly<{ life: boolean | Text }>
  | Readonly<{ transporter: boolean }>
  | Readonly<{ cargo: readonly Text[] }>
  | Readonly<{ richness: number }>
  | Prices
  | Readonly<{
      nature: Text | null;
      class: ClassName | null;
      skill: number | null;
      model?: Text;
      race?: Race;
      quirk?: QuirkType;
    }>
  /** The topic does not apply to such a thing. */
  | Readonly<{ none: true }>
  | Readonly<{ lost: true }>;

type Finding = Readonly<{ topic: Topic; round: number; reading: Reading }>;

/** The last that a ship knew of a thing. */
export type Contact = Omit<Who, 'mark'> &
  Readonly<{
    at: Cell;
    /** When it was last on the radar; null if it is known from the charts alone. */
    round: number | null;
    facing: Facing | null;
    landingDamage: number | null;
    /** How far a nebula spreads. */
    cloud?: number;
    /** The latest finding on each topic. */
    findings: readonly Finding[];
  }>;

function readingOn(contact: Contact | undefined, topic: Topic): Reading | undefined {
  return contact?.findings.find((finding) => finding.topic === topic)?.reading;
}

export function knownValue(contact: Contact, topic: 'shields' | 'turrets' | 'hull' | 'energy'): number | null {
  const reading = readingOn(contact, topic);
  return reading && 'value' in reading ? reading.value : null;
}

export function knownEngines(contact: Contact): Engines | null {
  const reading = readingOn(contact, 'engines');
  return reading && 'velocity' in reading ? reading : null;
}

export function knownPrices(contact: Contact | undefined): Prices | null {
  const reading = readingOn(contact, 'prices');
  return reading && 'fee' in reading ? reading : null;
}

export function knownRichness(contact: Contact | undefined): number | null {
  const reading = readingOn(contact, 'resources');
  return reading && 'richness' in reading ? reading.richness : null;
}
