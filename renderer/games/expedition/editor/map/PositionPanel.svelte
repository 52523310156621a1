<!-- @component The pieces that can be set out for a playtest, and where each stands. -->
<script lang="ts">
  import { count } from '../../../../../engine/core/words';
  import { standing } from '../../../../../engine/expedition/editing/map/position';
  import { describing } from '../../../../ui/describing';
  import Medallion from '../../../../ui/Medallion.svelte';
  import { castOn } from './positions.svelte';
  import type { Studio } from './studio.svelte';

  const { studio }: { studio: Studio } = $props();

  const isInHand = $derived(studio.easel.tool.id === 'pieces');
  const position = $derived(studio.positions.on(studio.map));
  const cast = $derived(
    isInHand || Object.keys(position).length > 0 ? castOn(studio.editor, studio.map) : [],
  );
  const pieces = $derived(standing(position, studio.map, cast));
  const chosen = $derived(cast.find(({ id }) => id === studio.piece) ?? cast[0]);

  const choose = (id: string): string => (studio.piece = id);
</script>

{#if isInHand || pieces.length > 0}
  <section aria-label="Playtest position">
    <h3 class="caption">Playtest position</h3>
    {#each isInHand ? cast : [] as member (member)}
      {const places = $derived(pieces.filter(([, id]) => id === member.id).map(([at]) => at))}
      <button class="member" aria-pressed={member === chosen} onclick={() => choose(member.id)}>
        <span class="face">
          <Medallion colour={member.colour} emblem={member.emblem} shape={member.shape} />
        </span>
        <span class="name one-line">{member.name}</span>
        <small class="one-line" {@attach describing}>{places.join(', ')}</small>
      </button>
    {/each}
    <p class="muted">
      {pieces.length > 0
        ? `Playtests start with ${count(pieces.length, 'piece')} set out.`
        : 'Choose a piece, then a tile.'}
      The position is not saved with the episode.
    </p>
    <button
      class="button small"
      disabled={pieces.length === 0}
      onclick={() => studio.positions.set(studio.map, {})}
    >
      Clear the position
    </button>
  </section>
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.15rem;
  }

  .member {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    padding: 0.15rem 0.4rem;
    border-radius: 0.4rem;
  }

  .member:hover {
    background: #ffffff0c;
  }

  .member[aria-pressed='true'] {
    background: linear-gradient(#54402a, #45331f);
    color: var(--brass-bright);
  }

  .face {
    display: flex;
    font-size: 1.6rem;
  }

  .name {
    flex: 1;
  }

  small {
    max-width: 40%;
  }

  p {
    margin: 0.2rem 0;
    font-size: 0.84rem;
    line-height: 1.15;
  }
</style>
