<!-- @component What can be done with the chosen cells. -->
<script lang="ts">
  import { count } from '../../../engine/core/words';
  import CommandButton from '../../shell/CommandButton.svelte';
  import type { Selection } from './selection.svelte';

  const { selection }: { selection: Selection } = $props();

  const ROWS = [
    ['cut-cells', 'copy-cells', 'paste-cells', 'delete-cells'],
    ['flip-horizontally', 'flip-vertically', 'rotate-left', 'rotate-right'],
  ];
</script>

<section aria-label="Selection">
  <h3 class="caption">{selection.isEmpty ? 'Nothing' : count(selection.cells.size, 'cell')} selected</h3>
  <div>
    {#each ROWS.flat() as id (id)}<CommandButton {id} />{/each}
  </div>
  {#if selection.hangsOver}<p>Part of it is off the map, and will be lost if you leave it there.</p>{/if}
</section>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    margin-top: 0.3rem;
    font-size: 1.1rem;
  }

  p {
    color: var(--gold);
    font-size: 0.88rem;
  }
</style>
