// Finds on the screen what a lesson points at, and says it in words.
import type { Spot } from '../../engine/teaching/lesson';

export interface Sighting {
  spot: Spot;
  box: DOMRect;
}

/** Brings back a tile that the learner has panned out of sight. */
const WHOLE_MAP: Spot = { button: 'Show the whole map' };

function nameOf(element: Element): string {
  const { textContent } = element.querySelector(':scope > .for-readers') ?? element;
  return (element.ariaLabel ?? textContent).split(':')[0].trim();
}

function boxOf(table: Element, selector: string, name: string): DOMRect | undefined {
  const found = [...table.querySelectorAll(selector)].find((element) => nameOf(element) === name);
  return found?.getBoundingClientRect();
}

/** `locate` gives the box of a tile, if that is in sight. */
export function sight(
  table: Element,
  spots: readonly Spot[],
  locate: (tile: string) => DOMRect | undefined,
): Sighting | null {
  for (const spot of spots.some((each) => 'tile' in each) ? [...spots, WHOLE_MAP] : spots) {
    const box =
      'tile' in spot
        ? locate(spot.tile)
        : 'button' in spot
          ? boxOf(table, 'button:enabled:not([aria-pressed=true])', spot.button)
          : boxOf(table, '[aria-label]:not(button)', spot.panel);
    if (box) return { spot, box };
  }
  return null;
}

/** The gold button, for which a table waits while a card is being read. */
export function goldButton(table: Element): Spot[] {
  const button = table.querySelector('button[aria-keyshortcuts=Enter]');
  return button ? [{ button: nameOf(button) }] : [];
}

export function spotText(spot: Spot): string {
  if ('tile' in spot) return spot.tile;
  return 'button' in spot ? `the button “${spot.button}”` : `the panel “${spot.panel}”`;
}
