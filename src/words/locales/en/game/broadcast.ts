/** The Master’s radio. */
export const broadcast = {
  leader: 'To all ships: {{crew}} is nearing its goal!',
  bearer: 'To all ships: keep an eye on {{crew}}!',
  at: '{{crew}} is at {{near}}.',
  near_one: '{{crew}} is within a cell of {{near}}.',
  near_other: '{{crew}} is within {{count}} cells of {{near}}.',
  carrying: 'It has “{{carrying}}” aboard.',
  turnsLeft_one: 'It needs only one more turn there!',
  turnsLeft_other: 'It needs {{count}} more turns there.',
  stopped: 'To all ships: no more reports of {{crew}}, last heard near {{near}}.',
  dropped: 'To all ships: {{crew}}, last heard near {{near}}, no longer has “{{carrying}}”.',
  bulletin_one: 'Bulletin: this is the last round.',
  bulletin_other: 'Bulletin: {{count}} rounds to play.',
  leading: 'In the lead: {{crews}}.',
  quiet: 'No crew is reported near its goal.',
  title: 'The Master’s radio',
} as const;
