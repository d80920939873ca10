import { hasGoods, isEmpty } from '../rules/bargains/terms.ts';
import type { BargainNews, Goods, Landmark, Terms, Whereabouts } from '../rules/model/bargains.ts';
import { cellName } from '../rules/model/space.ts';
import type { InLanguage } from '../rules/model/text.ts';
import type { HearsayView } from '../views/bargain-types.ts';
import { mention } from './names.ts';
import type { Translate } from './translate.ts';

function landmarkName({ kind, name }: InLanguage<Landmark>, t: Translate<'common'>): string {
  if (name === null) return t(`terms.aKind.${kind}`);
  return mention({ id: '', kind, name }, t);
}

export function placeWords(place: InLanguage<Whereabouts>, t: Translate<'game'>): string {
  return t('events.bargain.placeAt', { place: landmarkName(place, t), at: cellName(place.at) });
}

/** A place that was told of, with who said so and what the crew has since seen. */
export function hearsayWords(heard: HearsayView, t: Translate<'game'>): string {
  const state = heard.charted ? 'charted' : heard.missing ? 'missing' : 'unchecked';
  const values = { place: placeWords(heard, t), from: mention(heard.from, t), round: heard.round };
  return `${t('events.bargain.heard', values)} ${t(`events.bargain.hearsay.${state}`)}`;
}

/** One side of a bargain, such as "40 energy and the position of Alfa". */
export function termsWords(terms: InLanguage<Goods & Partial<Terms>>, t: Translate<'game'>): string {
  const { energy, item, place } = terms;
  const parts = [
    ...(energy > 0 ? [t('events.bargain.energy', { energy })] : []),
    ...(item === null ? [] : [t('events.bargain.item', { item })]),
    ...(place ? [t('events.bargain.position', { place: landmarkName(place, t) })] : []),
  ];
  return parts.length > 0 ? new Intl.ListFormat(t.language).format(parts) : t('events.bargain.nothing');
}

type Exchange = InLanguage<Readonly<{ give: Terms; get: Terms }>>;

/** Both sides of a bargain, as one ship offers it or has accepted it. */
export function exchangeWords(stage: 'offered' | 'dealt', { give, get }: Exchange, t: Translate<'game'>): string {
  const shape = isEmpty(give) ? 'takes' : isEmpty(get) ? 'gives' : 'both';
  return t(`events.bargain.exchange.${stage}.${shape}`, { give: termsWords(give, t), get: termsWords(get, t) });
}

export function bargainSentences(news: InLanguage<BargainNews>, ship: string, t: Translate<'game'>): (string | null)[] {
  const peer = mention(news.peer, t);
  if (news.type === 'placeMissing') {
    const { place } = news;
    return [t('events.bargain.placeMissing', { ship, peer, place: landmarkName(place, t), at: cellName(place.at) })];
  }
  const own = mention({ id: '', kind: 'ship', name: ship }, t);
  const who = news.ours ? { from: own, to: peer } : { from: peer, to: own };
  switch (news.type) {
    case 'placeSent':
      return [
        t('events.bargain.placeSent', { ...who, place: placeWords(news.place, t) }),
        news.untrue ? t('events.bargain.untrue') : null,
      ];
    case 'declined':
    case 'retracted':
      return [t(`events.bargain.${news.type}`, who)];
    case 'promise':
      return [t(`events.bargain.promise.${news.state}`, { ...who, left: termsWords(news.left, t) })];
    case 'offered':
    case 'dealt': {
      const [give, get] = news.ours ? [news.give, news.get] : [news.get, news.give];
      const promised = news.type === 'dealt' && (hasGoods(give) || hasGoods(get));
      return [
        t(`events.bargain.${news.type}`, { ...who, exchange: exchangeWords(news.type, { give, get }, t) }),
        promised ? t('events.bargain.due', { due: news.due }) : null,
      ];
    }
  }
}
