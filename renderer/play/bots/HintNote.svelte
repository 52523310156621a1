<!-- @component The hint and its reason. It lies at the foot of the log, which makes way for it as far as it can. -->
<script lang="ts">
  import Icon from '../../ui/Icon.svelte';
  import KeyCap from '../../ui/KeyCap.svelte';
  import type { Hints } from './hints.svelte';

  const { hints }: { hints: Hints } = $props();

  const { shown, awaited } = $derived(hints);

  let height = $state(0);
</script>

<!-- A screen reader announces only what changes in a region that was there before. -->
<p class="for-readers" aria-live="polite" data-testid="hint-announcement">
  {shown ? `Hint: ${shown.advice} ${shown.reason}` : ''}
</p>
{#if shown || awaited}
  <div style:flex="0 1 {height}px"></div>
  <section class="panel" aria-label="Hint" aria-busy={awaited} bind:offsetHeight={height}>
    <header>
      <h2><Icon name="light-bulb" />Hint</h2>
      <button class="tool" aria-label="Close the hint" onclick={() => hints.dismiss()}>✕</button>
    </header>
    {#if shown}
      <p class="advice">{shown.advice}</p>
      <p class="reason">{shown.reason}</p>
      <button class="button" aria-keyshortcuts="Shift+H" onclick={() => hints.follow()}>
        Do it <KeyCap sign="Shift+H" />
      </button>
    {:else}
      <p class="reason">Thinking…</p>
    {/if}
  </section>
{/if}

<style>
  section {
    position: absolute;
    inset: auto 0 0;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.35rem;
    max-height: 100%;
    padding: 0.3rem 0.75rem 0.75rem;
    overflow-y: auto;
    border-color: var(--hint);
    background: linear-gradient(#1f3328, #1a241c);
    box-shadow: var(--floating);
    animation: appear 0.15s;
  }

  header,
  h2 {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.35rem;
  }

  header {
    margin-right: -0.45rem;
  }

  h2 {
    color: var(--hint);
    font-size: 1rem;
  }

  .advice {
    font: 500 1.12rem/1.15 var(--book);
    font-variant-numeric: lining-nums;
  }

  .reason {
    color: #d3dcc6;
    font-size: 0.96rem;
    line-height: 1.2;
  }

  .button {
    margin-top: 0.3rem;
    border-color: var(--hint);
    background: linear-gradient(#2f6546, #234d35);
  }
</style>
