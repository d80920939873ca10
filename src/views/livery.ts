import type { Colour, Emblem, Livery } from '../rules/model/livery.ts';

/** Told apart on a dark projector. */
export const TINTS: Readonly<Record<Colour, string>> = {
  amber: '#ffbe4d',
  sky: '#5fb8ff',
  pink: '#ff8fd0',
  lime: '#b6f05a',
  violet: '#b9a2ff',
  teal: '#4fe8d2',
  orange: '#ff9d6b',
  ivory: '#f5f09a',
};

export function tintOf(livery: Livery | undefined): string | undefined {
  return livery && TINTS[livery.colour];
}

/** Each fills a square of 24 units by the even-odd rule, on a page or on paper. */
export const EMBLEM_PATHS: Readonly<Record<Emblem, string>> = {
  star: 'M12 1.5 15 8.6 22.6 9.2 16.8 14.2 18.6 21.7 12 17.7 5.4 21.7 7.2 14.2 1.4 9.2 9 8.6Z',
  moon: 'M13 2C6.5 1.5 2 6.5 2 12S6.5 22 12 22C16.5 22 20.5 19 21.7 14.5 14 18 7 10 13 2Z',
  bolt: 'M15 1 4 14H10.5L8.5 23 20 9.5H13Z',
  anchor:
    'M12 1 15 4 13.3 5.7V7.5H17V10H13.3V19.3Q17 18.8 18.5 16L16.5 15 22 12V18L20.7 17.2Q18 22 12 23 6 22 3.3 17.2L2 18V12L7.5 15 5.5 16Q7 18.8 10.7 19.3V10H7V7.5H10.7V5.7L9 4Z',
  crown: 'M1.5 6 7.5 11 12 3 16.5 11 22.5 6 20 17H4ZM4 18.5H20V21.5H4Z',
  flame:
    'M12 1C13 7 20 9 20 15 20 19.5 16.5 23 12 23S4 19.5 4 15C4 12 6 10 7.5 8 8 10 8.5 11 9.5 11.5 9.5 7.5 10 4 12 1ZM12 14C10.5 16 9.5 17 9.5 18.5 9.5 21.5 14.5 21.5 14.5 18.5 14.5 17 13.5 16 12 14Z',
  eye: 'M.5 12Q12-3 23.5 12 12 27 .5 12ZM12 7C5.3 7 5.3 17 12 17S18.7 7 12 7ZM12 9.5C15.3 9.5 15.3 14.5 12 14.5S8.7 9.5 12 9.5Z',
  key: 'M12 1C4.5 1 4.5 10.5 10.5 11.7V23H18V20.5H13.5V18.5H17V16H13.5V11.7C19.5 10.5 19.5 1 12 1ZM12 4C15 4 15 8.6 12 8.6S9 4 12 4Z',
  comet:
    'M22.5 1.5 17 11 21 9.5 11.8 20.3C5.5 26-2 18.5 3.7 12.2L14.5 3 13 7ZM7.7 13.5C4 13.5 4 19 7.7 19S11.4 13.5 7.7 13.5Z',
  sword: 'M22 2 21 7.5 11.5 15.5 14 18 12.3 19.7 9.2 16.6 4 22 2 20 7.4 14.8 4.3 11.7 6 10 8.5 12.5 16.5 3Z',
  paw: 'M12 11C8 11 2.5 21.5 8 21.5Q12 20 16 21.5C21.5 21.5 16 11 12 11ZM8.7 2C5.3 2 5.8 9.3 9 9.3S12 2 8.7 2ZM15.3 2C18.7 2 18.2 9.3 15 9.3S12 2 15.3 2ZM3 8C0 8.5 1.5 14.5 4.3 14S6 7.5 3 8ZM21 8C24 8.5 22.5 14.5 19.7 14S18 7.5 21 8Z',
  leaf: 'M22 2C22.5 14 17 22 7.2 18.8L3.7 22.3 2 20.6 15.5 8.5 5 16.5C2 7 10 1.5 22 2Z',
};
