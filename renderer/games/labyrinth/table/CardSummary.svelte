<!-- @component What a token's card says, in the width of a side panel. -->
<script lang="ts">
  import Icon from '../../../ui/Icon.svelte';
  import TokenFace from '../cards/TokenFace.svelte';
  import type { Table } from '../../../../engine/labyrinth/table';
  import { LIVERIES, STAT_EMBLEMS } from '../looks';
  import type { Inspected } from './pieces';
  import { abilitiesOf } from './token-words';

  const { table, card, livery, oninspect }: Inspected & { table: Table; oninspect?: () => void } = $props();
</script>

<header style:--colour={LIVERIES[livery].colour}>
  <span class="face"><TokenFace {card} {livery} /></span>
  <div>
    <h2 class="one-line">{card.name}</h2>
    {#if card.kind === 'character'}
      <span><Icon name={STAT_EMBLEMS.speed} /> Speed <b>{card.speed}</b></span>
      <span><Icon name={STAT_EMBLEMS.strength} /> Strength <b>{card.strength}</b></span>
    {:else}
      <span>{LIVERIES[livery].name} object</span>
    {/if}
  </div>
  {#if oninspect}
    <button class="tool" aria-label="Show the card of {card.name}" onclick={oninspect}>
      <Icon name="info" />
    </button>
  {/if}
</header>
{#if card.traits.length > 0}<p>{abilitiesOf(table, card).join(' ')}</p>{/if}

<style>
  header {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.5rem;
    padding: 0.35rem 0.5rem;
    background: linear-gradient(90deg, color-mix(in srgb, var(--colour) 60%, #000), transparent);
  }

  .face {
    display: flex;
    font-size: 2.7rem;
  }

  div {
    flex: 1;
    min-width: 0;
  }

  h2 {
    padding-right: 1.2rem;
    font-size: 1.15rem;
  }

  div span {
    margin-right: 0.3rem;
    font-size: 0.92rem;
    white-space: nowrap;
  }

  .tool {
    position: absolute;
    top: 0;
    right: 0;
    font-size: 0.85rem;
  }

  p {
    padding: 0.3rem 0.55rem;
    color: #e0d3b8;
    font-size: 0.9rem;
    line-height: 1.12;
  }
</style>
