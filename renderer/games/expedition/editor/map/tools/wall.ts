import { hasWall, withWalls } from '../../../../../../engine/expedition/editing/map/features';
import { type Edge, edgeNearest, edgesAlong } from '../../../../../editor/canvas/edges';
import { ACCENT, ALARM } from '../../../../../editor/canvas/pen';
import type { Tool } from '../../../../../editor/canvas/tool';
import type { Studio } from '../studio.svelte';

export function wall({ easel }: Studio): Tool {
  return {
    id: 'wall',
    label: 'Wall',
    icon: 'M3 5h18v14H3ZM3 9.7h18M3 14.3h18M9 5v4.7M15 5v4.7M12 9.7v4.6M9 14.3V19M15 14.3V19',
    shortcut: 'W',
    hint: 'Drag along the lines between cells. Start on a wall to remove walls.',
    aimsAtEdges: true,
    hover(pen, { point }) {
      const edge = edgeNearest(easel.grid, point);
      if (edge) pen.edge(edge, hasWall(easel.content, edge) ? ALARM : ACCENT, 5);
    },
    press(start) {
      const { content: before, grid } = easel;
      const first = edgeNearest(grid, start.point);
      if (!first) return;
      const builds = !start.erases && !hasWall(before, first);
      const edges = new Map<string, Edge>();
      let last = start.point;
      const add = (passed: Edge[]): void => {
        const known = edges.size;
        for (const edge of passed) edges.set(edge.join(), edge);
        if (edges.size > known)
          easel.write(builds ? 'walls' : 'removing walls', withWalls(before, [...edges.values()], builds));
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
