/** What to tap in a guided mission. The scenario says why. */
export const coach = {
  title: 'Coach',
  step: 'Step {{step}}/{{steps}}',
  graduated: 'You have your wings. Now try a scenario, against the computer or with friends.',
  open: {
    power: {
      phone: 'In the Power tab, tap',
      wide: 'In the Power panel on the left, press',
    },
    chart: {
      phone: 'In the Chart tab, tap',
      wide: 'On the chart, pick',
    },
  },
  advice: {
    raise: '{{open}} + until {{system}} reads {{value}}.',
    lower: '{{open}} − until {{system}} reads {{value}}: the engines need that power.',
    course: '{{open}} the ringed cell, {{cell}}.',
    orbit: '{{open}} {{name}}, then “{{deed}}”.',
    dock: '{{open}} {{name}}, then “{{deed}}”.',
    torpedo: '{{open}} {{name}}, then “{{deed}}”.',
    scan: '{{open}} {{name}}, then “{{deed}}”, then any question.',
    buy: '{{open}} “{{deed}}”, to mend the hull as you arrive.',
    give: 'Your order and its cost are at the bottom. Press “{{give}}”.',
    wait: 'Help is on its way. Press “{{give}}” to let a turn go by.',
    afresh: 'This order will not get you there. No harm done.',
    powerDown: 'Energy is low. Switch off, and wait for supplies.',
    abandon: 'The ship is past flying. You will be given another.',
  },
  button: {
    afresh: 'Start it afresh',
    powerDown: 'Switch off',
    abandon: 'To the pod',
  },
} as const;
