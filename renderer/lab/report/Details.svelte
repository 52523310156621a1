<script lang="ts">
  import type { Report } from '../../../engine/balance/report';
  import Segments from '../../ui/Segments.svelte';
  import { useDesk } from '../desk.svelte';
  import BreakdownTable from '../figures/BreakdownTable.svelte';

  const { report }: { report: Report } = $props();

  const desk = useDesk();

  const options = $derived(report.breakdowns.map(({ id, title }) => ({ value: id, label: title })));
  const breakdown = $derived(
    report.breakdowns.find(({ id }) => id === desk.breakdown) ?? report.breakdowns[0],
  );
  const id = $derived(breakdown.id);
</script>

<div class="details">
  <Segments label="Breakdown" {options} bind:value={() => id, (chosen) => (desk.breakdown = chosen)} />
  {#key id}
    <div class="panel">
      {#if breakdown.about}<p class="muted">{breakdown.about}</p>{/if}
      <BreakdownTable {breakdown} />
    </div>
  {/key}
</div>

<style>
  .details {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.6rem;
    padding: 0.7rem;
  }

  .panel {
    padding: 0 0.3rem;
    overflow: auto;
    scroll-padding-top: 2.5rem;
  }

  p {
    padding: 0.6rem 0.6rem 0.2rem;
  }
</style>
