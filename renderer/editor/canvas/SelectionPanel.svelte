<!-- @component What can be done with the chosen cells. -->
<script lang="ts">
  import { count } from '../../../engine/core/words';
  import CommandButton from '../../shell/commands/CommandButton.svelte';
  import type { Selection } from './selection.svelte';

  const { selection }: { selection: Selection } = $props();

  const WORDS = {
    'cut-cells': 'Cut',
    'copy-cells': 'Copy',
    'paste-cells': 'Paste',
    'delete-cells': 'Delete',
    'flip-horizontally': 'Flip across',
    'flip-vertically': 'Flip over',
    'rotate-left': 'Rotate left',
    'rotate-right': 'Rotate right',
  };
</script>

<section aria-label="Selection">
  <h3 class="caption">{selection.isEmpty ? 'Nothing' : count(selection.cells.size, 'cell')} selected</h3>
  <div>
    {#each Object.entries(WORDS) as [id, text] (id)}<CommandButton {id} {text} />{/each}
  </div>
  {#if selection.hangsOver}<p>Part of it is over the edge, and will be lost if you leave it there.</p>{/if}
</section>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    justify-items: start;
    margin-top: 0.3rem;
    font-size: 0.92rem;
  }

  p {
    color: var(--gold);
    font-size: 0.88rem;
  }
</style>
