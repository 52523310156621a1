<!-- @component A round token, one inch across. -->
<script lang="ts" module>
  const RADIUS = 36;
  const SPIKES = 16;

  const SPIKED = Array.from({ length: SPIKES * 2 }, (_, point) => {
    const [angle, reach] = [(point * Math.PI) / SPIKES, point % 2 === 0 ? 35 : 30.5];
    return `${(reach * Math.sin(angle)).toFixed(2)},${(reach * Math.cos(angle)).toFixed(2)}`;
  }).join(' ');
</script>

<script lang="ts">
  import Icon from '../../ui/Icon.svelte';
  import NameTag from './NameTag.svelte';
  import type { PieceLook } from './piece-look';
  import Pips from './Pips.svelte';

  const { look, bleed }: { look: PieceLook; bleed: number } = $props();

  const { colour, emblem, rim, pips, heading, figure, name, isPointed } = $derived(look);
  const reach = $derived(RADIUS + bleed);
</script>

<div class={['disc', rim]} style:--colour={colour}>
  <svg class="ground" viewBox="{-reach} {-reach} {2 * reach} {2 * reach}" aria-hidden="true">
    <circle class="edge" r={reach} />
    <circle class="cut" r={RADIUS} />
    {#if rim === 'spiked'}<polygon class="field" points={SPIKED} />{:else}<circle class="field" r="32" />{/if}
    {#if rim === 'round' || rim === 'milled'}<circle class="ring" r="29.5" pathLength="80" />{/if}
  </svg>
  <div class={['marks', { isPointed }]}>
    {#if pips}<span class="pips"><Pips count={pips} /></span>{/if}
    {#if heading}<span class="heading">{heading}</span>{/if}
    {#if emblem}<span class={['emblem', { small: pips || heading || figure || isPointed }]}>
        <Icon name={emblem} />
      </span>{/if}
    {#if figure}<b>{figure}</b>{/if}
    {#if name}<div class="name"><NameTag {name} size={7.5} /></div>{/if}
  </div>
</div>

<style>
  .disc {
    color: #fbf3df;
  }

  .ground {
    position: absolute;
    width: 100%;
    height: 100%;
    fill: none;
  }

  .edge {
    fill: color-mix(in srgb, var(--colour) 62%, black);
  }

  .round .edge {
    fill: #d3a955;
  }

  .spiked .edge {
    fill: #2e2825;
  }

  /* Shows where to cut when the colour bleeds past it. */
  .cut {
    stroke: #909090;
    stroke-width: 0.35;
  }

  .field {
    fill: var(--colour);
    stroke: #e3c37e;
    stroke-width: 0.6;
  }

  .ring {
    stroke: #e3c37e;
    stroke-width: 0.5;
  }

  .milled .ring {
    stroke-dasharray: 1;
    stroke-width: 2.5;
  }

  .marks {
    position: absolute;
    inset: var(--bleed);
    display: grid;
    place-content: center;
    justify-items: center;
  }

  .isPointed {
    padding-top: 7pt;
  }

  .pips {
    margin-bottom: 1pt;
    font-size: 5.5pt;
  }

  .heading {
    font: 700 8pt/1 var(--display);
  }

  .emblem {
    display: flex;
    font-size: 29pt;
  }

  .small {
    font-size: 25pt;
  }

  b {
    font: 700 22pt/0.95 var(--book);
    font-variant-numeric: lining-nums;
  }

  .name {
    width: 44pt;
    height: 18pt;
  }

  :global([data-ink='low']) .disc {
    color: var(--ink);
  }

  :global([data-ink='low']) .ground > * {
    fill: none;
    stroke: var(--ink);
  }

  :global([data-ink='low']) .ground > .edge {
    visibility: hidden;
  }

  :global([data-ink='low']) .ground > .cut {
    stroke: #909090;
  }
</style>
