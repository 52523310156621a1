<!-- @component One table at a time. The choice is remembered for each tab of the lab. -->
<script lang="ts">
  import type { Breakdown } from '../../../engine/balance/report';
  import { useEditor } from '../../editor/context';
  import Segments from '../../ui/Segments.svelte';
  import { useDesk } from '../desk.svelte';
  import BreakdownTable from './BreakdownTable.svelte';

  const { breakdowns }: { breakdowns: Breakdown[] } = $props();

  const { bench } = useEditor();
  const chosen = useDesk().breakdowns;

  const options = $derived(breakdowns.map(({ id, title }) => ({ value: id, label: title })));
  const breakdown = $derived(breakdowns.find(({ id }) => id === chosen[bench.panel]) ?? breakdowns[0]);
  const id = $derived(breakdown.id);
</script>

<div class="breakdowns">
  {#if options.length > 1}
    <Segments label="Table" {options} bind:value={() => id, (wanted) => (chosen[bench.panel] = wanted)} />
  {/if}
  {#key id}
    <div class="panel">
      {#if breakdown.about}<p class="muted">{breakdown.about}</p>{/if}
      <BreakdownTable {breakdown} />
    </div>
  {/key}
</div>

<style>
  .breakdowns {
    display: flex;
    flex-direction: column;
    gap: 0.6rem;
  }

  .panel {
    flex: 1;
    padding: 0 0.3rem;
    overflow: auto;
    scroll-padding-top: 2.5rem;
  }

  p {
    padding: 0.6rem 0.6rem 0.4rem;
    font-size: 0.95rem;
  }
</style>
