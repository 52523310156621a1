<!-- @component The options on the left, and the pages that they give on the right. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { errorsIn, type Problem } from '../../../engine/core/problems';
  import { NOTHING_CHOSEN } from '../../../engine/print/job';
  import Segments from '../../ui/Segments.svelte';
  import CalibrationOptions from './CalibrationOptions.svelte';
  import ContentOptions from './ContentOptions.svelte';
  import ExportBar from './ExportBar.svelte';
  import ExportReport from './ExportReport.svelte';
  import LayoutOptions from './LayoutOptions.svelte';
  import { Planner } from './planner.svelte';
  import Preview from './Preview.svelte';
  import ProblemList from './ProblemList.svelte';
  import type { Studio } from './studio.svelte';

  interface Props {
    studio: Studio;
    /** Leads to the place of a problem, where there is an editor to lead to. */
    onshow?: (problem: Problem) => void;
  }

  const TABS = [
    { value: 'layout', label: 'Layout' },
    { value: 'contents', label: 'What to print' },
    { value: 'calibration', label: 'Calibration' },
  ] as const;

  const props: Props = $props();

  // A view lives and dies with its studio.
  const { studio, onshow } = untrack(() => ({ ...props }));
  const { exporting } = studio;
  const planner = new Planner(studio);
  const { plan } = $derived(planner);
  const isBlocked = $derived(
    plan !== null && (plan.pages.length === 0 || errorsIn(plan.problems).length > 0),
  );
  const planProblems = $derived(
    (plan?.problems ?? []).filter(
      ({ code, message }) =>
        code !== NOTHING_CHOSEN && !exporting.report?.problems.some((told) => told.message === message),
    ),
  );

  onMount(() => {
    void studio.catchUp();
    return () => exporting.cancel();
  });
</script>

<svelte:window onfocus={() => studio.catchUp()} />

<div class="studio" data-panels>
  <section class="options" aria-label="Print options">
    <div class="tabs" inert={exporting.progress !== null}>
      <Segments label="Options" options={TABS} bind:value={studio.tab} />
    </div>
    {#key studio.tab}
      <div class="fields" inert={exporting.progress !== null}>
        {#if studio.tab === 'layout'}
          <LayoutOptions {studio} />
        {:else if studio.tab === 'contents'}
          <ContentOptions {studio} />
        {:else}
          <CalibrationOptions {studio} />
        {/if}
      </div>
    {/key}
    <ExportBar {studio} {isBlocked} />
  </section>
  <div class="pages">
    {#if exporting.report}
      <ExportReport report={exporting.report} {onshow} onclose={() => (exporting.report = null)} />
    {/if}
    {#if planProblems.length > 0}
      <div class="problems">
        <ProblemList label="Problems of the layout" problems={planProblems} {onshow} />
      </div>
    {/if}
    <Preview {studio} pages={planner.pages} isCurrent={plan !== null} />
  </div>
</div>

<style>
  .studio {
    display: grid;
    grid-template: minmax(0, 1fr) / 23rem minmax(0, 1fr);
  }

  .options {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    border-right: 1px solid var(--line);
    background: #211811;
  }

  .tabs {
    padding: 0.6rem 0.9rem 0.2rem;
  }

  .fields {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.7rem;
    padding: 0.5rem 0.9rem 0.7rem;
    overflow-y: auto;
  }

  [inert] {
    opacity: 0.5;
  }

  .pages {
    display: flex;
    flex-direction: column;
  }

  .problems {
    padding: 0.3rem 0.6rem;
    border-bottom: 1px solid var(--line);
    background: #211811;
  }
</style>
