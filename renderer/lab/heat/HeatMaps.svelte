<!-- @component Where things happen, painted over the real board. The pointer or the arrow keys read a cell. -->
<script lang="ts">
  import type { Trial } from '../../../engine/balance/playing';
  import type { Report } from '../../../engine/balance/report';
  import { cellName } from '../../../engine/core/grid';
  import Board from '../../board/Board.svelte';
  import { cellToward, HEADINGS } from '../../board/layout';
  import type { BoardWords } from '../../board/words/board-words';
  import BoardReader from '../../board/words/BoardReader.svelte';
  import { useEditor } from '../../editor/context';
  import Segments from '../../ui/Segments.svelte';
  import { useDesk } from '../desk.svelte';
  import { frequencyText, gamesText } from '../figures/wording';
  import { mostOf, spotsOf } from './heat';
  import HeatKey from './HeatKey.svelte';
  import InsetGallery from './InsetGallery.svelte';

  const ZOOM_STEP = 1.25;

  const props: { trial: Trial; report: Report } = $props();

  const { module, place } = useEditor();
  const desk = useDesk();

  let frame: HTMLElement;
  let board: Board | undefined = $state();

  const trial = $derived(props.trial);
  const { heatMaps, insets = [] } = $derived(props.report);
  const options = $derived(heatMaps.map(({ id, title }) => ({ value: id, label: title })));
  const map = $derived(
    Math.max(
      0,
      heatMaps.findIndex(({ id }) => id === desk.heatMap),
    ),
  );
  const inset = $derived(
    desk.inset === null ? undefined : (insets.find(({ id }) => id === desk.inset) ?? insets.at(0)),
  );
  const insetId = $derived(inset?.id);
  const { name, terrain, markers, path } = $derived(module.lab.groundOf(trial, insetId));
  const heatMap = $derived((inset?.heatMaps ?? heatMaps)[map]);
  // Insets share a scale, so that they can be compared.
  const mostOfInsets = $derived(mostOf(insets.map((each) => each.heatMaps[map])));
  const most = $derived(inset ? mostOfInsets : mostOf([heatMap]));
  const spots = $derived(spotsOf(heatMap, terrain.grid, most));
  // Another map has other cells.
  let pointed: number | null = $derived((void terrain, null));
  const pointedName = $derived(pointed === null ? null : cellName(terrain.grid, pointed));

  function point(cell: number | null): void {
    pointed = cell;
    if (cell !== null) board?.reveal(cell);
  }

  function words(): BoardWords {
    const { grid } = terrain;
    return {
      grid,
      squareAt(cell) {
        const square = cellName(grid, cell);
        return { name: square, ground: frequencyText(heatMap.cells[square] ?? 0) };
      },
    };
  }

  function edit(cell: number): void {
    if (path) void place.goTo(path, cellName(terrain.grid, cell));
  }

  function press(event: KeyboardEvent): void {
    const heading = HEADINGS[event.key];
    if (event.ctrlKey || event.metaKey) return;
    if (heading) point(pointed === null ? (spots[0]?.cell ?? 0) : cellToward(terrain.grid, pointed, heading));
    else if (event.key === 'Enter' && pointed !== null) edit(pointed);
    else if (event.key === '+' || event.key === '-')
      board?.zoomBy(event.key === '+' ? ZOOM_STEP : 1 / ZOOM_STEP);
    else return;
    event.preventDefault();
  }
</script>

<div data-panels class={['heat', { 'with-insets': insets.length > 0 }]}>
  {#if insets.length > 0}
    <InsetGallery
      {trial}
      report={props.report}
      {map}
      most={mostOfInsets}
      bind:chosen={() => insetId ?? null, (chosen) => (desk.inset = chosen)}
    />
  {/if}
  <header>
    <Segments label="Heat map" {options} bind:value={() => heatMap.id, (chosen) => (desk.heatMap = chosen)} />
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
  <div
    bind:this={frame}
    class="board"
    role="application"
    aria-label="Heat map. The arrow keys read its cells."
    tabindex="0"
    onkeydown={press}
  >
    {#key terrain}
      <Board
        bind:this={board}
        {terrain}
        scene={{ pieces: [], highlights: [], markers, patches: spots, cursor: pointed ?? undefined }}
        reducedMotion
        label="{heatMap.title}, on {name}"
        onpoint={(cell) => (pointed = cell)}
      />
    {/key}
  </div>
  <aside class="panel">
    {#if insets.length > 0}
      <h2>{inset?.name ?? name}</h2>
      <p class="about muted">
        {inset
          ? `As it is drawn, in the ${gamesText(inset.games)} that showed it.`
          : 'Whatever lay in each place.'}
      </p>
    {/if}
    <p class="reading" role="status" data-testid="heat-reading">
      {#if pointedName}
        <strong>{pointedName}</strong> {frequencyText(heatMap.cells[pointedName] ?? 0)}
      {:else}
        <span class="muted">Point at a tile for its figure, or press F3.</span>
      {/if}
    </p>
    <HeatKey {spots} {most} onpoint={point} onedit={path ? edit : undefined} />
  </aside>
</div>

<BoardReader
  label="{heatMap.title}, on {name}"
  {words}
  cursor={() => pointed ?? spots[0]?.cell ?? 0}
  onpoint={(cell) => {
    point(cell);
    frame.focus();
  }}
/>

<style>
  .heat {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) 13.5rem;
    gap: 0.6rem;
    padding: 0.7rem;
  }

  .with-insets {
    grid-template-columns: minmax(0, 4fr) minmax(0, 5fr) 13.5rem;
  }

  .with-insets > :global(:first-child) {
    grid-row: span 2;
  }

  h2 {
    color: var(--brass-bright);
    font: 700 1.15rem/1.2 var(--book);
  }

  .about {
    margin-bottom: 0.4rem;
    font-size: 0.88rem;
    line-height: 1.15;
  }

  .board {
    border-radius: 0.3rem;
  }

  aside {
    grid-area: 1 / -2 / span 2;
    padding: 0.6rem 0.7rem;
    overflow-y: auto;
  }

  .reading {
    height: 2.2rem;
    padding: 0 0.55rem;
    border-radius: 0.35rem;
    background: #17110c;
    line-height: 2.2rem;
    white-space: nowrap;
  }

  .reading .muted {
    display: flex;
    align-items: center;
    height: 100%;
    font-size: 0.9rem;
    line-height: 1.05;
    white-space: normal;
  }

  strong {
    margin-right: 0.3rem;
    color: var(--brass-bright);
  }
</style>
