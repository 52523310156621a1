<!-- @component Asks how many rows and columns to add, or cut off, on each side of a grid. -->
<script lang="ts">
  import type { Grid } from '../../../engine/core/grid';
  import { LIMITS } from '../../../engine/core/limits';
  import { capitalised, count } from '../../../engine/core/words';
  import { type Margins, SIDES } from '../../../engine/editing/grid/resizing';
  import Dialog from '../../ui/Dialog.svelte';
  import Stepper from '../../ui/Stepper.svelte';

  interface Props {
    grid: Grid;
    /** What would come of some margins: the new grid, and how many filled cells it leaves out. */
    foresee: (margins: Margins) => { grid: Grid; lost: number };
    onresize: (margins: Margins) => void;
    onclose: () => void;
  }

  const { grid, foresee, onresize, onclose }: Props = $props();

  const margins: Margins = $state({ top: 0, left: 0, right: 0, bottom: 0 });

  const width = $derived(grid.width + margins.left + margins.right);
  const height = $derived(grid.height + margins.top + margins.bottom);
  const refusal = $derived.by(() => {
    if (Math.min(width, height) < 1) return 'A map needs at least one row and one column.';
    if (Math.max(width, height) > LIMITS.mapSide)
      return `The limit is ${LIMITS.mapSide} × ${LIMITS.mapSide} cells.`;
    return null;
  });
  const outcome = $derived(refusal ? null : foresee({ ...margins }));
  const isChanged = $derived(SIDES.some((side) => margins[side] !== 0));
  const frame = $derived.by(() => {
    const [x, y] = [Math.min(0, -margins.left), Math.min(0, -margins.top)];
    const [right, bottom] = [
      grid.width + Math.max(0, margins.right),
      grid.height + Math.max(0, margins.bottom),
    ];
    return `${x} ${y} ${right - x} ${bottom - y}`;
  });
</script>

<Dialog label="Resize the map" {onclose}>
  <p class="muted">Add rows or columns on any side. A minus number cuts them off.</p>
  <div class="sides">
    {#each SIDES as side (side)}
      <div style:grid-area={side}>
        <Stepper
          label={capitalised(side)}
          value={margins[side]}
          onchange={(value) => Number.isInteger(value) && (margins[side] = value)}
        />
      </div>
    {/each}
    <svg viewBox={frame} aria-hidden="true">
      <rect class="before" width={grid.width} height={grid.height} />
      <rect
        class="after"
        x={-margins.left}
        y={-margins.top}
        width={Math.max(0, width)}
        height={Math.max(0, height)}
      />
    </svg>
  </div>
  <p class="outcome" role="status">
    {grid.width} × {grid.height} becomes <b>{outcome?.grid.width ?? width} × {height}</b>.
    {#if refusal}<span class="bad">{refusal}</span>{/if}
    {#if outcome && outcome.grid.width > width}One more column keeps the hexes in shape.{/if}
    {#if outcome?.lost}<span class="bad">This cuts off what is on {count(outcome.lost, 'cell')}.</span>{/if}
  </p>
  <div class="actions">
    <button class="button" onclick={onclose}>Cancel</button>
    <button class="button primary" disabled={!outcome || !isChanged} onclick={() => onresize({ ...margins })}>
      Resize
    </button>
  </div>
</Dialog>

<style>
  .sides {
    display: grid;
    grid-template: '. top .' auto 'left picture right' 8rem '. bottom .' auto / 9.5rem 10.5rem 9.5rem;
    place-items: center;
    gap: 0.7rem;
    margin: 1rem 0;
  }

  svg {
    grid-area: picture;
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  .before {
    fill: var(--paper-shade);
    opacity: 0.75;
  }

  .after {
    fill: #2fd0ff22;
    stroke: #2fd0ff;
    stroke-width: 2;
    vector-effect: non-scaling-stroke;
  }

  .outcome {
    width: 31rem;
    min-height: 2.5em;
    text-align: center;
  }

  .bad {
    color: var(--bad);
  }
</style>
