import type { Terms } from '../../rules/model/bargains.ts';
import type { Fix } from '../../rules/model/broadcast.ts';
import type { Kind, QuirkType, Who } from '../../rules/model/contacts.ts';
import type { Livery } from '../../rules/model/livery.ts';
import type { News } from '../../rules/model/news.ts';
import type { Mission, Progress } from '../../rules/missions/goals.ts';
import type { Cell, Facing, MapSize } from '../../rules/model/space.ts';
import type { Ending } from '../../rules/model/status.ts';
import type { Text } from '../../rules/model/text.ts';
import type { PlayerView } from '../crew-cards.ts';
import type { Timeline } from './timeline.ts';

type Looks = Readonly<{ kind: Kind; name: Text | null; at: Cell; facing?: Facing; cloud?: number }>;

type Gauges = Readonly<{ hull: number; energy: number; radar: number; cloaked?: true; docked?: true }>;

/** A thing as it truly was. Ships and pods have gauges, and an unknown object says what it hid. */
export type Truth = Looks & Readonly<{ gauges?: Gauges; quirk?: QuirkType; nature?: Text }>;

/** A thing as a crew's chart had it. `seen` is the round of its last sighting, or null if it is only charted. */
export type Belief = Looks & Readonly<{ contact: string; seen: 'onSheet' | number | null }>;

/** By its true id. It is null while it is not there. */
export type Followed<Value> = Readonly<{ id: string; timeline: Timeline<Value | null> }>;

/** News, and who heard it in these words. The Master's version is the truth, and names the ship that it is `about`. */
export type DebriefLine = Readonly<{
  news: News;
  master: boolean;
  about: Who | null;
  crews: readonly string[];
  /** Of a beat, which may open the round after its frame's. */
  round?: number;
}>;

/** One ship's turn, with all that came since the one before. `ship` is null for the opening, and for what followed the last turn. */
export type Frame = Readonly<{ round: number; ship: string | null; lines: readonly DebriefLine[] }>;

/** When an objective was done, and how near its place the crew came while it was due. */
export type Attempt = Readonly<{
  doneAt: number | null;
  nearest: Readonly<{ frame: number; distance: number }> | null;
}>;

/** A mission as it last stood, with an attempt for each objective, by its number. */
export type Quest = Readonly<{ since: number; mission: Mission; attempts: readonly Attempt[] }>;

/** What parts a crew from the one objective that it still needs: cells to fly, and then turns to stay. */
export type Brink = Readonly<{ cells: number; turns: number }>;

export type Crew = Readonly<{
  id: string;
  name: Text | null;
  number: number;
  livery: Livery;
  /** The highest limits that its ships ever had. */
  full: Readonly<{ hull: number; energy: number }>;
  chart: readonly Followed<Belief>[];
  progress: Timeline<Progress>;
  /** What the radio said of it, while it was announced as a leader. */
  leading: Timeline<Pick<Fix, 'carrying' | 'turnsLeft'> | null>;
  /** As the story ends. */
  brink: Brink | null;
  /** More than one if its orders changed. */
  quests: readonly Quest[];
}>;

/** The game as it went. A frame is named by its place in `frames`. */
export type Chronicle = Readonly<{
  title: Text;
  map: MapSize;
  ending: Ending | null;
  epilogue: readonly Text[];
  frames: readonly Frame[];
  things: readonly Followed<Truth>[];
  crews: readonly Crew[];
}>;

export type HighlightType =
  | 'beat'
  | 'twist'
  | 'firstContact'
  | 'nearMiss'
  | 'unseen'
  | 'firstBlood'
  | 'ambush'
  | 'robbery'
  | 'decisiveShot'
  | 'kill'
  | 'wrecked'
  | 'holed'
  | 'scuttled'
  | 'heaviestVolley'
  | 'longestCloak'
  | 'closestCall'
  | 'runningDry'
  | 'longestTalk'
  | 'deal'
  | 'favour'
  | 'handover'
  | 'betrayal'
  | 'turncoat'
  | 'falsePlace'
  | 'brokenPromise'
  | 'takesLead'
  | 'takesPrize'
  | 'snatch'
  | 'stopped'
  | 'stoppedAtLast'
  | 'overtakes'
  | 'cellsShort'
  | 'turnsShort'
  | 'winningMove';

/**
 * `count` is the figure that makes it one: cells, hull, turns, energy, messages or objectives. `text` is the item that it
 * is about, or the author's words. Only a beat or a twist can have no `ship`.
 */
export type Highlight = Readonly<{
  type: HighlightType;
  frame: number;
  /** Where it is not the frame's. */
  round?: number;
  ship: string | null;
  other: string | null;
  count: number;
  text?: Text;
  terms?: Readonly<{ give: Terms; get: Terms }>;
}>;

export type AwardType =
  | 'traitors'
  | 'pirates'
  | 'tricksters'
  | 'hunters'
  | 'frontRunners'
  | 'ghosts'
  | 'gunners'
  | 'traders'
  | 'benefactors'
  | 'ironsides'
  | 'phoenixes'
  | 'talkers'
  | 'doves'
  | 'explorers'
  | 'scientists'
  | 'prospectors'
  | 'voyagers'
  | 'sentries';

/** `count` is what the crew did of it, and `rank` says if every other crew did less, or none of it. */
export type Award = Readonly<{ type: AwardType; ship: string; count: number; rank: 'most' | 'only' | null }>;

/** The people aboard one ship, as the game ended. */
type Company = Readonly<{ ship: string; players: readonly PlayerView[] }>;

/** There are no awards until the game is over. */
export type Debrief = Chronicle &
  Readonly<{ highlights: readonly Highlight[]; awards: readonly Award[]; aboard: readonly Company[] }>;
