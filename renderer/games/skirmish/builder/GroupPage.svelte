<!-- @component A battlegroup's own page: its name, its limit and the values that it declares. -->
<script lang="ts">
  import { capitalised, count } from '../../../../engine/core/words';
  import { VALUES } from '../../../../engine/skirmish/content/vocabulary';
  import Icon from '../../../ui/Icon.svelte';
  import type { Bench } from './bench.svelte';
  import { groupEmblem } from './faces';
  import LimitField from './LimitField.svelte';
  import NameLine from './NameLine.svelte';
  import ValueCard from './ValueCard.svelte';

  const { bench }: { bench: Bench } = $props();

  const { group, limits } = $derived(bench);
  const isReady = $derived(group.values.length === limits.values);
</script>

<section aria-label="Name, limit and values">
  <div class="top">
    <NameLine
      owner="Battlegroup’s"
      name={group.name}
      emblem={groupEmblem(group)}
      onname={(name) => bench.change({ name }, 'the name', 'name')}
      onemblem={(emblem) => bench.change({ emblem }, 'the emblem')}
    >
      <Icon name={groupEmblem(group)} />
    </NameLine>
    <span class="muted">Point limit</span>
    <LimitField
      limit={limits.pointLimit}
      onchange={(pointLimit) => bench.change({ pointLimit }, 'the limit')}
    />
  </div>
  <input
    aria-label="Story"
    placeholder="A line on who they are, or on how to play them"
    value={group.description ?? ''}
    oninput={({ currentTarget: { value } }) =>
      bench.change({ description: value || undefined }, 'the story', 'story')}
  />

  <h2 class="caption">Declare {count(limits.values, 'value')}</h2>
  <div class="values" role="group" aria-label="Values">
    {#each VALUES as value (value)}
      <ValueCard
        tables={bench.episode}
        {value}
        name={capitalised(value)}
        checked={group.values.includes(value)}
        ontoggle={() => bench.toggleValue(value)}
      />
    {/each}
  </div>
  <footer>
    <p class="muted">
      Each value opens the options on its card. Those that name no value are open to everybody.
    </p>
    {#if group.characters.length === 0}
      <button class="button primary" disabled={!isReady} onclick={() => bench.recruit()}>
        Add the first character
      </button>
    {/if}
  </footer>
</section>

<style>
  section {
    display: grid;
    grid-column: span 2;
    grid-template: auto auto auto minmax(0, 33rem) auto / minmax(0, 1fr);
    align-content: start;
    gap: 0.55rem;
  }

  .top,
  footer {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.6rem;
  }

  .top > .muted {
    margin-left: 1rem;
  }

  .values {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 0.5rem;
    margin: -0.25rem;
    padding: 0.25rem;
    overflow-y: auto;
  }

  .button {
    flex: none;
  }
</style>
