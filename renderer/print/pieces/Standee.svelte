<!-- @component A strip that folds into a tent, with the figure upright on both slopes and two feet that overlap beneath. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Sunburst from '../../cards/Sunburst.svelte';
  import Picture from '../../ui/Picture.svelte';
  import NameTag from './NameTag.svelte';
  import type { PieceLook } from './piece-look';
  import Pips from './Pips.svelte';

  interface Props {
    look: PieceLook;
    episode: string;
    art?: string;
    /** In points. */
    foot: number;
    /** Between the figure and the name, on both slopes. The second is the front. */
    children?: Snippet<[slope: number]>;
  }

  const { look, episode, art, foot, children }: Props = $props();

  const HALVES = ['Glue this foot under the other', 'Fold back on each dashed line'];
</script>

<div class={['standee', look.rim]} style:--colour={look.colour} style:--foot="{foot}pt">
  {#each HALVES as note, slope (note)}
    <div class="half">
      <div class="side">
        <div class="figure">
          <Picture {episode} path={art}>
            {#if look.emblem}<Sunburst emblem={look.emblem} />{/if}
          </Picture>
        </div>
        <div>{@render children?.(slope)}</div>
        <div class="plate">
          {#if look.pips}<span class="pips"><Pips count={look.pips} /></span>{/if}
          <div class="name"><NameTag name={look.name ?? ''} size={10} /></div>
        </div>
      </div>
      <p>{note}</p>
    </div>
  {/each}
  <svg aria-hidden="true">
    {#each [`${foot}pt`, '50%', `calc(100% - ${foot}pt)`] as y (y)}
      <line x2="100%" style:translate="0 {y}" />
    {/each}
  </svg>
</div>

<style>
  .standee {
    --trim: #e3c37e;

    position: absolute;
    inset: 0;
    display: grid;
    grid-template-rows: 50% 50%;
    padding: var(--bleed);
    background: color-mix(in srgb, var(--colour) 84%, black);
    color: #fbf1d8;
  }

  .half {
    display: grid;
    grid-template: minmax(0, 1fr) var(--foot) / minmax(0, 1fr);
  }

  .half:first-child {
    rotate: 180deg;
  }

  .side {
    display: grid;
    grid-template: minmax(0, 1fr) auto 30pt / minmax(0, 1fr);
    margin: 6pt 5pt 5pt;
    overflow: hidden;
    border-radius: 31pt 31pt 3pt 3pt;
    outline: 0.75pt solid var(--trim);
  }

  .spiked .side {
    border-radius: 0;
  }

  .figure {
    position: relative;
  }

  .plate {
    display: flex;
    flex-direction: column;
    align-items: center;
    padding: 0 4pt;
    border-top: 0.75pt solid var(--trim);
    background: #281e15;
  }

  .pips {
    margin-top: 2pt;
    color: var(--trim);
    font-size: 5pt;
  }

  .name {
    flex: 1 1 0;
    width: 100%;
    min-height: 0;
  }

  p {
    align-content: center;
    padding: 0 9pt;
    font-size: 7pt;
    font-style: italic;
    line-height: 1.1;
    text-align: center;
  }

  svg {
    position: absolute;
    inset: var(--bleed);
    width: calc(100% - 2 * var(--bleed));
    height: calc(100% - 2 * var(--bleed));
    stroke: currentColor;
    stroke-dasharray: 4pt 3pt;
    stroke-width: 0.6pt;
  }

  :global([data-ink='low']) .standee {
    --trim: var(--ink);

    background: none;
    color: var(--ink);
  }

  :global([data-ink='low']) .plate {
    background: none;
  }

  :global([data-ink='low']) svg {
    outline: 0.35pt solid #b0b0b0;
    outline-offset: -0.35pt;
  }
</style>
