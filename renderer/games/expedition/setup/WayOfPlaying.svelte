<script lang="ts">
  import { capitalised } from '../../../../engine/core/words';
  import { MODES } from '../../../../engine/expedition/table';
  import SeatPicker from '../../../play/bots/SeatPicker.svelte';
  import SeedField from '../../../play/setup/SeedField.svelte';
  import Segments from '../../../ui/Segments.svelte';
  import { MODE_NAMES } from '../wording';
  import { type Draft, MOST_PLAYERS, SIDES } from './draft.svelte';

  const { draft = $bindable() }: { draft: Draft } = $props();

  const MODE_NOTES = {
    solo: 'You lead the party. The enemies move by themselves.',
    coop: 'You lead the party together, a round each. The enemies move by themselves.',
    versus: 'One side leads the party, and the other hunts it. Either can be a bot.',
  };
  const SERIES = {
    campaign: { label: 'Campaign', note: 'Every scenario in order. The party keeps what it earns and buys.' },
    match: {
      label: 'Match',
      note: 'Two games, with the roles swapped. More champions safe wins, then fewer rounds.',
    },
  };
</script>

<h2 class="caption">Way of playing</h2>
<Segments
  label="Mode"
  options={MODES.map((value) => ({ value, label: MODE_NAMES[value] }))}
  bind:value={draft.mode}
/>
<p class="muted">{MODE_NOTES[draft.mode]}</p>
{#if draft.seriesKind}
  {const series = $derived(SERIES[draft.seriesKind])}
  <Segments
    label="Length"
    options={[
      { value: 'single', label: 'One game' },
      { value: 'series', label: series.label },
    ]}
    bind:value={draft.length}
  />
  {#if draft.length === 'series'}<p class="muted">{series.note}</p>{/if}
{/if}

<h2 class="caption later">Players</h2>
{#if draft.mode === 'versus'}
  {#each SIDES.map(capitalised) as side, index (side)}
    <SeatPicker seat={side} bind:level={draft.levels[index]}>
      {#snippet person()}
        <input
          aria-label={side}
          maxlength="30"
          placeholder="Player {index + 1}"
          bind:value={draft.names[index]}
        />
      {/snippet}
    </SeatPicker>
  {/each}
{:else}
  {#each { length: draft.players.length }, index (index)}
    <div class="field">
      <label>
        <span class="muted">{draft.mode === 'solo' ? 'Your name' : `Player ${index + 1}`}</span>
        <input
          maxlength="30"
          placeholder={draft.mode === 'solo' ? 'If you like' : `Player ${index + 1}`}
          bind:value={draft.names[index]}
        />
      </label>
      {#if draft.mode === 'coop' && draft.names.length > 2}
        <button
          class="tool"
          aria-label="Remove player {index + 1}"
          onclick={() => draft.names.splice(index, 1)}
        >
          ✕
        </button>
      {/if}
    </div>
  {/each}
{/if}
{#if draft.mode === 'coop'}
  {#if draft.names.length < MOST_PLAYERS}<button class="tool" onclick={() => draft.names.push('')}>
      + Add a player
    </button>{/if}
  <label class="check">
    <input type="checkbox" bind:checked={draft.nextPlayerRolls} />The next player rolls for the enemies
  </label>
{/if}

<h2 class="caption later">Dice</h2>
<label class="check"><input type="checkbox" bind:checked={draft.ownDice} />Use my own dice and cards</label>
{#if draft.ownDice}
  <p class="muted">You roll and draw at your table and enter the results. The app keeps the rules.</p>
{:else}
  <SeedField bind:seed={draft.seed} />
{/if}

<style>
  p {
    font-size: 0.92rem;
    line-height: 1.15;
  }

  .later {
    margin-top: 0.5rem;
  }

  .field,
  .field label {
    display: flex;
    align-items: center;
    gap: 0.3rem;
  }

  .field label,
  .field input {
    flex: 1;
    min-width: 0;
  }

  .field span {
    flex: none;
    width: 5.2rem;
  }
</style>
