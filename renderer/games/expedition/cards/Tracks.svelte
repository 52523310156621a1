<!-- @component The tracks down the edges of a printed card: health on the left, energy on the right. -->
<script lang="ts">
  import { runsOf, type Track } from '../../../../engine/expedition/print/pieces/tracks';
  import Icon from '../../../ui/Icon.svelte';
  import { RESOURCE_LOOKS } from '../looks';

  const { tracks }: { tracks: Track[] } = $props();
</script>

{#each tracks as track (track.resource)}
  {const { resource, usual, most } = $derived(track)}
  {const runs = $derived(runsOf(track))}
  <div
    class={['track', resource, { split: runs.length > 1 }]}
    role="img"
    aria-label="Track of {resource}, 0 to {most}"
    style:--tint={RESOURCE_LOOKS[resource].ink}
  >
    {#each runs as run, place (place)}
      {#each run as value, index (value)}
        {const isUsual = $derived(runs.length === 1 && value === usual)}
        <span class={{ usual: isUsual, raised: value > usual, first: place > 0 && index === 0 }}>
          {#if isUsual}<Icon name={RESOURCE_LOOKS[resource].emblem} />{/if}
          {place > 0 ? `+${value}` : value}
        </span>
      {/each}
    {/each}
    {#if runs.length > 1}<span class="usual"><Icon name={RESOURCE_LOOKS[resource].emblem} /></span>{/if}
  </div>
{/each}

<style>
  .track {
    display: flex;
    flex-direction: column-reverse;
    gap: 1.5pt;
    width: 15pt;
    font: 700 11pt/1 var(--book);
    font-variant-numeric: lining-nums;
  }

  .health {
    grid-area: left;
    margin: 0 3pt 0 0.5pt;
  }

  .energy {
    grid-area: right;
    margin: 0 0.5pt 0 3pt;
  }

  .split {
    gap: 1pt;
    font-size: 7pt;
  }

  span {
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    border: 0.75pt solid var(--edging);
    border-radius: 3pt;
    background: var(--paper);
    color: var(--line-art, var(--tint));
  }

  .usual {
    background: var(--bare, var(--tint));
    color: var(--on-frame);
  }

  .usual :global(.icon) {
    font-size: 9pt;
  }

  /* Only a power takes a marker this far. */
  .raised {
    border-style: dashed;
    background: none;
    color: var(--on-frame);
  }

  .first {
    margin-bottom: 4pt;
  }
</style>
