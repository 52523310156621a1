<!-- @component Who plays each side and with which battlegroup, and whose dice are rolled. -->
<script lang="ts">
  import { count } from '../../../../engine/core/words';
  import { pointsOf } from '../../../../engine/skirmish/content/profile';
  import { SEATS } from '../../../../engine/skirmish/table';
  import { seatName } from '../../../../engine/skirmish/text/names';
  import SeatPicker from '../../../play/bots/SeatPicker.svelte';
  import SeedField from '../../../play/setup/SeedField.svelte';
  import { notify } from '../../../shell/messages/notices.svelte';
  import { describing } from '../../../ui/describing';
  import Icon from '../../../ui/Icon.svelte';
  import Medallion from '../../../ui/Medallion.svelte';
  import { tooltip } from '../../../ui/tooltip.svelte';
  import { groupEmblem } from '../builder/faces';
  import { SIDE_LOOKS } from '../looks';
  import type { Draft } from './draft.svelte';
  import { drawnFor } from './suggestions';

  const { draft = $bindable(), onchange }: { draft: Draft; onchange: (side: number) => void } = $props();

  function draw(side: number): void {
    const holding = drawnFor(draft.armoury, draft.rules);
    if (holding) draft.pick(side, holding);
    else notify(`No character can be built for ${count(draft.rules.pointLimit, 'point')}.`);
  }
</script>

<h2 class="caption">Players</h2>
{#each SEATS as seat, side (seat)}
  {const name = seatName(seat)}
  {const { colour } = $derived(SIDE_LOOKS[side])}
  {const group = $derived(draft.holdings[side]?.group)}
  <div class="side">
    <SeatPicker seat={name} {colour} bind:level={draft.levels[side]}>
      {#snippet person()}
        <input
          aria-label={name}
          maxlength="30"
          placeholder="A name, if you like"
          bind:value={draft.names[side]}
        />
      {/snippet}
    </SeatPicker>
    <div class="group">
      <button
        class="panel"
        data-opens="armoury-{side}"
        onclick={() => onchange(side)}
        {@attach tooltip('Look at it, choose another, or build your own.')}
      >
        <span class="for-readers">{name}’s battlegroup</span>{#if group}<span class="face">
            <Medallion emblem={groupEmblem(group)} {colour} />
          </span>{/if}
        <span class="words" {@attach describing}>
          <strong class="one-line">{group?.name ?? 'No battlegroup'}</strong>
          {#if group}
            <span class="muted one-line">
              {count(pointsOf(draft.episode, group), 'point')} · {count(group.characters.length, 'character')}
            </span>
          {/if}
        </span>
        <span class="muted" aria-hidden="true">›</span>
      </button>
      <button
        class="tool"
        aria-label="Build one for {name}"
        onclick={() => draw(side)}
        {@attach tooltip('Build one for me')}
      >
        <Icon name="perspective-dice-six-faces-random" />
      </button>
    </div>
  </div>
{/each}

<h2 class="caption">Dice</h2>
<label class="check"><input type="checkbox" bind:checked={draft.ownDice} />Use my own dice</label>
{#if draft.ownDice}
  <p class="muted">You roll a D10 at your table, and enter each result.</p>
{:else}
  <SeedField bind:seed={draft.seed} />
{/if}

<style>
  .side {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.25rem;
    margin-bottom: 0.4rem;
  }

  .group,
  .panel {
    display: flex;
    align-items: center;
    gap: 0.2rem;
  }

  .panel {
    flex: 1;
    gap: 0.55rem;
    min-width: 0;
    padding: 0.35rem 0.6rem 0.35rem 0.45rem;
  }

  .panel:hover {
    border-color: var(--brass);
  }

  .face {
    display: flex;
    font-size: 2.3rem;
  }

  .words {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    font-size: 0.9rem;
    line-height: 1.15;
  }

  strong {
    font: 700 1.05rem/1.2 var(--display);
  }

  .tool {
    min-width: 0;
    padding: 0 0.25em;
    font-size: 1.4rem;
  }
</style>
