<!-- @component Either side of any card, drawn by the components that draw it in play. -->
<script lang="ts">
  import { capitalised } from '../../../../engine/core/words';
  import type { AnyFace } from '../../../../engine/labyrinth/print/faces';
  import CardBack from '../../../cards/CardBack.svelte';
  import TrueSize from '../../../cards/TrueSize.svelte';
  import type { DesignProps } from '../../../print/print-module';
  import { KIND_COLOURS } from '../cards/art';
  import PlayingCard from '../cards/PlayingCard.svelte';
  import TokenCard from '../cards/TokenCard.svelte';
  import { DEFAULT_EMBLEMS } from '../looks';

  const { face }: DesignProps<unknown> = $props();

  const side = $derived(face as AnyFace);
</script>

<div style:--corner="0">
  <TrueSize>
    {#if side.design === 'playing-card'}
      <PlayingCard {...side.content} />
    {:else if side.design === 'token-card'}
      <TokenCard card={side.content} imprint={side.content.imprint} />
    {:else if side.design === 'token-card-back'}
      {const { kind, imprint } = $derived(side.content)}
      <CardBack
        colour={KIND_COLOURS[kind]}
        emblem={DEFAULT_EMBLEMS[kind]}
        name={capitalised(kind)}
        imprint={{ text: imprint }}
      />
    {/if}
  </TrueSize>
</div>
