<!-- @component Stats as a card shows them, five to a row. -->
<script lang="ts">
  import { signed } from '../../../../engine/core/words';
  import type { Stat } from '../../../../engine/generated/skirmish';
  import { STATS } from '../../../../engine/skirmish/content/vocabulary';
  import { STAT_MEANINGS, STAT_NAMES } from '../../../../engine/skirmish/text/names';
  import Icon from '../../../ui/Icon.svelte';
  import { STAT_EMBLEMS } from '../looks';

  interface Props {
    stats: Partial<Record<Stat, number>>;
    /** What they were. Those that differ get an arrow. */
    before?: Partial<Record<Stat, number>>;
    /** They are added to another's, so they have signs, and 0 is a dash. */
    added?: boolean;
    /** Those that get the mark of a reconstruction. */
    reconstructed?: readonly string[];
  }

  const { stats, before = stats, added = false, reconstructed = [] }: Props = $props();

  const written = (amount: number): string =>
    added && amount === 0 ? '–' : added || amount < 0 ? signed(amount) : String(amount);
</script>

<dl>
  {#each STATS as stat (stat)}
    {const amount = $derived(stats[stat] ?? 0)}
    {const change = $derived(amount - (before[stat] ?? 0))}
    <div class={{ up: change > 0, down: change < 0 }} title={STAT_MEANINGS[stat]}>
      <dt>{STAT_NAMES[stat]}</dt>
      <dd>
        <Icon name={STAT_EMBLEMS[stat]} />{written(amount)}{#if reconstructed.includes(stat)}<sup>†</sup>{/if}
        {#if change !== 0}
          <i aria-hidden="true"></i><span class="for-readers">({signed(change)})</span>
        {/if}
      </dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    flex: none;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: 1px;
    margin: 0;
    border-bottom: 1px solid #b39b6a;
    background: #b39b6a;
  }

  div {
    padding: 0.15em 0 0.2em;
    background: var(--bare, #f0e0b6);
    text-align: center;
  }

  .up {
    background: var(--bare, #d3e8b8);
  }

  .down {
    background: var(--bare, #f5c9b8);
  }

  dt {
    color: var(--ink-soft);
    font: 700 1em/1.05 var(--plain);
  }

  dd {
    position: relative;
    margin: 0;
    font: 700 1.35em/1 var(--book);
    font-variant-numeric: lining-nums;
    white-space: nowrap;
  }

  dd :global(.icon) {
    margin-right: 0.15em;
    color: var(--line-art, #7c5922);
    font-size: 0.75em;
  }

  sup {
    font-size: 0.74em;
    font-weight: 400;
    line-height: 0;
    vertical-align: 0.25em;
  }

  i {
    display: inline-block;
    width: 0.45em;
    height: 0.45em;
    margin-left: -0.15em;
    background: #2c6a1c;
    clip-path: polygon(50% 0, 100% 100%, 0 100%);
    vertical-align: 0.1em;
  }

  .down i {
    background: #a32414;
    scale: 1 -1;
  }
</style>
