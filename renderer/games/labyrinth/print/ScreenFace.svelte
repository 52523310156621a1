<!-- @component A player's screen, to be folded in half: a painting for the others above, and the rules in short below. -->
<script lang="ts">
  import type { Faces } from '../../../../engine/labyrinth/print/faces';
  import { fitText } from '../../../cards/fitting';
  import Painted from '../../../print/Painted.svelte';
  import type { DesignProps } from '../../../print/print-module';
  import Sign from '../cards/Sign.svelte';
  import { paintCover } from '../cover/cover';
  import { LIVERIES } from '../looks';
  import KeyLine from './KeyLine.svelte';

  const { face, ink }: DesignProps<Faces['screen']> = $props();

  /** The smallest type is then 6.2 pt. */
  const LEAST_SCALE = 0.62;

  const { colour: livery, reminders, key } = $derived(face.content);
  const { colour, bright, name } = $derived(LIVERIES[livery]);
  const picture = $derived({ width: face.width, height: face.height / 2 });
  let fits: boolean | undefined = $state();

  function fit(box: HTMLElement): void {
    void fitText(box, LEAST_SCALE).then((result) => (fits = result.fits));
  }
</script>

<div class="screen" style:--colour={colour} data-busy={fits === undefined} data-overflow={fits === false}>
  <div class="outside">
    {#if ink === 'colour'}
      <Painted
        size={picture}
        subject={['screen', livery]}
        paint={(context) => paintCover(context, picture.width, picture.height, livery, bright)}
      />
    {/if}
    <h2><Sign {livery} colour="currentColor" /> {name} <Sign {livery} colour="currentColor" /></h2>
  </div>
  <div class="inside" {@attach fit}>
    {#each reminders as { title, points } (title)}
      <h3>{title}</h3>
      {#each points as { term, text } (text)}
        <p>
          {#if term}<b>{term}.</b>{/if}
          {text}
        </p>
      {/each}
    {/each}
    <h3>In the rooms</h3>
    <ul>
      {#each key as entry (entry.term)}<KeyLine {entry} side={19} {ink} />{/each}
    </ul>
  </div>
  <svg aria-hidden="true">
    <line x2="100%" y1="50%" y2="50%" />
    {#each ['25%', '75%'] as x (x)}<line x1={x} x2={x} y1="50%" y2="100%" />{/each}
  </svg>
</div>

<style>
  .screen {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: 50% 50% / minmax(0, 1fr);
    padding: var(--bleed);
    background: var(--colour);
  }

  .outside {
    position: relative;
    display: grid;
    place-items: end center;
    margin: 7pt;
    outline: 0.75pt solid #e3c37e;
    rotate: 180deg;
  }

  h2 {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.6em;
    padding: 0.1em 1em 0.15em;
    border-radius: 0.4em 0.4em 0 0;
    background: var(--colour);
    color: #fff6df;
    font-size: 22pt;
  }

  h2 :global(svg) {
    font-size: 0.7em;
  }

  /* Four columns, so that the folds of the wings fall between them. */
  .inside {
    margin: 7pt 4pt;
    padding: 4pt 5pt;
    border-radius: 3pt;
    background: #f8f0dc;
    font-size: calc(var(--fit, 1) * 10pt);
    font-variant-numeric: lining-nums;
    line-height: 1.1;
    columns: 4;
    column-gap: 18pt;
  }

  h3 {
    margin: 0.5em 0 0.25em;
    border-bottom: 0.5pt solid var(--colour);
    color: color-mix(in srgb, var(--colour) 75%, black);
    font-size: 1.25em;
    break-after: avoid;
  }

  h3:first-child {
    margin-top: 0;
  }

  p,
  ul > :global(li) {
    margin-bottom: 0.3em;
    break-inside: avoid;
  }

  .screen > svg {
    position: absolute;
    inset: var(--bleed);
    width: calc(100% - 2 * var(--bleed));
    height: calc(100% - 2 * var(--bleed));
    stroke: var(--ink);
    stroke-dasharray: 4pt 3pt;
    stroke-width: 0.5pt;
  }

  :global([data-ink='low']) :is(.screen, .inside, h2) {
    background: none;
  }

  :global([data-ink='low']) .outside {
    place-items: center;
    outline: 1.5pt solid var(--colour);
  }

  :global([data-ink='low']) h2 {
    color: var(--colour);
    font-size: 48pt;
  }
</style>
