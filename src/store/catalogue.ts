import type { FileProblem, Unreadable } from '../protocol/files.ts';
import { compareAge, gameKeyOf } from './copies.ts';
import { problemOf } from './errors.ts';
import type { DataFolder, SavedGame } from './folder.ts';
import { FORMAT } from './format.ts';
import { CatalogueFile } from './host/catalogue-file.ts';
import { findSave, type Found } from './save.ts';
import type { Work } from './slices.ts';
import { isWritable, stampOf } from './stamp.ts';
import { gameInMemory } from './unsaved.ts';

/** How a game is summed up, as JSON. The `edition` must change whenever what `summarise` gives does. */
export type Summariser<Summary> = Readonly<{ edition: number; summarise: (game: SavedGame) => Summary }>;

/**
 * What a file held when it had this `stamp`. It is `tidy` if opening it would mend nothing and find nothing to tell,
 * and `lasting` if it may be believed at a later start.
 */
type Card<Summary> = Readonly<{ stamp: string; key?: string; summary: Summary; tidy: boolean; lasting: boolean }>;
type Failure = Readonly<{ stamp: string; reason: FileProblem }>;

/** Reading the same bytes again would end the same way. */
const FINAL: ReadonlySet<FileProblem> = new Set(['damaged', 'newer', 'fault']);

/** Of two that are alike, the copy is the one with the longer name. */
function newestFirst([idA, a]: [string, Found], [idB, b]: [string, Found]): number {
  return compareAge(b.history, a.history) || idA.length - idB.length;
}

/**
 * Knows the games that are closed, without holding them. The saves are the truth: a card is believed only while its
 * file's stamp is the same, and a game is always opened from its file. Run only one piece of its work at a time.
 */
export class Catalogue<Summary> {
  readonly #folder: DataFolder;
  readonly #summarise: (game: SavedGame) => Summary;
  readonly #warn: (error: unknown) => void;
  readonly #file: CatalogueFile<Card<Summary>>;
  readonly #cards: Map<string, Card<Summary>>;
  readonly #failures = new Map<string, Failure>();
  /** By the ids and stamps of one game's files. */
  readonly #rankings = new Map<string, readonly string[]>();
  #closed = new Map<string, Card<Summary>>();
  #isStored = true;

  constructor(folder: DataFolder, { edition, summarise }: Summariser<Summary>, warn: (error: unknown) => void) {
    this.#folder = folder;
    this.#summarise = summarise;
    this.#warn = warn;
    this.#file = new CatalogueFile(folder.path, `${FORMAT}.${edition}`);
    this.#cards = new Map(this.#file.read());
  }

  /** Of several files of one game, only the newest. */
  get closed(): Summary[] {
    return [...this.#closed.values()].map(({ summary }) => summary);
  }

  /** The closed games that need mending, or that cannot be added to. */
  get untidy(): string[] {
    return [...this.#closed].flatMap(([id, { tidy }]) => (tidy ? [] : [id]));
  }

  get unreadable(): Unreadable[] {
    return [...this.#failures].map(([id, { reason }]) => ({ file: this.#folder.fileOf(id), reason }));
  }

  /** Catches up with the folder, and writes to no save. Answers the games that it had to read. */
  *survey(): Work<Summary[]> {
    const ids = new Set(this.#folder.ids());
    for (const id of [...this.#cards.keys(), ...this.#failures.keys()]) if (!ids.has(id)) this.#drop(id);
    const before = new Set(this.#cards.values());
    const games = new Map<string | undefined, string[]>();
    for (const id of [...ids].filter((known) => !this.#folder.isOpen(known))) {
      const card = yield* this.#cardOf(id);
      if (card) games.set(card.key, [...(games.get(card.key) ?? []), id]);
      yield;
    }
    const closed = new Map<string, Card<Summary>>();
    for (const [key, files] of games) {
      // A game that is open keeps its file. Its copies are looked at again once it has closed.
      if (this.#folder.hasOpen(key)) continue;
      const [newest = '', ...older] = yield* this.#ranked(files);
      const card = this.#cards.get(newest);
      if (!card) continue;
      closed.set(newest, card);
      this.#folder.noteCopies(newest, older);
    }
    this.#closed = closed;
    this.#store();
    return [...closed.values()].flatMap((card) => (before.has(card) ? [] : [card.summary]));
  }

  *#cardOf(id: string): Work<Card<Summary> | null> {
    const file = this.#folder.fileOf(id);
    let stamp = '';
    try {
      const { text, alone, settled } = stampOf(file);
      stamp = text;
      const [known, failure] = [this.#cards.get(id), this.#failures.get(id)];
      if (failure?.stamp === stamp && FINAL.has(failure.reason)) return null;
      if (known?.stamp === stamp) return known;
      const { history, entriesLost } = yield* findSave(file);
      const summary = this.#summarise(gameInMemory(id, history, entriesLost));
      const tidy = alone && entriesLost === 0 && isWritable(file);
      const card = { stamp, key: gameKeyOf(history.entries[0]), summary, tidy, lasting: tidy && settled };
      this.#drop(id);
      this.#cards.set(id, card);
      if (card.lasting) this.#isStored = false;
      return card;
    } catch (error) {
      this.#dropCard(id);
      this.#fail(id, stamp, error);
      return null;
    }
  }

  *#ranked(ids: readonly string[]): Work<readonly string[]> {
    if (ids.length === 1) return ids;
    const stamps = JSON.stringify(ids.map((id) => [id, this.#cards.get(id)?.stamp]));
    const known = this.#rankings.get(stamps);
    if (known) return known;
    const copies: [string, Found][] = [];
    for (const id of ids) {
      try {
        copies.push([id, yield* findSave(this.#folder.fileOf(id))]);
      } catch (error) {
        this.#failToRead(id, error);
      }
    }
    const ranking = copies.toSorted(newestFirst).map(([id]) => id);
    if (ranking.length === ids.length) this.#rankings.set(stamps, ranking);
    return ranking;
  }

  /** Reads a closed game afresh and hands it to `seat`. Null if there is none by that id. */
  *open<Seated>(id: string, seat: (game: SavedGame) => Seated): Work<Seated | null> {
    if (!this.#closed.has(id)) return null;
    try {
      const found = yield* findSave(this.#folder.fileOf(id));
      // The world takes a while to rebuild, so that is done apart, and `seat` finds it ready.
      yield void found.history.worldToPlayOn();
      const seated = seat(this.#folder.open(id, found));
      this.#closed.delete(id);
      this.#failures.delete(id);
      return seated;
    } catch (error) {
      this.#folder.closeGame(id);
      this.#failToRead(id, error);
      throw error;
    }
  }

  /** Takes back a game whose save has just been closed. Its file is read once more at the next start. */
  shelve(id: string, key: string | undefined, summary: Summary): void {
    this.#folder.closeGame(id);
    const { text: stamp, alone } = stampOf(this.#folder.fileOf(id));
    const known = this.#cards.get(id);
    const card = known?.lasting && known.stamp === stamp ? known : { stamp, key, summary, tidy: alone, lasting: false };
    this.#cards.set(id, card);
    this.#closed.set(id, card);
  }

  /** Nothing of a deleted game stays behind. */
  forget(id: string): void {
    this.#drop(id);
    this.#store();
  }

  #drop(id: string): void {
    this.#dropCard(id);
    this.#failures.delete(id);
  }

  #dropCard(id: string): void {
    if (this.#cards.get(id)?.lasting) this.#isStored = false;
    this.#cards.delete(id);
  }

  /** For a file that has a card. It keeps that, and stays among the games, if the trouble may pass. */
  #failToRead(id: string, error: unknown): void {
    this.#fail(id, this.#cards.get(id)?.stamp ?? '', error);
    if (!FINAL.has(problemOf(error))) return;
    this.#dropCard(id);
    this.#closed.delete(id);
  }

  #fail(id: string, stamp: string, error: unknown): void {
    const [before, reason] = [this.#failures.get(id)?.reason, problemOf(error)];
    this.#failures.set(id, { stamp, reason });
    if (reason === before) return;
    if (reason === 'fault') this.#warn(error);
    this.#folder.emit('notice', { kind: 'unreadable', file: this.#folder.fileOf(id), reason });
  }

  #store(): void {
    if (this.#isStored) return;
    this.#isStored = true;
    try {
      this.#folder.ensure();
      this.#file.write([...this.#cards].filter(([, { lasting }]) => lasting));
    } catch {
      // The next start reads those saves again.
    }
  }
}
