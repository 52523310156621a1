<!-- @component How the last export ended. -->
<script lang="ts">
  import type { Result } from '../../../electron/bridge';
  import type { Problem } from '../../../engine/core/problems';
  import { count } from '../../../engine/core/words';
  import { notify } from '../../shell/messages/notices.svelte';
  import type { Report } from './exporting.svelte';
  import ProblemList from './ProblemList.svelte';

  interface Props {
    report: Report;
    onshow?: (problem: Problem) => void;
    onclose: () => void;
  }

  const { report, onshow, onclose }: Props = $props();

  const isPdf = $derived(report.format === 'pdf');

  function tellIfFailed(result: Result<null>): void {
    if (!result.ok) notify(result.message, 'error');
  }
</script>

<section class={report.kind} aria-label="Last export">
  <header>
    {#if report.kind === 'done'}
      {const { handle, location } = $derived(report)}
      <p role="alert">
        <b>Saved {count(report.count, isPdf ? 'page' : 'file')}.</b>
        {#if isPdf}Print at actual size (100%), not “fit to page”.{/if}
        <span class="location muted">{location}</span>
      </p>
      <button class="button small" onclick={() => window.portal.openExport(handle).then(tellIfFailed)}>
        {isPdf ? 'Open the PDF' : 'Show the folder'}
      </button>
      {#if isPdf}
        <button
          class="button small"
          onclick={() => window.portal.showExportInFolder(handle).then(tellIfFailed)}
        >
          Show the folder
        </button>
      {/if}
    {:else}
      <p role="alert"><b>The export stopped.</b> Nothing was written.</p>
    {/if}
    <button class="tool" aria-label="Dismiss" onclick={onclose}>✕</button>
  </header>
  {#if report.problems.length > 0}
    <ProblemList label="Problems of the export" problems={report.problems} {onshow} />
  {/if}
</section>

<style>
  section {
    padding: 0.45rem 0.5rem 0.45rem 0.7rem;
    border-bottom: 1px solid #4f6b3f;
    background: #1f2a18;
    animation: appear 0.18s;
  }

  .refused {
    border-color: #b5574a;
    background: #3a1a15;
  }

  header {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    padding-left: 0.3rem;
  }

  p {
    flex: 1;
    min-width: 0;
  }

  .location {
    display: block;
    font-size: 0.9rem;
    user-select: text;
  }
</style>
