<script lang="ts">
  import Corrections from '../../../play/table/Corrections.svelte';
  import RefereeFrame from '../../../play/table/RefereeFrame.svelte';
  import type { Director } from './director.svelte';
  import { drawName, drawResult } from './draw-words';
  import { REFEREE_TABS, type Refereeing } from './refereeing.svelte';
  import RefereePiece from './RefereePiece.svelte';
  import RefereeRoom from './RefereeRoom.svelte';
  import RefereeSeat from './RefereeSeat.svelte';

  let { director, refereeing = $bindable() }: { director: Director; refereeing: Refereeing } = $props();

  const { table, controller } = $derived(director);
</script>

<RefereeFrame tabs={REFEREE_TABS} bind:tab={refereeing.tab} busy={controller.busy}>
  <div class="form">
    {#if refereeing.tab === 'pieces'}
      <RefereePiece {director} bind:refereeing />
    {:else if refereeing.tab === 'rooms'}
      <RefereeRoom {director} bind:place={refereeing.place} />
    {:else if refereeing.tab === 'seats'}
      <RefereeSeat {director} />
    {:else}
      <p class="muted">Correct a draw, and the game goes back to that moment. Latest first:</p>
      <Corrections {controller} nameOf={drawName} resultOf={(_, action) => drawResult(table, action)} />
    {/if}
  </div>
</RefereeFrame>

<style>
  .form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.45rem;
  }

  .form :global(.button) {
    min-height: 1.9em;
  }

  .form :global(h3) {
    margin-top: 0.4rem;
  }
</style>
