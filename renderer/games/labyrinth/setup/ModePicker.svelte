<!-- @component How the teams and rooms that a scenario leaves open are filled in. -->
<script lang="ts">
  import { MODE_NAMES } from '../../../../engine/labyrinth/table';
  import ChoiceCard from '../../../play/setup/ChoiceCard.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import type { Draft } from './draft.svelte';
  import { MODE_NOTES, whatIsOpen } from './notes';

  const { draft = $bindable() }: { draft: Draft } = $props();
</script>

<header>
  <h2 class="caption">{whatIsOpen(draft.table)}</h2>
  {#if draft.mode === 'stand-alone' && draft.boxes.length > 1}
    <label>
      <span class="muted">Box</span>
      <select
        bind:value={() => draft.box ?? draft.table.rules.box ?? draft.boxes[0].id, (id) => (draft.box = id)}
      >
        {#each draft.boxes as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
    </label>
  {/if}
</header>
<div class="modes" role="radiogroup" aria-label="Mode">
  {#each draft.modes as mode (mode)}
    <ChoiceCard
      group="mode"
      name={MODE_NAMES[mode]}
      note={MODE_NOTES[mode].text}
      checked={mode === draft.mode}
      onchoose={() => (draft.mode = mode)}
    >
      {#snippet badge()}<Icon name={MODE_NOTES[mode].emblem} />{/snippet}
      {#if mode === draft.suggestedMode}<small>Easiest</small>{/if}
    </ChoiceCard>
  {/each}
</div>

<style>
  header,
  label {
    display: flex;
    align-items: center;
    gap: 0.6rem;
  }

  header {
    flex: none;
    height: 2rem;
    margin-bottom: -0.15rem;
  }

  h2 {
    flex: 1;
  }

  .modes {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.3rem;
  }

  small {
    flex: none;
    color: var(--good);
    font-size: 0.82rem;
  }

  select {
    max-width: 14rem;
  }
</style>
