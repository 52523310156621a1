<script lang="ts">
  import { count } from '../../../../engine/core/words';
  import SeatPicker from '../../../play/bots/SeatPicker.svelte';
  import SeedField from '../../../play/setup/SeedField.svelte';
  import { tooltip } from '../../../ui/tooltip.svelte';
  import { LIVERIES } from '../looks';
  import type { Draft } from './draft.svelte';

  const { draft = $bindable() }: { draft: Draft } = $props();

  const USUAL_MINUTES = [1, 2, 3, 5];

  const minutes = $derived(
    [...new Set([0, ...USUAL_MINUTES, draft.scenario.timer ?? 0, draft.timer])].sort((a, b) => a - b),
  );
</script>

<h2 class="caption">Players</h2>
{#each draft.table.seats as { id, name, colour }, seat (id)}
  <SeatPicker seat={name} colour={LIVERIES[colour].colour} bind:level={draft.levels[seat]}>
    {#snippet person()}
      <input
        aria-label={name}
        maxlength="30"
        placeholder="A name, if you like"
        bind:value={draft.names[seat]}
      />
    {/snippet}
  </SeatPicker>
{/each}

<h2 class="caption">Options</h2>
<label
  class="check"
  {@attach tooltip('A bot picks, lines up and hides everybody’s pieces, and you begin with the first turn.')}
>
  <input type="checkbox" disabled={!draft.hasPeople} bind:checked={draft.fillsIn} />Set up for me
</label>
<label
  class="timer"
  {@attach tooltip('When a person’s time runs out, they finish their action and the turn ends.')}
>
  <span class="muted">Turn timer</span>
  <select bind:value={draft.timer}>
    {#each minutes as each (each)}<option value={each}>{each ? count(each, 'minute') : 'None'}</option>{/each}
  </select>
</label>
<SeedField bind:seed={draft.seed} />

<style>
  .timer {
    display: flex;
    align-items: center;
    gap: 0.3rem;
  }

  span {
    flex: none;
    width: 5.2rem;
  }

  select {
    flex: 1;
  }
</style>
