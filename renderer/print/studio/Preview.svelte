<!-- @component The pages of a plan, in rows. Only the rows in sight exist. -->
<script lang="ts">
  import { count } from '../../../engine/core/words';
  import type { Page } from '../../../engine/print/pages';
  import LargePage from './LargePage.svelte';
  import { feedingAdvice, sheetsFor } from './paper-count';
  import Sheet from './Sheet.svelte';
  import type { Studio } from './studio.svelte';

  interface Props {
    studio: Studio;
    pages: Page[];
    /** While false, the pages are those of other options, and only their blank paper is shown. */
    isCurrent: boolean;
  }

  // In pixels.
  const NARROWEST = 190;
  const GAP = 18;
  const CAPTION = 30;

  const EMPTY: Record<Studio['scope'], string> = {
    all: 'Tick a part under “What to print”.',
    changed: 'Nothing in the ticked parts has changed since you last printed.',
    picked: 'Choose some cards under “What to print”.',
  };

  const { studio, pages, isCurrent }: Props = $props();

  let width = $state(0);
  let height = $state(0);
  let scrolled = $state(0);
  let enlarged: number | null = $state(null);

  // An even number keeps each back beside its front.
  const columns = $derived(pages.length <= 2 ? 2 : Math.max(2, 2 * Math.floor(width / (2 * NARROWEST))));
  const cellWidth = $derived(Math.max(1, (width - GAP) / columns - GAP));
  const tallest = $derived(pages.reduce((most, page) => Math.max(most, page.height / page.width), 0));
  const within = $derived({
    width: cellWidth,
    height: Math.max(1, Math.min(cellWidth * tallest, height - CAPTION - GAP)),
  });
  const rowHeight = $derived(within.height + CAPTION + GAP / 2);
  const rows = $derived(Math.ceil(pages.length / columns));
  const top = $derived(Math.max(0, Math.min(scrolled, rows * rowHeight - height)));
  const inSight = $derived({ from: Math.floor(top / rowHeight), to: Math.ceil((top + height) / rowHeight) });
  // A blank row on either side gives the Tab key somewhere to go.
  const firstRow = $derived(Math.max(0, inSight.from - 1));
  const indices = $derived([...pages.keys()].slice(firstRow * columns, (inSight.to + 1) * columns));

  const sheets = $derived(sheetsFor(pages, studio.job));
  const advice = $derived(isCurrent ? feedingAdvice(pages, studio.job) : null);
  const paper = $derived(studio.settings.paper === 'a4' ? 'A4' : 'US Letter');
</script>

<section aria-label="Preview" aria-busy={!isCurrent}>
  <header>
    <p role="status" data-testid="page-count">
      {#if !isCurrent}
        Laying out the pages…
      {:else if pages.length > 0}
        <b>{count(pages.length, 'page')}</b> on {count(sheets, 'sheet')} of {paper}
      {/if}
    </p>
    {#if pages.length > 0}<span class="muted">{advice ?? 'Choose a page to see it large'}</span>{/if}
  </header>
  <div
    class="scroller"
    bind:clientWidth={width}
    bind:clientHeight={height}
    onscroll={({ currentTarget }) => (scrolled = currentTarget.scrollTop)}
  >
    {#if pages.length > 0}
      <ol
        style:height="{rows * rowHeight}px"
        style:padding="{firstRow * rowHeight}px {GAP}px 0"
        style:grid="auto-flow {rowHeight}px / repeat({columns}, {cellWidth}px)"
        style:column-gap="{GAP}px"
      >
        {#each indices as index (index)}
          {const page = $derived(pages[index])}
          {const row = $derived(Math.floor(index / columns))}
          <li style:padding-top="{GAP / 2}px" aria-posinset={index + 1} aria-setsize={pages.length}>
            <Sheet {studio} {page} {within} isBlank={!isCurrent || row < inSight.from || row >= inSight.to}>
              <button
                aria-label="Page {index + 1}: {page.label}"
                disabled={!isCurrent}
                onclick={() => (enlarged = index)}
              ></button>
            </Sheet>
            <span class="label one-line" style:line-height="{CAPTION}px">
              {#if isCurrent}<b>{index + 1}</b>{page.label === String(index + 1)
                  ? ''
                  : page.label}{:else}&nbsp;{/if}
            </span>
          </li>
        {/each}
      </ol>
    {:else if isCurrent}
      <div class="empty">
        <h2>Nothing to print</h2>
        <p class="muted">{EMPTY[studio.scope]}</p>
      </div>
    {/if}
  </div>
</section>

{#if enlarged !== null && isCurrent && enlarged < pages.length}
  <LargePage {studio} {pages} bind:index={enlarged} onclose={() => (enlarged = null)} />
{/if}

<style>
  section {
    display: grid;
    flex: 1;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
  }

  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    height: 2.4rem;
    padding: 0 1.2rem;
  }

  header b {
    color: var(--brass-bright);
  }

  .scroller {
    overflow: hidden scroll;
    overflow-anchor: none;
  }

  ol {
    display: grid;
  }

  li {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
  }

  button {
    position: absolute;
    inset: 0;
    cursor: zoom-in;
  }

  button:hover:enabled {
    box-shadow: 0 0 0 3px var(--brass);
  }

  .label {
    flex: none;
    max-width: 100%;
    color: var(--muted);
    font-size: 0.9rem;
  }

  .label b {
    margin-right: 0.5em;
    color: var(--text);
  }

  .empty {
    display: grid;
    place-content: center;
    gap: 0.5rem;
    height: 100%;
    text-align: center;
  }
</style>
