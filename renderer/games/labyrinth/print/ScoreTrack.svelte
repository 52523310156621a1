<script lang="ts">
  import { type Faces, SCORES_ON_A_TRACK } from '../../../../engine/labyrinth/print/faces';
  import type { DesignProps } from '../../../print/print-module';
  import Icon from '../../../ui/Icon.svelte';
  import { STAT_EMBLEMS } from '../looks';

  const { face }: DesignProps<Faces['score-track']> = $props();
</script>

<ol>
  {#each { length: SCORES_ON_A_TRACK }, index (index)}
    <li>
      {#if index === 0}<small><Icon name={STAT_EMBLEMS.points} /> Score</small>{/if}
      {face.content.first + index}
    </li>
  {/each}
</ol>

<style>
  ol {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: repeat(5, 1fr) / repeat(5, 1fr);
    gap: 3pt;
    padding: calc(var(--bleed) + 6pt);
    background: #2c2733;
  }

  li {
    display: grid;
    place-content: center;
    border: 0.75pt solid #c4943f;
    border-radius: 5pt;
    background: #f6ebd0;
    font: 700 28pt/1 var(--book);
    font-variant-numeric: lining-nums;
    text-align: center;
  }

  li:nth-child(even) {
    background: #e6d4a8;
  }

  small {
    font: 700 10pt var(--display);
  }

  :global([data-ink='low']) ol,
  :global([data-ink='low']) li {
    border-color: var(--ink);
    background: none;
  }
</style>
