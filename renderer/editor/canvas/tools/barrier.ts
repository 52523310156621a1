import type { Easel } from '../easel.svelte';
import { type Edge, edgeNearest, edgesAlong } from '../edges';
import { ACCENT, ALARM } from '../pen';
import type { Tool } from '../tool';

/** One kind of thing that stands on the side of a cell. */
export interface Barrier<Content> extends Pick<Tool, 'id' | 'label' | 'icon' | 'shortcut' | 'hint'> {
  /** Names its step of undo. */
  plural: string;
  /** Whether one can stand there at all. By default, anywhere. */
  fits?(edge: Edge): boolean;
  isOn(content: Content, edge: Edge): boolean;
  built(content: Content, edges: Edge[], builds: boolean): Content;
}

export const WALL = {
  id: 'wall',
  label: 'Wall',
  plural: 'walls',
  icon: 'M3 5h18v14H3ZM3 9.7h18M3 14.3h18M9 5v4.7M15 5v4.7M12 9.7v4.6M9 14.3V19M15 14.3V19',
  shortcut: 'W',
  hint: 'Drag along the lines between cells. Start on a wall to remove walls.',
};

export function barrier<Content>(easel: Easel<Content>, kind: Barrier<Content>): Tool {
  const { plural, fits = () => true, isOn, built, ...face } = kind;
  return {
    ...face,
    keyHint: 'Comma and full stop choose the side. Enter builds there, or removes what stands.',
    aimsAtEdges: true,
    hover(pen, { point }) {
      const edge = edgeNearest(easel.grid, point);
      if (edge && fits(edge)) pen.edge(edge, isOn(easel.content, edge) ? ALARM : ACCENT, 5);
    },
    press(start) {
      const { content: before, grid } = easel;
      const first = edgeNearest(grid, start.point);
      if (!first) return;
      const builds = !start.erases && !isOn(before, first);
      const edges = new Map<string, Edge>();
      let last = start.point;
      const add = (passed: Edge[]): void => {
        const known = edges.size;
        for (const edge of passed.filter(fits)) edges.set(edge.join(), edge);
        if (edges.size > known)
          easel.write(builds ? plural : `removing ${plural}`, built(before, [...edges.values()], builds));
      };
      return {
        // A drag that starts at a corner has not yet shown which way it goes, so only a click takes the nearest edge.
        move({ point }) {
          add(edgesAlong(grid, last, point));
          last = point;
        },
        end: () => edges.size === 0 && add([first]),
        draw: (pen) => edges.forEach((edge) => pen.edge(edge, builds ? ACCENT : ALARM, 4)),
      };
    },
  };
}
