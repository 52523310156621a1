<!-- @component Who would score each objective if the game ended now, as far as the viewer can tell. -->
<script lang="ts">
  import { count } from '../../../../engine/core/words';
  import { defeatedPoints, verdictsOf } from '../../../../engine/skirmish/rules/scoring';
  import { sideNamed } from '../../../../engine/skirmish/table';
  import { seatName } from '../../../../engine/skirmish/text/names';
  import Icon from '../../../ui/Icon.svelte';
  import { tooltip } from '../../../ui/tooltip.svelte';
  import { SIDE_LOOKS } from '../looks';
  import type { Director } from './director.svelte';
  import { goalsOf } from './goals';

  const { director }: { director: Director } = $props();

  const { table, play, sight } = $derived(director);
  const verdicts = $derived(sight.turn > 0 ? verdictsOf(play) : []);
  const tieBreak =
    'The points of the enemies that each side has defeated, Red’s first. If the objectives tie, the higher figure wins.';
</script>

{#snippet tally(figures: readonly number[])}
  <span class="muted">
    {#each figures as figure, side (side)}
      {side > 0 ? ' : ' : ''}<span style:color={SIDE_LOOKS[side].bright}>{figure}</span>
    {/each}
  </span>
{/snippet}

<ul class="panel" aria-label="Objectives">
  {#each goalsOf(table) as { objective, name, emblem, points, text }, nth (objective)}
    {const { seat = null, figures = [] } = $derived(verdicts[nth] ?? {})}
    {const aside = $derived(`If the game ended now, ${seat ? seatName(seat) : 'nobody'} would score it.`)}
    <li {@attach tooltip(() => ({ title: `${name}, ${count(points, 'point')}`, lines: [text], aside }))}>
      <Icon name={emblem} /><span class="name one-line">{name}</span>
      {@render tally(figures)}
      {#if seat}<b style:color={SIDE_LOOKS[sideNamed(seat)].bright}>{seatName(seat)} leads</b>{/if}
    </li>
  {/each}
  <li class="muted" {@attach tooltip(tieBreak)}>
    <Icon name="skull-crossed-bones" /><span class="name">Points defeated</span>
    {@render tally(defeatedPoints(play))}
  </li>
</ul>

<style>
  ul {
    flex: none;
    padding: 0.2rem 0.5rem;
    font-size: 0.9rem;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.35rem;
    line-height: 1.3;
    white-space: nowrap;
  }

  li :global(.icon) {
    color: var(--brass);
  }

  .name {
    flex: 1;
  }
</style>
