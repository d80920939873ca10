/** Paper, on the Master's console. */
export const paper = {
  title: 'Paper',
  crews: 'Crews on paper',
  all: 'Every crew',
  about: 'A paper crew needs no phone: its navigator brings the move to your desk. Switch at any time.',
  desk: 'Open the desk',
  size: 'Paper size',
  a4: 'A4',
  letter: 'Letter',
  kit: 'Print the kit',
  position: 'Print the position',
  aboutPrinting:
    'The kit has every room’s pages and yours. The position has yours alone: all that you need to finish by hand.',
  making: 'Making the PDF…',
  made: 'The PDF is in your downloads.',
  display: 'Room display',
  aboutDisplay: 'Any spare screen in the room of {{ship}} can show its call and countdown, and nothing else.',
} as const;
