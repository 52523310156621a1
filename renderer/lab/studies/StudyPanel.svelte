<!-- @component The tab of any study: its tables, and beside them what they come to. -->
<script lang="ts">
  import type { Trial } from '../../../engine/balance/playing';
  import { useEditor } from '../../editor/context';
  import EmptyState from '../../editor/parts/EmptyState.svelte';
  import { useDesk } from '../desk.svelte';
  import Breakdowns from '../figures/Breakdowns.svelte';
  import Findings from '../figures/Findings.svelte';
  import InquiryFrame from '../InquiryFrame.svelte';
  import { studyPlansFor } from './plans';

  const { trial }: { trial: Trial } = $props();

  const { bench } = useEditor();
  const { studies } = useDesk();
  const plans = studyPlansFor(bench.balancing);
</script>

{#each plans.filter(({ id }) => id === bench.panel) as plan (plan.id)}
  {const inquiry = $derived(studies[plan.id])}
  <InquiryFrame {inquiry} {trial} {...plan.counted}>
    {const { breakdowns, findings } = $derived(inquiry.shown!.result)}
    {#if breakdowns.length === 0}
      <EmptyState emblem={plan.emblem} title="Nothing to compare" text={findings[0].text}>
        <span></span>
      </EmptyState>
    {:else}
      <div class="study">
        <Breakdowns {breakdowns} />
        <section class="panel">
          <h2>{plan.question}</h2>
          <Findings {findings} />
        </section>
      </div>
    {/if}
  </InquiryFrame>
{/each}

<style>
  .study {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 2fr) minmax(0, 1fr);
    gap: 0.6rem;
    padding: 0.7rem;
  }

  section {
    padding: 0.65rem 0.6rem;
    overflow-y: auto;
  }

  h2 {
    margin: 0 0.3rem 0.35rem;
    color: var(--brass-bright);
    font: 700 1.15rem/1.2 var(--book);
  }
</style>
