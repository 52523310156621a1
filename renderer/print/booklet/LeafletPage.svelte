<!-- @component A page of a leaflet, as it has been paginated. -->
<script lang="ts">
  import { EMBLEM_CREDIT } from '../../../engine/print/booklet/cover';
  import './inks.css';
  import { figureAt } from '../../../engine/print/booklet/items';
  import {
    type LeafletPageContent,
    PAGE_MARGINS,
    textAreaOf,
  } from '../../../engine/print/booklet/leaflet-pages';
  import { BAND_GAP, COLUMN_GAP, columnWidth, SPACE_ABOVE } from '../../../engine/print/booklet/pagination';
  import { usePrintModule } from '../context';
  import FaceView from '../FaceView.svelte';
  import type { DesignProps } from '../print-module';
  import ItemView from './ItemView.svelte';
  import Ruling from './Ruling.svelte';

  const { face, ink }: DesignProps<LeafletPageContent> = $props();

  const module = usePrintModule();
  const { bands, typeSize, overflows, footer, label, hasRulings } = $derived(face.content);
</script>

<div
  class="leaf booklet-inks"
  data-overflow={overflows}
  style:inset="{PAGE_MARGINS.top}pt {PAGE_MARGINS.side}pt {PAGE_MARGINS.bottom}pt"
  style:font-size="{typeSize}pt"
  style:gap="{BAND_GAP}em"
>
  {#each bands as columns, band (band)}
    {const width = $derived(columnWidth(textAreaOf(face).width, columns.length))}
    <div class="band" style:gap="{COLUMN_GAP}pt">
      {#each columns as items, column (column)}
        <div style:width="{width}pt">
          {#each items as item, index (index)}
            <div style:margin-top="{index && SPACE_ABOVE[item.kind]}em">
              {#if item.kind === 'figure'}
                <FaceView {module} face={figureAt(item.face, width)} bleed={0} {ink} />
              {:else}
                <ItemView {item} symbols={module.booklet.symbols} />
              {/if}
            </div>
          {/each}
        </div>
      {/each}
    </div>
  {/each}
  <footer>
    <div><span class="title">{footer}</span><b>{label}</b></div>
    <small>
      {#if hasRulings}<Ruling text="Text like this" /> is our ruling, where the published game is silent.{/if}
    </small>
    <small>{EMBLEM_CREDIT}</small>
  </footer>
</div>

<style>
  .leaf {
    position: absolute;
    display: flex;
    flex-direction: column;
  }

  .band {
    display: flex;
  }

  .band > div {
    flex: none;
  }

  footer {
    position: absolute;
    inset: calc(100% + 8pt) 0 auto;
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    padding-top: 2pt;
    border-top: 1px solid var(--rule);
    color: var(--ink-soft);
    font: 500 7pt/1.3 var(--display);
    font-variant-numeric: lining-nums;
    white-space: nowrap;
  }

  footer div {
    display: flex;
    grid-column: span 2;
    justify-content: space-between;
    gap: 10pt;
  }

  .title {
    align-self: center;
    font-size: 6.2pt;
    line-height: 1;
    overflow-wrap: anywhere;
    white-space: normal;
  }

  b {
    color: var(--accent);
    font-size: 8pt;
    text-align: right;
  }

  small {
    font: 7pt/1.1 var(--book);
    font-variant-numeric: lining-nums;
  }
</style>
