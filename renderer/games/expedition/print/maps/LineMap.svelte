<!-- @component A map in lines on white, with all that the rules depend on. -->
<script lang="ts">
  import { ENTRY, SPAWN_SYMBOLS, TARGET, TIERS } from '../../../../../engine/expedition/map/board';
  import { boldFont } from '../../../../board/art/lettering';
  import { contains, distanceBetween, grown } from '../../../../board/geometry';
  import { CELL_SIZE } from '../../../../board/scene';
  import type { OverlayProps } from '../../../../print/boards/board-painting';
  import { FONTS } from '../../art/ink';
  import { SPAWN_EMBLEM } from '../../art/landmarks';
  import { LONGEST_TRAIL, sealsOf, trailsOf } from '../../art/links';
  import Emblem from './Emblem.svelte';
  import Lettering from '../../../../print/boards/Lettering.svelte';
  import { lineWorkOf } from './line-work';
  import type { MapArt } from './map-art';

  const { art, area, scale }: Pick<OverlayProps<MapArt>, 'art' | 'area' | 'scale'> = $props();

  const { tiles, joins, barriers, marked } = $derived(lineWorkOf(art.plan.roads, area));
  const trails = $derived(
    trailsOf(art.plan).filter(({ from, to }) => distanceBetween(from, to) <= LONGEST_TRAIL),
  );
  const seals = $derived(sealsOf(art.plan).filter(({ at }) => contains(grown(area, CELL_SIZE), at)));
  const pipsOf = (symbol: string): number => TIERS.findIndex((tier) => SPAWN_SYMBOLS[tier] === symbol) + 1;
</script>

<g fill="none" stroke="black" stroke-width="2" stroke-linejoin="round">
  {#each trails as { from, bow, to }, index (index)}
    <path d="M{from.x} {from.y}Q{bow.x} {bow.y} {to.x} {to.y}" stroke-width="3" stroke-dasharray="9 9" />
  {/each}
  <path d={joins} fill="#ccc" stroke-width="1" />
  <path d={tiles} fill="white" />
</g>
<path d={barriers} />
{#each marked as { x, y, symbol } (`${x} ${y}`)}
  {const pips = $derived(pipsOf(symbol))}
  <g transform="translate({x} {y})">
    {#if symbol === ENTRY}
      <g fill="none" stroke="black" stroke-width="2" stroke-linejoin="round" transform="scale(1.25)">
        <path d="M0 -10Q8 8 22 20H-22Q-8 8 0 -10V-25L15 -20L0 -15" />
        <path d="M0 3Q2 14 7 20H-7Q-2 14 0 3Z" fill="black" />
      </g>
    {:else if symbol === TARGET}
      <g fill="none" stroke="black">
        <circle r="32" stroke-width="4" />
        <circle r="20" stroke-width="2.5" />
        <circle r="7" fill="black" />
      </g>
    {:else if pips > 0}
      <Emblem name={SPAWN_EMBLEM} y={-9} size={46} fill="black" />
      {#each { length: pips }, pip (pip)}
        <circle cx={(pip - (pips - 1) / 2) * 15} cy="25" r="5.5" />
      {/each}
    {:else}
      <Lettering text={symbol} x={0} y={0} size={44} {scale} font={boldFont} colour="white" />
    {/if}
  </g>
{/each}
{#each seals as { at, name }, index (index)}
  <circle cx={at.x} cy={at.y} r="18" fill="white" stroke="black" stroke-width="3.5" />
  <Lettering text={name} {...at} size={25} {scale} font={FONTS.title} />
{/each}
