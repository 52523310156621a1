<!-- @component What a heat map's patches stand for, and its busiest cells in words. -->
<script lang="ts">
  import { heatColour, heatSize } from '../../board/art/heat';
  import { frequencyText } from '../figures/wording';
  import { type Spot, timesAt } from './heat';

  const STEPS = [1, 0.75, 0.5, 0.25, 0.1];
  const MOST_LISTED = 7;

  interface Props {
    spots: Spot[];
    /** The top of the scale. */
    most: number;
    onpoint: (cell: number | null) => void;
    onedit?: (cell: number) => void;
  }

  const { spots, most, onpoint, onedit }: Props = $props();
</script>

{#if spots.length === 0}
  <p class="muted">This never happened, anywhere.</p>
{:else}
  <h2 class="caption">Key</h2>
  <ul aria-label="Key">
    {#each STEPS as heat (heat)}
      <li class="row">
        <span class="ground">
          <span style:background={heatColour(heat)} style:scale={heatSize(heat)}></span>
        </span>
        {frequencyText(timesAt(heat, most))}
      </li>
    {/each}
  </ul>
  <h2 class="caption">Most often</h2>
  <ol aria-label="Most often">
    {#each spots.slice(0, MOST_LISTED) as { name, cell, times }, index (index)}
      <li>
        <button
          class="row"
          onpointerenter={() => onpoint(cell)}
          onpointerleave={() => onpoint(null)}
          onfocus={() => onpoint(cell)}
          onclick={() => (onedit ?? onpoint)(cell)}
        >
          <strong>{name}</strong>
          {frequencyText(times)}
          {#if onedit}<span class="edit">
              <span class="for-readers">Edit</span><span aria-hidden="true">›</span>
            </span>{/if}
        </button>
      </li>
    {/each}
  </ol>
{/if}

<style>
  .caption,
  p {
    margin: 0.8rem 0 0.3rem;
  }

  .row {
    position: relative;
    display: grid;
    grid-template-columns: minmax(2rem, max-content) 1fr auto;
    align-items: center;
    gap: 0.3rem;
    width: 100%;
    padding: 0.15rem 0.2rem;
    border-radius: 0.3rem;
    font-size: 0.95rem;
  }

  button:hover {
    background: #ffffff0c;
  }

  .ground {
    display: grid;
    width: 1.5rem;
    height: 1.5rem;
    border-radius: 0.25rem;
    background: var(--paper-shade);
  }

  .ground span {
    border-radius: 25%;
    box-shadow: 0 0 0 1px #2b1008a0;
  }

  strong,
  .edit {
    color: var(--brass);
    font-weight: 500;
  }
</style>
