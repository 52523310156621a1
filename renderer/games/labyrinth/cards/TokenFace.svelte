<!-- @component A token as lists show it, 1em across: a character is round, and an object square. -->
<script lang="ts">
  import type { Card } from '../../../../engine/labyrinth/content/cards';
  import Icon from '../../../ui/Icon.svelte';
  import Medallion from '../../../ui/Medallion.svelte';
  import { emblemOf, LIVERIES, type Livery, STAT_EMBLEMS } from '../looks';
  import { KIND_COLOURS } from './art';
  import Sign from './Sign.svelte';

  interface Props {
    /** Without one, the token lies face down. */
    card?: Pick<Card, 'kind' | 'content'>;
    /** Without it, the token is nobody's in particular. */
    livery?: Livery;
  }

  const { card, livery }: Props = $props();

  const colour = $derived(livery ? LIVERIES[livery].colour : KIND_COLOURS[card?.kind ?? 'character']);
</script>

<span class="token" style:--colour={colour}>
  {#if card?.kind === 'object'}
    <span class="tile"><Icon name={emblemOf(card)} /></span>
  {:else}
    <Medallion emblem={card ? emblemOf(card) : STAT_EMBLEMS.faceDown} {colour} />
  {/if}
  {#if livery}<span class="sign"><Sign {livery} /></span>{/if}
</span>

<style>
  .token {
    position: relative;
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 1em;
    height: 1em;
    vertical-align: middle;
  }

  .tile {
    display: grid;
    place-items: center;
    width: 1.42em;
    height: 1.42em;
    border: 0.08em solid #d9b36c;
    border-radius: 0.26em;
    background: radial-gradient(circle at 35% 25%, #ffffff30, #00000038), var(--colour);
    box-shadow: 0 0.05em 0.08em #000000a0;
    color: #fbf3df;
    font-size: 0.64em;
  }

  .sign {
    position: absolute;
    right: -0.15em;
    bottom: -0.15em;
    display: flex;
    padding: 0.17em;
    border-radius: 50%;
    background: #1a120c;
    font-size: 0.26em;
  }
</style>
