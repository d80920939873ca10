import type { Bilingual } from '../../../rules/model/text.ts';

type Lines<Key extends string> = Readonly<Record<Key, Bilingual>>;

/** The `answer` is given to a crew that mentions one of the words of `about`. */
export type VoiceTexts = Lines<'notes' | 'greeting' | 'about' | 'answer' | 'chatter' | 'angry' | 'farewell'>;

/** What every plot must say. A `$` begins a sign of the scenario language, and `{{word}}` is an invented name. */
export type PlotTexts = Lines<'title' | 'summary' | 'notes' | 'prize' | 'bulletin'> &
  /** The last errand and the last step of a briefing. */
  Lines<'task' | 'finale'> &
  /** What the crews and the debrief are told when the prize comes into play. */
  Lines<'opens' | 'beat'> &
  /** The epilogue, if a mission is completed and if none is. */
  Lines<'won' | 'lost'> &
  Readonly<{
    cue: Lines<'prompt' | 'say'>;
    twist: Lines<'name' | 'about' | 'message'>;
    /** The Master's ship. */
    character: Lines<'name' | 'nature' | 'life'> & Readonly<{ voice: VoiceTexts }>;
    /** Whatever only this plot has. */
    own?: Lines<string>;
  }>;
