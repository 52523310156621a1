<!-- @component The map that an import would give, as a diagram. The cells of `pointed` are ringed. -->
<script lang="ts">
  import { NO_CELL } from '../../../engine/core/grid';
  import type { Placement } from '../../../engine/import/tiled/map-import';
  import type { ImportPlan } from '../../../engine/import/tiled/plan';
  import type { Mark } from '../../../engine/import/tiled/tiled-map';
  import { type Context, drawAt, fill, polygon, polyline, stroke } from '../../board/art/brush';
  import { boldFont, fillCentred } from '../../board/art/lettering';
  import { bearing, between, FULL_TURN, polar } from '../../board/geometry';
  import { boundsOf, centreOf, cornersOf } from '../../board/layout';
  import { CELL_SIZE } from '../../board/scene';
  import Painting from '../../ui/Painting.svelte';

  const { plan, pointed }: { plan: ImportPlan; pointed: Mark[] } = $props();

  const { grid, cellOf } = $derived(plan.frame);
  const outline = $derived(polygon(cornersOf(grid, 46)));

  function fitInto(context: Context, width: number, height: number): void {
    const bounds = boundsOf(grid);
    const scale = Math.min(
      (width * 0.95) / bounds.width,
      (height * 0.95) / bounds.height,
      devicePixelRatio * 0.8,
    );
    context.translate((width - bounds.width * scale) / 2, (height - bounds.height * scale) / 2);
    context.scale(scale, scale);
    context.lineCap = 'round';
  }

  function paintMap(context: Context, width: number, height: number): void {
    fitInto(context, width, height);
    context.font = boldFont(50);
    plan.shown.forEach((role, cell) =>
      drawAt(context, centreOf(grid, cell), () => {
        fill(context, outline, role?.colour ?? '#ffffff0f');
        if (!role?.sign) return;
        stroke(context, outline, '#ffffffa0', 3);
        context.fillStyle = '#ffffff';
        fillCentred(context, role.sign, { x: 0, y: 0 });
      }),
    );
    for (const placement of plan.placements) paintLines(context, placement);
  }

  function paintLines(context: Context, { role, cells, fences }: Placement): void {
    const ends = [cells[0], cells[cells.length - 1]];
    if (role.stroke === 'ends' && !ends.includes(NO_CELL))
      stroke(context, polyline(ends.map((cell) => centreOf(grid, cell))), role.colour!, 12, [14, 22]);
    for (const pair of role.stroke === 'fences' ? fences : []) {
      const [a, b] = pair.map((cell) => centreOf(grid, cell));
      const turn = bearing(a, b) / FULL_TURN;
      const line = polyline([polar(turn - 0.25, CELL_SIZE / 3), polar(turn + 0.25, CELL_SIZE / 3)]);
      drawAt(context, between(a, b, 0.5), () => stroke(context, line, role.colour!, 18));
    }
  }

  function paintPointed(context: Context, width: number, height: number): void {
    fitInto(context, width, height);
    for (const cell of new Set(pointed.flatMap(({ spots }) => spots.map(cellOf)))) {
      if (cell === NO_CELL) continue;
      drawAt(context, centreOf(grid, cell), () => {
        fill(context, outline, '#2f9bff60');
        stroke(context, outline, '#2f9bff', 10);
      });
    }
  }
</script>

<div role="img" aria-label="The map as it will be imported">
  <Painting paint={paintMap} />
  <Painting paint={paintPointed} />
</div>

<style>
  div {
    position: relative;
  }
</style>
