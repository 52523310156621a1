<script lang="ts">
  import { count } from '../../../engine/core/words';
  import CardPicker from './CardPicker.svelte';
  import OptionGroup from './OptionGroup.svelte';
  import type { Studio } from './studio.svelte';
  import type { Ticks } from './ticks.svelte';

  const { studio }: { studio: Studio } = $props();

  /** More are tedious to untick one by one. */
  const FEW_SCENARIOS = 4;
  /** No id is written so. */
  const EVERY = '*';

  let isPicking = $state(false);
  const isUnprinted = $derived(Object.keys(studio.printed).length === 0);
  const picked = $derived(studio.components.filter(({ id }) => studio.picked.has(id)).length);

  function tickOnly(menu: HTMLSelectElement): void {
    for (const { id } of studio.scenarios.items) studio.scenarios.set(id, [id, EVERY].includes(menu.value));
    menu.value = '';
  }

  function pick(): void {
    studio.scope = 'picked';
    isPicking = true;
  }
</script>

{#snippet boxes(ticks: Ticks, needsOne: boolean)}
  {#each ticks.items as { id, label } (id)}
    {const isLast = $derived(ticks.has(id) && (ticks.narrowed ?? ticks.items).length === 1)}
    <label class="check">
      <input
        type="checkbox"
        disabled={needsOne && isLast}
        bind:checked={() => ticks.has(id), (isTicked) => ticks.set(id, isTicked)}
      />
      <span>{label}</span>
    </label>
  {/each}
{/snippet}

<OptionGroup label="How much">
  <label class="check">
    <input type="radio" name="scope" value="all" bind:group={studio.scope} />All that is ticked below
  </label>
  <label class="check">
    <input type="radio" name="scope" value="changed" disabled={isUnprinted} bind:group={studio.scope} />
    <span>
      Only what changed since I last printed
      <small class="muted">
        {#if isUnprinted}
          You have not made a PDF of this episode yet.
        {:else if studio.changed.length === 0}
          Nothing has changed.
        {:else}
          {count(studio.changed.length, 'item is', 'items are')} new or changed.
        {/if}
      </small>
    </span>
  </label>
  <div class="row">
    <label class="check">
      <input type="radio" name="scope" value="picked" bind:group={studio.scope} />
      Single cards{#if picked > 0}<span class="muted">{picked} chosen</span>{/if}
    </label>
    <button class="button small" onclick={pick}>Choose cards…</button>
  </div>
</OptionGroup>

<OptionGroup label="Parts">
  <div class="parts">{@render boxes(studio.parts, false)}</div>
  <div>
    <button class="button small" onclick={() => studio.parts.setAll(true)}>Tick all</button>
    <button class="button small" onclick={() => studio.parts.setAll(false)}>Tick none</button>
  </div>
</OptionGroup>

{#if !studio.printable.roster}
  <OptionGroup label="Scenarios">
    {@render boxes(studio.scenarios, true)}
    {#if studio.scenarios.items.length > FEW_SCENARIOS}
      <select
        aria-label="Tick one scenario, or all"
        onchange={({ currentTarget }) => tickOnly(currentTarget)}
      >
        <option value="" hidden>Tick only…</option>
        {#each studio.scenarios.items as { id, label } (id)}<option value={id}>{label}</option>{/each}
        <option value={EVERY}>All of them</option>
      </select>
    {/if}
  </OptionGroup>
{/if}

{#if isPicking}<CardPicker {studio} onclose={() => (isPicking = false)} />{/if}

<style>
  .check {
    align-items: start;
    line-height: 1.1;
  }

  .check span {
    min-width: 0;
  }

  [type='radio'] {
    flex: none;
    width: 1.05em;
    height: 1.05em;
  }

  small {
    display: block;
    font-size: 0.9rem;
  }

  .row {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }

  .parts {
    columns: 2;
    column-gap: 0.5rem;
  }

  .parts .check {
    padding-bottom: 0.3rem;
    break-inside: avoid;
  }
</style>
