import type { News } from './news.ts';

/** Says whether a piece of news is still true once the game has gone back to before it. */
export type Outlasts = (news: News) => boolean;

const OF_THE_ROOM: ReadonlySet<News['type']> = new Set([
  'joined',
  'seatChanged',
  'seatRevoked',
  'codeChanged',
  'autopilot',
  'paper',
  'clockSet',
  'undone',
  'reset',
]);

const SPEECH: ReadonlySet<News['type']> = new Set([
  'said',
  'hailed',
  'noAnswer',
  'go',
  'stop',
  'placeSent',
  'offered',
  'declined',
  'retracted',
  'dealt',
  'renamed',
]);

/** Seats, and who flies a ship, are no part of practice. All that was said in it is. */
export const outlastsReset: Outlasts = (news) => OF_THE_ROOM.has(news.type);

/** What people have said cannot be unheard. A scenario's own message goes back with the event that gave it. */
export const outlastsUndo: Outlasts = (news) =>
  outlastsReset(news) || SPEECH.has(news.type) || (news.type === 'message' && !news.story);
