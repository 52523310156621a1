<!-- @component The kind and the size of a grid that is still to be made. -->
<script lang="ts">
  import type { Grid } from '../../../engine/core/grid';
  import { LIMITS } from '../../../engine/core/limits';
  import { clamp } from '../../../engine/core/numbers';
  import Segments from '../../ui/Segments.svelte';
  import Stepper from '../../ui/Stepper.svelte';

  interface Props {
    grid: Grid;
    /** The shortest side. */
    least?: number;
    keepsKind?: boolean;
    onchange: (grid: Grid) => void;
  }

  const { grid, least = 1, keepsKind = false, onchange }: Props = $props();

  const KINDS = [
    { value: 'square', label: 'Squares' },
    { value: 'hex', label: 'Hexes' },
  ] as const;

  function resize(side: 'width' | 'height', wanted: number): void {
    if (!Number.isNaN(wanted))
      onchange({ ...grid, [side]: clamp(Math.round(wanted), least, LIMITS.mapSide) });
  }
</script>

{#if !keepsKind}
  <Segments
    label="Grid"
    options={KINDS}
    bind:value={() => grid.kind, (kind) => onchange({ ...grid, kind })}
  />
{/if}
<Stepper label="Columns" value={grid.width} onchange={(wanted) => resize('width', wanted)} />
<Stepper label="Rows" value={grid.height} onchange={(wanted) => resize('height', wanted)} />
