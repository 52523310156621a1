<!-- @component The open map with its problems, between a bar of views and a line that says what is pointed at. -->
<script lang="ts" generics="Content extends DrawnMap, Of extends Mapped<Content>">
  import { type Snippet, tick, untrack } from 'svelte';
  import { cellName, cellNamed } from '../../../engine/core/grid';
  import type { DrawnMap, Mapped } from '../../../engine/editing/maps';
  import { Camera } from '../../board/camera';
  import type { Terrain } from '../../board/scene';
  import { barriersOf, type BoardWords } from '../../board/words/board-words';
  import CommandButton from '../../shell/commands/CommandButton.svelte';
  import CanvasFooter from '../canvas/CanvasFooter.svelte';
  import GridCanvas from '../canvas/GridCanvas.svelte';
  import { ACCENT, type Pen } from '../canvas/pen';
  import { drawProblems } from '../canvas/problem-marks';
  import type { MapStudio } from './map-studio.svelte';

  interface Props {
    studio: MapStudio<Content, Of>;
    terrain: Terrain;
    /** Draws under the problems. Pass a new function to have it drawn again. */
    marks: (pen: Pen) => void;
    describe: (cell: number) => string;
    /** What the map in words needs besides. */
    edges: Pick<BoardWords, 'barrierAt' | 'hasDiagonals'>;
    /** What the overlay comes to. */
    summary?: string;
    /** Stands in the middle of a map that has nothing on it yet. */
    invitation?: string;
    /** The controls that choose an overlay. */
    views: Snippet;
  }

  const { studio, terrain, marks, describe, edges, summary, invitation, views }: Props = $props();

  const { editor, easel, selection, cameras } = untrack(() => studio);
  const camera = untrack(() => cameras.get(studio.map.id) ?? new Camera(terrain.bounds));
  untrack(() => cameras.set(studio.map.id, camera));

  let canvas: GridCanvas;

  const pointed = $derived(easel.touch?.isInside ? easel.touch.cell : undefined);
  const name = $derived(pointed === undefined ? undefined : cellName(easel.grid, pointed));
  const problems = $derived(editor.problems.within(studio.path));

  const allMarks = $derived.by(() => {
    const shown = { marks, problems, labels: studio.map.labels ?? [], spotlit: editor.place.spotlight?.cell };
    return (pen: Pen): void => {
      shown.marks(pen);
      // A label is dragged by its cell.
      if (easel.tool.id === 'label')
        for (const cell of shown.labels.map(({ at }) => cellNamed(pen.grid, at)))
          if (cell >= 0) pen.outline(new Set([cell]), ACCENT, 1.5);
      drawProblems(pen, shown.problems, shown.spotlit);
    };
  });

  $effect(() => {
    const spotlit = editor.place.spotlight?.cell;
    if (spotlit === undefined) return;
    void tick().then(() => {
      const cell = cellNamed(easel.grid, spotlit);
      if (cell >= 0) canvas?.show(cell);
    });
  });

  function words(): BoardWords {
    const { grid } = easel;
    const labels = Map.groupBy(studio.map.labels ?? [], ({ at }) => at);
    return {
      ...edges,
      grid,
      squareAt(cell) {
        const name = cellName(grid, cell);
        const things = labels.get(name)?.map(({ text }) => ({ heading: 'Labels', name: text }));
        return { name, ground: describe(cell), things };
      },
    };
  }

  export function redraw(): void {
    canvas?.redraw();
  }
</script>

<div class="map">
  <header>
    {@render views()}
    <div class="zoom">
      <CommandButton id="grid-lines" text="Grid" />
      <CommandButton id="zoom-out" sign="−" />
      <CommandButton id="zoom-in" sign="+" />
      <CommandButton id="zoom-fit" />
    </div>
  </header>
  <div class="sheet" data-path={studio.path}>
    <GridCanvas
      bind:this={canvas}
      {easel}
      {selection}
      {camera}
      {terrain}
      {words}
      marks={allMarks}
      label="The map “{studio.map.name}”"
    />
    {#if summary}<p class="summary" data-testid="overlay-summary">{summary}</p>{/if}
    {#if invitation}<p class="summary invitation">{invitation}</p>{/if}
  </div>
  <CanvasFooter
    pointed={name}
    description={pointed === undefined
      ? ''
      : [describe(pointed), ...barriersOf({ ...edges, grid: easel.grid }, pointed)].join(', ')}
    problem={name === undefined ? undefined : problems.find(({ cell }) => cell === name)}
    hint={easel.hint}
  />
</div>

<style>
  .map {
    display: grid;
    grid-template: auto minmax(0, 1fr) 1.7rem / minmax(0, 1fr);
  }

  header {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    padding: 0.2rem 0.5rem;
    overflow: hidden;
    border-bottom: 1px solid var(--line);
    background: #211811;
    font-size: 0.92rem;
  }

  header > :global(.segments) {
    flex: 0 1 20rem;
  }

  .zoom {
    display: flex;
    margin-left: auto;
  }

  .sheet {
    position: relative;
  }

  .summary {
    position: absolute;
    top: 0.4rem;
    left: 0.5rem;
    padding: 0.15rem 0.7rem;
    border: 1px solid var(--line);
    border-radius: 1rem;
    background: #17110cee;
    font-size: 0.92rem;
    pointer-events: none;
  }

  .invitation {
    top: 50%;
    left: 50%;
    padding: 0.6rem 1rem;
    text-align: center;
    translate: -50% -50%;
  }
</style>
