<!-- @component A seat's cards of one kind at a glance. Those that it has played are struck out. -->
<script lang="ts">
  import Icon from '../../../ui/Icon.svelte';
  import { tooltip } from '../../../ui/tooltip.svelte';
  import { PLAYING_CARD_LOOKS, type PlayingCardKind } from '../looks';
  import { whichAreLeft } from './leftovers';

  interface Props {
    kind: PlayingCardKind;
    /** All that it began with, and those of them that are left. A jump card's value is not shown. */
    all: readonly number[];
    left: readonly number[];
    /** In place of the emblem. */
    caption?: string;
  }

  const { kind, all, left, caption }: Props = $props();

  const { label, emblem } = $derived(PLAYING_CARD_LOOKS[kind]);
  const name = $derived(`${label} cards: ${kind === 'jump' ? left.length : left.join(', ') || 'none'}`);
  const isLeft = $derived(whichAreLeft(all, left));
</script>

<span class="row {kind}" role="img" aria-label={name} {@attach tooltip(name)}>
  <span class="muted">
    {#if caption}{caption}{:else}<Icon name={emblem} />{/if}
  </span>
  {#if kind === 'jump'}
    ×{left.length}
  {:else}
    {#each all as value, index (index)}<b class={{ played: !isLeft[index] }}>{value}</b>{/each}
  {/if}
</span>

<style>
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.16em;
  }

  .muted {
    display: flex;
    margin-right: 0.15em;
  }

  b {
    width: 1.12em;
    border: 1px solid #8a6f44;
    border-radius: 0.2em;
    background: var(--paper);
    color: var(--ink);
    line-height: 1.3;
    text-align: center;
  }

  .combat b {
    background: #4a3a30;
    color: #fbf1d8;
  }

  .row .played {
    border-color: var(--line);
    border-style: dashed;
    background: none;
    color: #6f604b;
    font-weight: 400;
  }
</style>
