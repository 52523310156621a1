<!-- @component A marker: what it makes of a square or an edge, with a word for it. -->
<script lang="ts">
  import type { Faces, Marker } from '../../../../engine/labyrinth/print/faces';
  import Caption from '../../../print/pieces/Caption.svelte';
  import Chit from '../../../print/pieces/Chit.svelte';
  import PaintedPiece from '../../../print/pieces/PaintedPiece.svelte';
  import type { DesignProps } from '../../../print/print-module';
  import Icon from '../../../ui/Icon.svelte';
  import Sign from '../cards/Sign.svelte';
  import { LIVERIES, STAT_EMBLEMS } from '../looks';
  import { EDGE_CAPTIONS, edgePainting, markerLook, swatchPainting } from './paintings';

  const { face, bleed, ink }: DesignProps<Marker | Faces['edge-marker']> = $props();

  const marker = $derived(face.content);
</script>

{#if typeof marker === 'string'}
  <PaintedPiece painting={edgePainting(marker)} subject={face} size={face} {bleed} {ink} />
  <Caption text={EDGE_CAPTIONS[marker]} />
{:else if marker.type === 'score'}
  <Chit colour={LIVERIES[marker.owner].colour}>
    <div class="score">
      <Icon name={STAT_EMBLEMS.points} />
      <span><Sign livery={marker.owner} colour="currentColor" /> Score</span>
    </div>
  </Chit>
{:else}
  {const { swatch, caption } = $derived(markerLook(marker))}
  <PaintedPiece painting={swatchPainting(swatch)} subject={face} size={face} {bleed} {ink} />
  <Caption text={caption} />
{/if}

<style>
  .score {
    display: grid;
    place-content: center;
    justify-items: center;
    height: 100%;
    font-size: 32pt;
  }

  span {
    font: 700 8pt var(--display);
  }
</style>
