/** Sealed orders, and a crew’s own time. */
export const seals = {
  sealed: 'The order is sealed: it goes at the call, unless there is a surprise.',
  sealedAlways: 'The order is sealed: it goes at the call, whatever happens.',
  unsealed: 'The sealed order is taken back.',
  sealBroken: 'The seal is broken: that order will not go by itself.',
  sealPlayed: '{{ship}} carries out its sealed order.',
  surprised: 'The sealed order has not gone.',
  surprise: {
    new: 'New on the radar: {{target}} at {{at}}.',
    moved: '{{target}} has moved from {{from}} to {{at}}.',
    gone: 'No longer on the radar: {{target}}, last at {{at}}.',
    news: 'There has been news since it was sealed.',
    more_one: 'And 1 more change.',
    more_other: 'And {{count}} more changes.',
  },
  reserveDrawn: '{{ship}} takes {{seconds}} seconds from its reserve.',
  clockSet: '{{ship}} now has {{seconds}} seconds a turn.',
} as const;
