/** Moving, mooring and energy. */
export const flight = {
  moved: '{{ship}} flies from {{from}} to {{to}} at {{drive}} {{speed}}, for {{upkeep}} energy.',
  stayed: '{{ship}} stays at {{to}}, for {{upkeep}} energy.',
  cloak: {
    on: '{{ship}} cloaks.',
    off: '{{ship}} drops its cloak.',
    unpaid: '{{ship}} cannot pay for its cloak, and drops it.',
  },
  shed: '{{ship}} sheds power: shields {{shields}}, speed {{speed}}, turrets {{turrets}}, radar {{radar}}.',
  shedUnpaid:
    '{{ship}} cannot pay its upkeep, and sheds power: shields {{shields}}, speed {{speed}}, turrets {{turrets}}, radar {{radar}}.',
  moored: {
    orbit: '{{ship}} enters orbit around {{target}}.',
    landed: '{{ship}} lands on {{target}}.',
    docked: '{{ship}} docks inside {{target}}, out of every radar’s sight.',
    alongside: '{{ship}} comes alongside {{target}}.',
  },
  castOff: '{{ship}} is in open space again: what it was moored to has gone.',
  hardLanding: 'The landing costs {{ship}} {{harm}}.',
  failed: {
    manoeuvre: '{{ship}} arrives, and finds nothing there to moor to.',
    action: '{{ship}} cannot carry out its action, which costs nothing.',
  },
  feePaid: '{{ship}} pays a docking fee of {{fee}}.',
  putOut: '{{ship}} cannot pay the docking fee of {{fee}}, and is put out.',
  bought: '{{ship}} buys {{goods}}, for {{cost}} energy.',
  boughtNothing: '{{ship}} buys nothing: it needs nothing, or cannot pay.',
  refuelled: '{{ship}} takes {{amount}} energy from the planet.',
  gave: '{{ship}} gives {{amount}} energy to {{target}}.',
  received: '{{ship}} receives {{amount}} energy from {{from}}.',
  salvaged_zero: '{{ship}} salvages no energy from {{target}}.',
  salvaged: '{{ship}} salvages {{amount}} energy from {{target}}.',
} as const;
