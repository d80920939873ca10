/** Runs in the page: the markers of a chart that are not drawn in their own cells. */
export function strayMarkers(surface: HTMLElement | SVGElement) {
  const space = surface.querySelector<SVGRectElement>('.chart-space')!;
  const map = space.getBoundingClientRect();
  const cell = (Number(surface.dataset.cell) * map.width) / space.width.baseVal.value;
  const markers = [...surface.querySelectorAll<SVGElement>('[data-marker]')];
  // Things that share a cell are spread around it.
  const alone = markers.filter((node) => markers.filter(({ dataset }) => dataset.at === node.dataset.at).length === 1);
  return alone.flatMap((node) => {
    const { x, y, width, height } = node.getBoundingClientRect();
    const column = String.fromCharCode(65 + Math.floor((x + width / 2 - map.x) / cell));
    const drawn = `${column}${1 + Math.floor((y + height / 2 - map.y) / cell)}`;
    return drawn === node.dataset.at ? [] : [`${node.dataset.at} is drawn in ${drawn}`];
  });
}
