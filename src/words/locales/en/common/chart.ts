export const chart = {
  name: 'Star chart',
  keys: 'The arrow keys move from cell to cell, Enter picks one, and + and - zoom.',
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  recentre: 'Recentre',
} as const;
