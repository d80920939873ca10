/** The mission and the last word. */
export const commander = {
  mission: 'Mission',
  progress: '{{done}} of {{of}}',
  noMission: 'This ship has no mission.',
  hidden: 'Hidden until the boarders have left the room.',
  ready: 'Who is ready',
  atTimeout: 'Give it when time runs out',
  willGive: 'If time runs out this order is given, unless an officer or an event changes it first.',
  willRepeat: 'Otherwise, if time runs out, the ship repeats its last move.',
  cannotGive: 'This order cannot be given as it stands.',
  parts: 'Who set what',
  lock: 'Lock: {{name}}',
} as const;
