<!-- @component Both sides of a unit's card, where it has two. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import type { UnitCard } from '../../../../engine/expedition/content/unit-cards';
  import ChampionBack from './ChampionBack.svelte';
  import UnitBack from './UnitBack.svelte';
  import UnitFront from './UnitFront.svelte';

  const { card, look, tracks, imprint, ...inPlay }: ComponentProps<typeof ChampionBack> & { card: UnitCard } =
    $props();

  /** A picture of the whole front leaves no room for them there. */
  const backTracks = $derived(card.face ? tracks : undefined);
</script>

<div class="sheet">
  <UnitFront {card} {look} {tracks} {imprint} />
  {#if card.powers.some(({ kind }) => kind !== 'talent')}
    <ChampionBack {card} {look} tracks={backTracks} {imprint} {...inPlay} />
  {:else if backTracks}
    <UnitBack kind={card.kind} {look} tracks={backTracks} imprint={imprint ?? ''} />
  {/if}
</div>

<style>
  .sheet {
    display: flex;
    gap: 0.8em;
  }
</style>
