import type { Rectangle, Size } from 'electron';
import type { Settings } from '../../engine/generated/settings';

export const MINIMUM_SIZE: Size = { width: 1024, height: 640 };
const USUAL_SIZE: Size = { width: 1280, height: 720 };
const ROOMY_SIZE: Size = { width: 1600, height: 900 };

/** How much of the title bar must be on a screen for the window to be dragged by it. */
const GRIP: Size = { width: 120, height: 30 };

export type Placement = Size & { x?: number; y?: number; useContentSize?: boolean };

function canBeGripped(window: Rectangle, area: Rectangle): boolean {
  const across = Math.min(window.x + window.width, area.x + area.width) - Math.max(window.x, area.x);
  return (
    across >= GRIP.width && window.y > area.y - GRIP.height && window.y <= area.y + area.height - GRIP.height
  );
}

function shrunkTo(area: Size, { width, height }: Size): Size {
  return { width: Math.min(width, area.width), height: Math.min(height, area.height) };
}

/** Where the window opens. `areas` are the screens' work areas, the main one first. No x and y means centred. */
export function placeWindow(last: Settings['window'], areas: readonly Rectangle[]): Placement {
  const [main] = areas;
  if (!last) {
    const isRoomy = main.width >= 1900 && main.height >= 1000;
    return { ...shrunkTo(main, isRoomy ? ROOMY_SIZE : USUAL_SIZE), useContentSize: true };
  }
  const { x, y, width, height } = last;
  if (x === undefined || y === undefined) return shrunkTo(main, last);
  const area = areas.find((candidate) => canBeGripped({ x, y, width, height }, candidate));
  return area ? { x, y, ...shrunkTo(area, last) } : shrunkTo(main, last);
}
