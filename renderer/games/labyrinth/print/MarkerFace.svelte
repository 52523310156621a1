<!-- @component A marker: what it makes of a square or an edge, with a word for it. -->
<script lang="ts">
  import type { Faces, Marker } from '../../../../engine/labyrinth/print/faces';
  import Icon from '../../../ui/Icon.svelte';
  import type { DesignProps } from '../../../print/print-module';
  import Sign from '../cards/Sign.svelte';
  import { STAT_EMBLEMS } from '../looks';
  import BoardPainting from './BoardPainting.svelte';
  import Chit from './Chit.svelte';
  import { EDGE_CAPTIONS, edgePainting, markerLook, swatchPainting } from './paintings';

  const { face, bleed, ink }: DesignProps<Marker | Faces['edge-marker']> = $props();

  const marker = $derived(face.content);
</script>

{#if typeof marker === 'string'}
  <BoardPainting painting={edgePainting(marker)} subject={face} size={face} {bleed} {ink} />
  <p>{EDGE_CAPTIONS[marker]}</p>
{:else if marker.type === 'score'}
  <Chit livery={marker.owner}>
    <div class="score">
      <Icon name={STAT_EMBLEMS.points} />
      <span><Sign livery={marker.owner} colour="currentColor" /> Score</span>
    </div>
  </Chit>
{:else}
  {const { swatch, caption } = $derived(markerLook(marker))}
  <BoardPainting painting={swatchPainting(swatch)} subject={face} size={face} {bleed} {ink} />
  <p>{caption}</p>
{/if}

<style>
  p {
    position: absolute;
    bottom: calc(var(--bleed) + 1.5pt);
    left: 50%;
    padding: 0 3pt 0.5pt;
    border-radius: 4pt;
    background: #1d150f;
    color: #fbf1d8;
    font: 700 6.5pt/1.1 var(--display);
    white-space: nowrap;
    translate: -50%;
  }

  :global([data-ink='low']) p {
    background: white;
    color: var(--ink);
  }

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
