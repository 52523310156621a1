<!-- @component A character's sheet, filled in or blank. It is white, to be written on. -->
<script lang="ts">
  import { STATS } from '../../../../engine/skirmish/content/vocabulary';
  import type { Faces } from '../../../../engine/skirmish/print/faces';
  import { STAT_NAMES } from '../../../../engine/skirmish/text/names';
  import '../../../print/booklet/inks.css';
  import type { DesignProps } from '../../../print/print-module';
  import Icon from '../../../ui/Icon.svelte';
  import { STAT_EMBLEMS } from '../looks';
  import SheetBody from './SheetBody.svelte';
  import SheetHead from './SheetHead.svelte';
  import SheetTrack from './SheetTrack.svelte';

  const { face }: DesignProps<Faces['character-sheet']> = $props();

  /** On a blank sheet. */
  const USUAL_TRACK = 9;

  const { character, maxEndurance } = $derived(face.content);
  const stats = $derived(character?.stats);
</script>

<div class="sheet booklet-inks">
  <SheetHead {character} />
  <dl>
    {#each STATS as stat (stat)}
      <div>
        <dt><Icon name={STAT_EMBLEMS[stat]} />{STAT_NAMES[stat]}</dt>
        <dd>{stats?.[stat].toString().replace('-', '−')}</dd>
      </div>
    {/each}
  </dl>
  <div class="tracks">
    <SheetTrack name="Endurance" most={maxEndurance} start={stats && Math.min(stats.end, maxEndurance)} />
    {#if stats?.mana !== 0}<SheetTrack
        name="Mana"
        most={stats?.mana ?? USUAL_TRACK}
        start={stats?.mana}
      />{/if}
    <SheetTrack name="Injuries" most={stats?.tuf ?? USUAL_TRACK} start={0} endsInDefeat={Boolean(stats)} />
  </div>
  <SheetBody {character} isWide={face.width > face.height} />
  <small>
    <span>{character?.battlegroup}</span><span>
      The core rules and the races’ stats are our reconstruction.
    </span>
  </small>
</div>

<style>
  .sheet {
    position: absolute;
    inset: calc(var(--bleed) + 6pt);
    display: grid;
    grid-template: auto auto auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 5pt;
    padding: 6pt 7pt 3pt;
    border: 3px double var(--rule);
    border-radius: 6pt;
    font-variant-numeric: lining-nums;
  }

  dl {
    display: grid;
    grid-template-columns: repeat(10, auto);
    margin: 0;
    border: 1px solid var(--rule);
    border-radius: 3pt;
    text-align: center;
  }

  dl div + div {
    border-left: 1px solid var(--faint);
  }

  dt {
    display: grid;
    justify-items: center;
    min-width: 20pt;
    padding-top: 2pt;
    color: var(--accent);
    font: 700 6.5pt/1.15 var(--plain);
  }

  dt :global(.icon) {
    font-size: 9pt;
  }

  dd {
    height: 16pt;
    margin: 0;
    font-size: 13pt;
    font-weight: 700;
    line-height: 15pt;
  }

  .tracks {
    display: grid;
    gap: 2pt;
  }

  small {
    display: flex;
    justify-content: space-between;
    gap: 6pt;
    color: var(--ink-soft);
    font-size: 6.2pt;
    font-style: italic;
    line-height: 1;
  }

  small span:first-child {
    overflow-wrap: anywhere;
  }

  small span:last-child {
    flex: none;
  }
</style>
