import type { Bilingual } from '../../../rules/model/text.ts';

type Lines<Key extends string> = Readonly<Record<Key, Bilingual>>;

/** The `answer` is given to a crew that mentions one of the words of `about`. */
export type VoiceTexts = Lines<'notes' | 'greeting' | 'about' | 'answer' | 'chatter' | 'angry' | 'farewell'>;

export type ErrandKind = 'beam' | 'land' | 'wait' | 'reach' | 'carry' | 'scan' | 'give';
/** To bring the prize to a port, to a cell, to the crew's hidden place, or to two ports in turn. */
export type Aim = 'port' | 'rendezvous' | 'lair' | 'relay';

/** What the last step is for, and the epilogue. A relay also says what its `first` call is for. */
type AimTexts = Lines<'why' | 'won'> & Partial<Lines<'first'>>;

/** What every plot must say. A `$` begins a sign of the scenario language, and `{{word}}` is an invented name. */
export type PlotTexts = Lines<'title' | 'summary' | 'notes' | 'prize' | 'bulletin'> &
  /** Where a briefing says that the prize is, and the item that one errand delivers. */
  Lines<'take' | 'parcel'> &
  /** What the crews and the debrief are told when the prize comes into play. */
  Lines<'opens' | 'beat'> &
  /** The epilogue if no mission is completed. */
  Lines<'lost'> &
  Readonly<{
    /** What each errand is for. The generator adds what to do, and where. */
    errands: Lines<ErrandKind>;
    aims: Readonly<Partial<Record<Aim, AimTexts>>>;
    cue: Lines<'prompt' | 'say'>;
    twist: Lines<'name' | 'about' | 'message'>;
    /** The Master's ship. */
    character: Lines<'name' | 'nature' | 'life'> & Readonly<{ voice: VoiceTexts }>;
    /** Whatever only this plot has. */
    own?: Lines<string>;
  }>;
