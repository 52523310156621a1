<!-- @component How many tokens the rooms hold, against how many each game on this layout hides. -->
<script lang="ts">
  import { pointer } from '../../../../../engine/core/problems';
  import { count, listOf } from '../../../../../engine/core/words';
  import { nameOf } from '../../../../../engine/editing/things';
  import {
    capacityOf,
    scenariosOn,
    shareOut,
    tokensToHide,
  } from '../../../../../engine/labyrinth/editing/layouts/capacity';
  import ProblemNotes from '../../../../editor/cards/ProblemNotes.svelte';
  import type { Builder } from './builder.svelte';

  const { builder }: { builder: Builder } = $props();

  const { editor, layout, path } = $derived(builder);
  const capacity = $derived(capacityOf(layout));
  const demands = $derived.by(() => {
    const scenarios = scenariosOn(editor.episode, layout);
    if (scenarios.length === 0)
      return [{ tokens: tokensToHide(editor.episode, layout), who: 'By the episode’s rules' }];
    const groups = Map.groupBy(scenarios, (scenario) => tokensToHide(editor.episode, layout, scenario));
    return [...groups].map(([tokens, alike]) => ({ tokens, who: listOf(alike.map(nameOf)) }));
  });
  const most = $derived(Math.max(...demands.map(({ tokens }) => tokens)));

  /** The total can be right where the rooms of one level, or those that take characters, are too small. */
  const misfits = $derived(
    most > capacity
      ? []
      : scenariosOn(editor.episode, layout).map((scenario) =>
          pointer('/scenarios', editor.things.in('scenarios').indexOf(scenario), 'layout'),
        ),
  );

  function verdict(tokens: number): string {
    if (tokens === capacity) return '✓ they fit exactly';
    return tokens > capacity ? `✕ ${tokens - capacity} too many` : `✓ ${capacity - tokens} to spare`;
  }

  function share(): void {
    const largest = editor.slotAt(`${path}/places/0/capacity`)!.maximum!;
    builder.edit('capacities', (draft) => shareOut(draft, most, largest));
  }
</script>

<section aria-label="Capacity">
  <h3 class="caption">Space for {count(capacity, 'token')}</h3>
  {#each demands as { tokens, who } (tokens)}
    <p role="status">
      {tokens} to hide: <span class={tokens > capacity ? 'short' : 'enough'}>{verdict(tokens)}</span>
      <small class="muted one-line">{who}</small>
    </p>
  {/each}
  <ProblemNotes paths={misfits} />
  {#if capacity !== most && layout.places.length > 0}
    <button class="button small" onclick={share}>Share {most} among the rooms</button>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3rem;
  }

  small {
    display: block;
    font-size: 0.84rem;
  }

  .enough {
    color: var(--good);
  }

  .short {
    color: var(--bad);
  }
</style>
