/** What a paper crew's red sheet tells each officer in the practice round. */
export const drills = {
  course: 'Navigator: write {{cell}} on the slip.',
  orbit: 'Navigator: tick the orbit, at #{{number}} ({{name}}).',
  shields: 'Engineer: write shields {{value}}.',
  scan: 'Science officer, or engineer: write a question about #{{number}} ({{name}}).',
  give: 'Commander: check the slip, and send the navigator to the Master with it.',
} as const;
