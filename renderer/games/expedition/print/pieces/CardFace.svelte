<!-- @component Either side of any card, drawn by the components that draw it in play. -->
<script lang="ts">
  import { capitalised } from '../../../../../engine/core/words';
  import { DECK_NAMES } from '../../../../../engine/expedition/content/decks';
  import type { Faces } from '../../../../../engine/expedition/print/pieces/faces';
  import CardBack from '../../../../cards/CardBack.svelte';
  import TrueSize from '../../../../cards/TrueSize.svelte';
  import type { DesignProps } from '../../../../print/print-module';
  import ChampionBack from '../../cards/ChampionBack.svelte';
  import DeckCard from '../../cards/DeckCard.svelte';
  import UnitBack from '../../cards/UnitBack.svelte';
  import UnitFront from '../../cards/UnitFront.svelte';
  import { DECK_LOOKS, lookOf } from '../../looks';

  type AnyFace = { [Design in keyof Faces]: { design: Design; content: Faces[Design] } }[keyof Faces];

  const { face }: DesignProps<unknown> = $props();

  const side = $derived(face as AnyFace);
</script>

<div style:--corner="0">
  <TrueSize>
    {#if side.design === 'unit-front'}
      {const { place, ...front } = $derived(side.content)}
      <UnitFront {...front} look={lookOf(front.card, place)} />
    {:else if side.design === 'champion-back'}
      {const { likeness, ...back } = $derived(side.content)}
      <ChampionBack {...back} look={lookOf(likeness, likeness.place)} />
    {:else if side.design === 'unit-back'}
      {const { likeness, ...back } = $derived(side.content)}
      <UnitBack {...back} kind={likeness.kind} look={lookOf(likeness, likeness.place)} />
    {:else if side.design === 'deck-card'}
      <DeckCard {...side.content} />
    {:else if side.design === 'deck-back'}
      {const { deck, imprint } = $derived(side.content)}
      {const { colour, emblem } = $derived(DECK_LOOKS[deck])}
      <CardBack {colour} {emblem} name={capitalised(DECK_NAMES[deck])} imprint={{ text: imprint }} />
    {/if}
  </TrueSize>
</div>
