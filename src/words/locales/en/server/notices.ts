/** The build writes these into the page in every language, as HTML. Each has its title first. */
export const notices = {
  tooOld: {
    title: 'This browser is too old for Plancia',
    needs:
      'It needs iOS or Safari {{safari}}, Chrome {{chrome}} or Firefox {{firefox}}, or a later one. Update it, or open the link in another browser.',
    otherwise:
      'You can still play: borrow a phone, share a crewmate’s (one can hold several stations), or ask the Master for paper sheets.',
  },
  noScripts: {
    title: 'JavaScript is switched off',
    needs: 'Plancia needs it. Switch it on in the browser’s settings and reload, or open the link in another browser.',
    otherwise:
      'You can still play: borrow a phone, share a crewmate’s (one can hold several stations), or ask the Master for paper sheets.',
  },
  loading: {
    title: 'Loading Plancia…',
    advice: 'If it takes long, move closer to the Wi-Fi.',
  },
  missing: {
    title: 'Part of the page is missing. Trying again…',
    safe: 'It will come back by itself, with your seat and your drafts.',
    advice: 'If this goes on, check that you are on the Master’s Wi-Fi, and that Plancia is running on the laptop.',
  },
  broken: {
    title: 'The page has met a fault. Starting it again…',
    safe: 'It will come back by itself, with your seat and your drafts.',
    advice: 'If this goes on, tell the Master, and carry on from another device or on paper.',
  },
} as const;
