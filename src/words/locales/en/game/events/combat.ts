/** Volleys, and the loss of a ship. */
export const combat = {
  unseen: 'an unseen ship',
  unseenAt: 'an unseen ship at {{at}}',
  fired: '{{ship}} fires {{shots}} at {{target}}: {{outcome}}.',
  firedBack: '{{ship}} fires back {{shots}} at {{target}}: {{outcome}}.',
  firedHits: '{{hits}} on target, of which {{damage}} through the shields',
  struckHits: '{{hits}} on target, {{damage}} hull lost',
  missed: 'none on target',
  aim: 'Aim {{aim}}% (distance {{distance}}, relative speed {{relativeSpeed}}, target {{side}}, combat skill {{skill}}). Energy spent: {{cost}}.',
  struck: '{{ship}} is attacked by {{by}} with {{shots}}: {{outcome}}.',
  struckBack: '{{by}} fires back {{shots}}: {{outcome}}.',
  defence: 'Struck {{side}}, with shields at {{shields}}: {{stop}}% protection. Energy spent: {{cost}}.',
  targetDestroyed: '{{target}} explodes.',
  shipLost: '{{ship}} is destroyed.',
  abandoned: '{{ship}} is abandoned, and blows itself up.',
  inPod: 'The crew is safe in the escape pod.',
  rescued: 'The crew of {{ship}} is given a new ship: a cutter.',
} as const;
