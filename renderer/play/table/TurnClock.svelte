<!-- @component Shows the turn timer, and keeps it ticking while no dialog is open. -->
<script lang="ts">
  import { isDialogOpen } from '../../shell/commands/shortcuts';
  import Icon from '../../ui/Icon.svelte';
  import type { Clock } from '../clock.svelte';

  const { clock }: { clock: Clock } = $props();

  const TICK = 200;
  const LAST_SECONDS = 20;

  const isRunning = $derived(clock.isRunning);
  const seconds = $derived(clock.left === null ? null : Math.ceil(clock.left / 1000));
  const isLow = $derived(seconds !== null && seconds <= LAST_SECONDS);

  $effect(() => {
    if (!isRunning) return;
    let last = performance.now();
    const timer = setInterval(() => {
      const now = performance.now();
      if (!isDialogOpen()) clock.pass(now - last);
      last = now;
    }, TICK);
    return () => clearInterval(timer);
  });
</script>

{#if seconds !== null}
  <span class={['clock', { low: isLow, held: !isRunning }]} role="timer" aria-label="Time left in this turn">
    <Icon name={isLow ? 'ringing-alarm' : 'hourglass'} />
    {seconds === 0 ? 'Time is up' : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`}
  </span>
  <span class="for-readers" aria-live="polite">
    {#if seconds === 0}Time is up. Finish this action.{:else if isLow}Less than {LAST_SECONDS} seconds are left.{/if}
  </span>
{/if}

<style>
  .clock {
    flex: none;
    min-width: 4.3em;
    padding: 0.1em 0.55em;
    border: 1px solid var(--brass);
    border-radius: 1em;
    color: var(--brass-bright);
    font-weight: 700;
    font-variant-numeric: lining-nums tabular-nums;
    text-align: center;
    white-space: nowrap;
  }

  .held {
    border-color: var(--line);
    color: var(--muted);
  }

  .low {
    border-color: var(--bad);
    background: #5c211b;
    color: #ffe3dc;
  }
</style>
