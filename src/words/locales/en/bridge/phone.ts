/** What a phone needs so that its holder stays aboard and hears the call. */
export const phone = {
  awake: {
    banner: 'A locked phone misses the call.',
    how: 'What to set',
    title: 'Keep the screen on',
    why: 'Plancia tries to keep the screen on, but some phones lock anyway, and then they cannot ring. For this evening:',
    iphone: { name: 'iPhone', steps: 'Settings › Display & Brightness › Auto-Lock › Never' },
    android: { name: 'Android', steps: 'Settings › Display › Screen timeout › the longest' },
    battery: 'Turn battery saving off too, and leave this page in front.',
  },
  allowSound: 'Tap for sound',
  stay: 'You stay aboard. To leave, open Crew.',
  leave: 'Leave the bridge',
} as const;
