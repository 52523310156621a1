<!-- @component The back of a deck's cards: 5em by 7em in play, and inside `TrueSize` a whole card with the deck's name. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Icon from '../ui/Icon.svelte';
  import CardFrame from './CardFrame.svelte';
  import { type CardSize, isTrueSize } from './fitting';
  import Sunburst from './Sunburst.svelte';

  interface Props extends Pick<ComponentProps<typeof CardFrame>, 'colour' | 'imprint' | 'edges'> {
    emblem: string;
    name?: string;
    size?: CardSize;
  }

  const { colour, emblem, name, size = 'poker', imprint, edges }: Props = $props();

  const isPrinted = isTrueSize();
</script>

{#if isPrinted}
  <CardFrame {size} side="back" {colour} {imprint} {edges}>
    <div class="field"><Sunburst {emblem} isRinged /></div>
    <h3>{name}</h3>
  </CardFrame>
{:else}
  <span class="back" style:--colour={colour}><span><Icon name={emblem} /></span></span>
{/if}

<style>
  .back {
    display: grid;
    place-items: center;
    width: 5em;
    height: 7em;
    border-radius: 0.55em;
    background: radial-gradient(circle, #ffffff24, #00000070), var(--colour);
    color: #f6e6bd;
    outline: 1px solid #e3c37eb0;
    outline-offset: -0.45em;
  }

  .back span {
    display: flex;
    font-size: 3.2em;
  }

  .field {
    position: relative;
    flex: 1;
  }

  h3 {
    display: grid;
    place-items: center;
    min-height: 2.7em;
    padding: 0.2em 0.5em 0.3em;
    border-top: 0.75pt solid var(--edging);
    background: var(--bare, #281e15);
    color: var(--on-frame);
    font-size: 1.75em;
    line-height: 1;
    text-align: center;
  }
</style>
