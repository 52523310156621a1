<!-- @component The referee's hold on one piece: where it is, every number, and its powers. -->
<script lang="ts">
  import { cardNamed, unitName } from '../../../../engine/expedition/table';
  import type { ChampionView, EnemyView } from '../../../../engine/expedition/view';
  import Stepper from '../../../ui/Stepper.svelte';
  import type { Director } from './director.svelte';
  import type { Refereeing } from './refereeing.svelte';

  const { director, refereeing = $bindable() }: { director: Director; refereeing: Refereeing } = $props();

  const VALUES = [
    { field: 'health', key: 'health', label: 'Health' },
    { field: 'maxHealth', key: 'max-health', label: 'Max. health' },
    { field: 'energy', key: 'energy', label: 'Energy' },
    { field: 'maxEnergy', key: 'max-energy', label: 'Max. energy' },
    { field: 'gold', key: 'gold', label: 'Gold' },
    { field: 'experience', key: 'experience', label: 'Experience' },
    { field: 'skill', key: 'skill', label: 'Skill' },
    { field: 'rating', key: 'rating', label: 'Rating' },
    { field: 'dice', key: 'dice', label: 'Dice' },
    { field: 'damage', key: 'damage', label: 'Damage' },
  ] as const;

  const { table, view, controller } = $derived(director);
  const units = $derived<(Partial<ChampionView & EnemyView> & (ChampionView | EnemyView))[]>([
    ...view.champions,
    ...view.enemies,
  ]);
  const absent = $derived(table.cards.filter((card) => !units.some(({ id }) => id === card.id)));
  const unit = $derived(units.find(({ id }) => id === refereeing.piece));
  const card = $derived(cardNamed(table, refereeing.piece));
  const places = $derived(
    card.kind === 'champion' ? { outpost: 'Outpost', safe: 'Safe', out: 'Out' } : { out: 'Take off the map' },
  );
</script>

<select
  aria-label="Piece"
  value={unit?.id ?? card.id}
  onchange={({ currentTarget }) => (refereeing.piece = currentTarget.value)}
>
  {#each units as { id, at } (id)}<option value={id}>{unitName(table, id)} ({at})</option>{/each}
  <optgroup label="Bring in">
    {#each absent as { id, name } (id)}<option value={id}>{name}</option>{/each}
  </optgroup>
</select>
<p class="muted">Click a free tile to put it there.</p>

{#if unit}
  <div class="places">
    {#each Object.entries(places) as [place, label] (place)}
      <button class="button" disabled={unit.at === place} onclick={() => refereeing.put(unit.id, place)}>
        {label}
      </button>
    {/each}
  </div>
  <div class="list">
    {#each VALUES as { field, key, label } (key)}
      {const value = $derived(unit[field])}
      {#if value !== undefined}<Stepper
          {label}
          {value}
          onchange={(wanted) => controller.referee(`set ${unit.id} ${key} ${wanted}`)}
        />{/if}
    {/each}
  </div>
  <div class="list">
    <label class="check">
      <input
        type="checkbox"
        checked={unit.stunned}
        onchange={() => controller.referee(`set ${unit.id} stunned ${unit.stunned ? 0 : 1}`)}
      />Stunned
    </label>
    {#each card.powers as { id, name } (id)}
      {const owned = $derived(unit.powers.includes(id))}
      <label class="check">
        <input
          type="checkbox"
          checked={owned}
          onchange={() => controller.referee(`${owned ? 'take' : 'give'} ${unit.id} ${id}`)}
        />
        <span class="one-line">{name}</span>
      </label>
    {/each}
  </div>
{/if}

<style>
  select {
    flex: none;
  }

  .places {
    display: flex;
    gap: 0.3rem;
  }

  .places .button {
    flex: 1;
    min-height: 1.8em;
    padding: 0 0.4em;
  }

  .list {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.15rem;
  }
</style>
