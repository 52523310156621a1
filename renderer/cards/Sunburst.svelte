<!-- @component A large emblem on rays of `--colour`, filling its parent. It is all flat shapes, for print. -->
<script lang="ts" module>
  const RAYS = 24;
  const REACH = 400;

  function tip(half: number): string {
    const angle = ((half + 0.5) * Math.PI) / RAYS;
    return `${(REACH * Math.sin(angle)).toFixed(1)} ${(REACH * Math.cos(angle)).toFixed(1)}`;
  }

  const BURST = Array.from({ length: RAYS }, (_, ray) => `M0 0L${tip(2 * ray)}L${tip(2 * ray + 1)}z`).join(
    '',
  );
</script>

<script lang="ts">
  import Icon from '../ui/Icon.svelte';

  const { emblem, isRinged = false }: { emblem?: string; isRinged?: boolean } = $props();
</script>

<div class={['sunburst', { ringed: isRinged }]}>
  <svg class="rays" viewBox="-50 -50 100 100" aria-hidden="true">
    <path d={BURST} />
    <circle r="41" />
    {#if isRinged}<circle r="38" />{/if}
  </svg>
  {#if emblem}<span><Icon name={emblem} /></span>{/if}
</div>

<style>
  .sunburst {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    container-type: size;
    overflow: hidden;
    background: color-mix(in srgb, var(--colour) 76%, black);
    color: #fbf1d8;
  }

  .rays {
    position: absolute;
    width: 100%;
    height: 100%;
    fill: color-mix(in srgb, var(--colour) 88%, black);
  }

  circle {
    fill: var(--colour);
  }

  .ringed circle {
    stroke: #e3c37e;
    stroke-width: 1;
  }

  .ringed circle + circle {
    stroke-width: 0.4;
  }

  span {
    position: relative;
    display: flex;
    font-size: 74cqmin;
  }

  .ringed span {
    font-size: 54cqmin;
  }

  :global([data-ink='low']) .sunburst {
    background: none;
  }

  :global([data-ink='low']) .rays {
    visibility: hidden;
  }

  :global([data-ink='low']) .ringed circle {
    visibility: visible;
    fill: none;
    stroke: var(--ink);
    stroke-width: 0.4;
  }

  :global([data-ink='low']) span :global(path) {
    fill: #ececec;
    stroke: var(--ink);
    stroke-width: 0.6pt;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
</style>
