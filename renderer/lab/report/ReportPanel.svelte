<!-- @component The three tabs that read one report. They share a view, so that the bots play on from one to the next. -->
<script lang="ts">
  import type { Trial } from '../../../engine/balance/playing';
  import { useEditor } from '../../editor/context';
  import { useDesk } from '../desk.svelte';
  import Breakdowns from '../figures/Breakdowns.svelte';
  import HeatMaps from '../heat/HeatMaps.svelte';
  import InquiryFrame from '../InquiryFrame.svelte';
  import Overview from './Overview.svelte';

  const { trial }: { trial: Trial } = $props();

  const { bench } = useEditor();
  const inquiry = useDesk().report;

  const shown = $derived(inquiry.shown!);
</script>

<InquiryFrame {inquiry} {trial}>
  {#if bench.panel === 'details'}
    <div class="details"><Breakdowns breakdowns={shown.result.breakdowns} /></div>
  {:else if bench.panel === 'heat'}
    <HeatMaps trial={shown.trial} report={shown.result} />
  {:else}
    <Overview trial={shown.trial} report={shown.result} />
  {/if}
</InquiryFrame>

<style>
  .details {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    padding: 0.7rem;
  }
</style>
