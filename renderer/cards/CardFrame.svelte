<!--
  @component
  The face of a card. It is 20em wide, so its parent's font size sets its scale, and it grows in height before it
  would cut text off. Inside `TrueSize` it has the size of the printed card instead, and its text shrinks to fit.
  It is then drawn in flat colours, which keep a PDF light, and takes `--bleed` and `--corner` from around it.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../ui/Icon.svelte';
  import { pictureAddress } from '../ui/pictures.svelte';
  import { CARD_SIZES, type CardSize, isTrueSize } from './fitting';

  interface Props {
    size: CardSize;
    colour: string;
    /** For a card with text on both. */
    side?: 'front' | 'back';
    /** The author's picture of the whole card. If it is gone, the children show. */
    face?: { episode: string; path: string | undefined; name: string };
    /** What play must still show under such a picture. */
    essentials?: Snippet;
    /** In print: the small line at the foot that says where the card belongs. */
    imprint?: { text: string; emblem?: string };
    /** In print: what runs down the edges, in the grid areas `left` and `right`. */
    edges?: Snippet;
    children: Snippet;
  }

  const { size, colour, side, face, essentials, imprint, edges, children }: Props = $props();

  const isFixed = isTrueSize();
  const address = $derived(face?.path && pictureAddress(face.episode, face.path));
  let missing: string | undefined = $state();
  const isPictured = $derived(Boolean(address) && address !== missing);
</script>

<article
  class={['card', { fixed: isFixed, pictured: isPictured }]}
  data-size={size}
  data-side={side}
  style:--colour={colour}
  style:--width="{CARD_SIZES[size].width}in"
  style:--height="{(20 * CARD_SIZES[size].height) / CARD_SIZES[size].width}em"
>
  <div class="paper">
    {#if isPictured}
      <div class="face">
        <img src={address} alt={face?.name} draggable="false" onerror={() => (missing = address)} />
      </div>
      {#if !isFixed}{@render essentials?.()}{/if}
    {:else}
      {@render children()}
    {/if}
  </div>
  {#if isFixed && !isPictured}
    {@render edges?.()}
    {#if imprint}
      <p class="imprint">
        {#if imprint.emblem}<Icon name={imprint.emblem} />{/if}
        {imprint.text}
      </p>
    {/if}
  {/if}
</article>

<style>
  .card {
    position: relative;
    display: flex;
    flex: none;
    width: 20em;
    min-height: var(--height);
    padding: 0.6em;
    border-radius: 1em;
    background: linear-gradient(160deg, #ffffff26, #00000059), var(--colour);
    box-shadow:
      0 0 0 0.08em #00000080,
      0 0.4em 1.2em #000000a0;
    color: var(--ink);
    font-family: var(--book);
    line-height: 1.2;
  }

  .fixed {
    --past: calc(2 * var(--bleed, 0pt));

    display: grid;
    grid-template: 'left paper right' minmax(0, 1fr) 'foot foot foot' auto / auto minmax(0, 1fr) auto;
    width: calc(20em + var(--past));
    height: calc(var(--height) + var(--past));
    padding: 0.8em;
    border: var(--bleed, 0pt) solid transparent;
    border-radius: var(--corner, 1em);
    background: var(--frame);
    box-shadow: none;
    font-size: calc(var(--width) / 20);
    font-variant-numeric: lining-nums;
    text-rendering: geometricPrecision;

    --frame: color-mix(in srgb, var(--colour) 84%, black);
    --on-frame: #fbf1d8;
    --edging: #e3c37e;
  }

  .imprint :global(.icon) {
    margin-right: 0.25em;
  }

  .imprint {
    grid-area: foot;
    margin: 2.5pt 3pt 1pt;
    color: var(--on-frame);
    font: 500 6.1pt/1.15 var(--display);
    letter-spacing: 0.03em;
    text-align: center;
    text-wrap: balance;
    overflow-wrap: anywhere;
  }

  .paper {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    overflow: hidden;
    border-radius: 0.5em;
    background: radial-gradient(ellipse at 50% 55%, var(--paper) 55%, var(--paper-shade));
    box-shadow: 0 0 0 0.1em #e3c37e;
    font-size: calc(var(--fit, 1) * 1em);
    overflow-wrap: anywhere;
  }

  .fixed .paper {
    grid-area: paper;
    background: var(--paper);
    box-shadow: none;
    outline: 0.75pt solid var(--edging);
  }

  .face {
    position: relative;
    flex: 1 0 14em;
    background: #1d150f;
  }

  img {
    position: absolute;
    width: 100%;
    height: 100%;
    object-fit: contain;
  }

  .fixed.pictured {
    padding: 0;
    border: none;
  }

  .fixed.pictured .paper {
    border-radius: inherit;
    outline: none;
  }

  .fixed img {
    object-fit: cover;
  }

  /* The parts of a card read these, and fall back on their colours. */
  :global([data-ink='low']) .fixed {
    --frame: white;
    --on-frame: var(--ink);
    --edging: var(--ink);
    --paper: white;
    --bare: white;
    --line-art: var(--ink);
  }
</style>
