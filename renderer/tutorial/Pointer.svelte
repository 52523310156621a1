<!-- @component A dashed ring round a thing to look at, or a ring and an arrow for one to click. Clicks go through. -->
<script lang="ts">
  import { type Sighting, spotText } from './spots';

  const { spot, box, means }: Sighting & { means: 'look' | 'click' } = $props();

  /** The arrow comes from the middle of the window, except for small things, whose neighbours it would hide. */
  const side = $derived.by(() => {
    if (box.top < innerHeight / 6) return 'below';
    if ('tile' in spot || box.width < innerWidth / 7) return 'above';
    return box.left + box.width / 2 < innerWidth / 2 ? 'right' : 'left';
  });
</script>

<div
  class={['ring', side, means]}
  data-testid="pointer-{means}"
  data-spot={spotText(spot)}
  aria-hidden="true"
  style:left="{box.left}px"
  style:top="{box.top}px"
  style:width="{box.width}px"
  style:height="{box.height}px"
>
  {#if means === 'click'}<span class="arrow">
      <svg viewBox="0 0 24 26"><path d="M8 2h8v10h6L12 24 2 12h6z" /></svg>
    </span>{/if}
</div>

<style>
  .ring {
    position: fixed;
    z-index: 5;
    pointer-events: none;
  }

  .ring::before {
    content: '';
    position: absolute;
    inset: -0.3rem;
    border: 0.2rem solid var(--coach-mark);
    border-radius: 0.7rem;
    box-shadow:
      0 0 0 0.1rem #fff,
      0 0 0 0.08rem #fff inset,
      0 0 1rem 0.3rem color-mix(in srgb, var(--coach-mark) 70%, transparent);
    animation: close-in 0.35s ease-out;
  }

  .look::before {
    inset: -0.4rem;
    border-style: dashed;
    border-width: 0.25rem;
    animation:
      close-in 0.35s ease-out,
      swell 0.6s 0.35s ease-in-out 6 alternate;
  }

  .arrow {
    --size: 2.2rem;
    --beyond: calc(100% + 0.5rem);
    position: absolute;
    top: calc(50% - var(--size) / 2);
    left: calc(50% - var(--size) / 2);
    width: var(--size);
    height: var(--size);
  }

  .above .arrow {
    top: auto;
    bottom: var(--beyond);
  }

  .below .arrow {
    top: var(--beyond);
    rotate: 180deg;
  }

  .left .arrow {
    right: var(--beyond);
    left: auto;
    rotate: -90deg;
  }

  .right .arrow {
    left: var(--beyond);
    rotate: 90deg;
  }

  svg {
    display: block;
    height: 100%;
    margin: auto;
    fill: var(--coach-mark);
    stroke: #fff;
    stroke-width: 1.8;
    stroke-linejoin: round;
    filter: drop-shadow(0 0 0.15rem #000);
    animation: beckon 0.6s ease-in-out 8 alternate;
  }

  @keyframes close-in {
    from {
      inset: -1.6rem;
      opacity: 0;
    }
  }

  @keyframes swell {
    to {
      inset: -0.8rem;
    }
  }

  @keyframes beckon {
    to {
      translate: 0 -0.45rem;
    }
  }
</style>
