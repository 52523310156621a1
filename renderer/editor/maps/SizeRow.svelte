<script lang="ts">
  import type { Grid } from '../../../engine/core/grid';
  import { runCommand } from '../../shell/commands/commands.svelte';

  const { grid, cells }: { grid: Grid; cells: string } = $props();
</script>

<div>
  {grid.width} × {grid.height}
  {cells}
  <button class="button small" onclick={() => runCommand('resize-map')}>Resize…</button>
</div>

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
</style>
