/** The mission and the last word. */
export const commander = {
  mission: 'Mission',
  progress: '{{done}} of {{of}}',
  noMission: 'This ship has no mission.',
  hidden: 'Hidden until the boarders have left the room.',
  ready: 'Who is ready',
  parts: 'Who set what',
  lock: 'Lock: {{name}}',
} as const;
