<!-- @component The buttons that start an export, and its progress while it runs. -->
<script lang="ts">
  import { offerCommands } from '../../shell/commands/commands.svelte';
  import OtherExports from './OtherExports.svelte';
  import type { Studio } from './studio.svelte';

  const { studio, isBlocked }: { studio: Studio; isBlocked: boolean } = $props();

  let isChoosing = $state(false);
  const { progress } = $derived(studio.exporting);
  const { isCalibration } = $derived(studio.job);
  const label = $derived(isCalibration ? 'Save the calibration sheet…' : 'Make the PDF…');

  offerCommands(() => [
    {
      id: 'print',
      menu: 'file',
      group: 'print',
      label,
      shortcut: 'CmdOrCtrl+P',
      overFields: true,
      enabled: !isBlocked && !progress,
      run: () => studio.export('pdf'),
    },
  ]);
</script>

<div class="bar">
  {#if progress}
    <label>
      <span class="one-line">{progress.stage}…</span>
      {#if progress.total > 0}<progress value={progress.done} max={progress.total}></progress>{:else}<progress
        ></progress>{/if}
    </label>
  {/if}
  <!-- One button starts and cancels, so that it keeps the focus. A double click must not do both. -->
  <button
    class={['button', { primary: !progress }]}
    disabled={isBlocked && !progress}
    onclick={({ detail }) => detail < 2 && (progress ? studio.exporting.cancel() : studio.export('pdf'))}
  >
    {progress ? 'Cancel' : label}
  </button>
  {#if !progress && !isCalibration}
    <button class="button" disabled={isBlocked} onclick={() => (isChoosing = true)}>Other exports…</button>
  {/if}
</div>

{#if isChoosing}<OtherExports {studio} onclose={() => (isChoosing = false)} />{/if}

<style>
  .bar {
    display: flex;
    gap: 0.5rem;
    height: 3.9rem;
    padding: 0.65rem 0.9rem;
    border-top: 1px solid var(--line);
    background: #17110c;
  }

  .primary {
    flex: 1;
    font: 700 1.15rem/1.1 var(--display);
  }

  label {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
  }

  progress {
    width: 100%;
  }
</style>
