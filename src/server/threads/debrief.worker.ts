import { gzipSync } from 'node:zlib';
import { inLanguage, type TextLanguage } from '../../rules/model/text.ts';
import { debriefOf, type DebriefSource } from '../../table/history/debrief.ts';
import { offlineDebriefOf } from '../offline-debrief.ts';
import { answerTasks } from './thread.ts';

/** Gzipped and ready to send: its JSON in each of the authors' languages, and its offline page. */
export type DebriefFiles = Readonly<Record<TextLanguage | 'page', Uint8Array>>;

answerTasks(async (source: DebriefSource): Promise<DebriefFiles> => {
  const debrief = await debriefOf(source);
  const json = (language: TextLanguage): Uint8Array => gzipSync(JSON.stringify(inLanguage(debrief, language)));
  return { en: json('en'), it: json('it'), page: gzipSync(await offlineDebriefOf(debrief)) };
});
