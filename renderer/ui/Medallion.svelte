<!-- @component A piece as the panels and cards show it, 1em across. Sides differ by shape, as on the board. -->
<script lang="ts">
  import Icon from './Icon.svelte';

  const {
    emblem,
    colour,
    shape = 'round',
  }: { emblem: string; colour: string; shape?: 'round' | 'spiked' } = $props();

  const SPIKES = 12;
  const SPIKED = `polygon(${Array.from({ length: SPIKES * 2 }, (_, point) => {
    const [angle, reach] = [(point * Math.PI) / SPIKES, point % 2 === 0 ? 50 : 41];
    return `${50 + reach * Math.sin(angle)}% ${50 - reach * Math.cos(angle)}%`;
  }).join()})`;
</script>

<span class="medallion {shape}" style:--colour={colour}>
  <span class="rim" style:clip-path={shape === 'spiked' ? SPIKED : undefined}></span>
  <span class="face"><Icon name={emblem} /></span>
</span>

<style>
  .medallion {
    position: relative;
    display: inline-block;
    flex: none;
    width: 1em;
    height: 1em;
    filter: drop-shadow(0 0.03em 0.03em #000000a0);
  }

  .rim,
  .face {
    position: absolute;
    border-radius: 50%;
  }

  .rim {
    inset: 0;
    background: linear-gradient(150deg, #fbeab8, #c79a48 50%, #7c5922);
  }

  .spiked .rim {
    inset: -0.05em;
    background: linear-gradient(150deg, #a59a90, #5b514b 50%, #2e2825);
  }

  .face {
    inset: 8%;
    display: grid;
    place-items: center;
    background: radial-gradient(circle at 35% 25%, #ffffff30, #00000038), var(--colour);
    box-shadow: 0 0 0.08em #000000c0 inset;
    color: #fbf3df;
    font-size: 0.6em;
  }

  /* In print, a filter or a translucent gradient would become a bitmap. */
  :global([data-ink]) .medallion {
    filter: none;
  }

  :global([data-ink]) .face {
    background: var(--colour);
    box-shadow: none;
  }

  :global([data-ink='low']) .medallion .rim {
    background: var(--ink);
  }

  :global([data-ink='low']) .face {
    inset: 4%;
    background: white;
    color: var(--ink);
  }

  :global([data-ink='low']) .spiked .face {
    inset: 8%;
  }
</style>
