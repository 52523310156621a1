<!-- @component The open map with its overlays, between a bar of views and a line that says what is pointed at. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { cellName, cellNamed } from '../../../../../engine/core/grid';
  import { featuresOf, tidied } from '../../../../../engine/expedition/editing/map/draft';
  import { inkAt } from '../../../../../engine/expedition/editing/map/painting';
  import { standing } from '../../../../../engine/expedition/editing/map/position';
  import { Survey } from '../../../../../engine/expedition/editing/map/survey';
  import type { MapContent } from '../../../../../engine/generated/expedition';
  import { Camera } from '../../../../board/camera';
  import CanvasFooter from '../../../../editor/canvas/CanvasFooter.svelte';
  import GridCanvas from '../../../../editor/canvas/GridCanvas.svelte';
  import type { Pen } from '../../../../editor/canvas/pen';
  import { drawProblems } from '../../../../editor/canvas/problem-marks';
  import { loadEmblems } from '../../../../ui/emblems';
  import { TOKEN_LOOKS } from '../../looks';
  import { nameOfInk } from './inks';
  import { drawLabelHandles, drawPieces, drawTokens } from './marks';
  import { cutOffOverlay, distanceOverlay, landingOverlay } from './overlays';
  import { castOn } from './positions.svelte';
  import { Sketch } from './sketch';
  import type { Studio } from './studio.svelte';
  import { terrainsIn } from './terrains';
  import ViewBar from './ViewBar.svelte';

  const props: { studio: Studio } = $props();

  /** A larger map is measured when a stroke ends, and not for each of its cells. */
  const MOST_CELLS_MEASURED_LIVE = 1600;

  const studio = untrack(() => props.studio);
  const { editor, easel, selection, cameras } = studio;
  const sketch = new Sketch();
  const terrainOf = terrainsIn(editor);

  let canvas: GridCanvas;
  const last: { measured?: MapContent } = {};

  const map = $derived(studio.map);
  const sound = $derived(tidied(map));
  const terrain = $derived(terrainOf(sound));
  const camera = untrack(() => cameras.get(map.id) ?? new Camera(terrain.bounds));
  untrack(() => cameras.set(map.id, camera));

  const pointed = $derived(easel.touch?.isInside ? easel.touch.cell : undefined);
  const isMeasuringPutOff = $derived(
    easel.stroke !== null && easel.grid.width * easel.grid.height > MOST_CELLS_MEASURED_LIVE,
  );
  const settled = $derived((last.measured = isMeasuringPutOff ? (last.measured ?? sound) : sound));
  const survey = $derived(new Survey(settled));
  const overlay = $derived.by(() => {
    if (studio.overlay === 'distance') return distanceOverlay(survey);
    if (studio.overlay === 'cut-off') return cutOffOverlay(survey);
    if (studio.overlay === 'none') return undefined;
    const [picked] = selection.cells.size === 1 ? selection.cells : [];
    return landingOverlay(survey, picked ?? pointed, studio.die);
  });

  const position = $derived(studio.positions.on(map));
  const cast = $derived(Object.keys(position).length > 0 ? castOn(editor, map) : []);
  const pieces = $derived(standing(position, sound, cast));
  const problems = $derived(editor.problems.within(studio.path));
  const emblems = $derived([...Object.values(TOKEN_LOOKS), ...cast].map(({ emblem }) => emblem).join(' '));

  const marks = $derived.by(() => {
    const shown = { sound, overlay, pieces, cast, problems, spotlit: editor.place.spotlight?.cell };
    return (pen: Pen): void => {
      sketch.follow(shown.sound);
      sketch.draw(pen);
      drawTokens(pen, shown.sound);
      shown.overlay?.draw(pen);
      drawPieces(pen, shown.pieces, shown.cast);
      if (easel.tool.id === 'label') drawLabelHandles(pen, shown.sound);
      drawProblems(pen, shown.problems, shown.spotlit);
    };
  });

  const description = $derived.by(() => {
    if (pointed === undefined) return '';
    const name = cellName(easel.grid, pointed);
    const links = featuresOf(sound).links.filter((link) => link.includes(name));
    return [
      nameOfInk(inkAt(map, pointed)),
      ...links.map((link) => `linked to ${link.find((end) => end !== name)}`),
      cast.find(({ id }) => id === position[name])?.name,
      overlay?.noteAt?.(pointed),
    ]
      .filter(Boolean)
      .join(', ');
  });
  const problem = $derived(
    pointed === undefined ? undefined : problems.find(({ cell }) => cell === cellName(easel.grid, pointed)),
  );

  $effect(() => void loadEmblems(emblems.split(' ')).then(() => canvas?.redraw()));
  $effect(() => {
    const name = editor.place.spotlight?.cell;
    if (name === undefined) return;
    void tick().then(() => {
      const cell = cellNamed(easel.grid, name);
      if (cell >= 0) canvas?.show(cell);
    });
  });
</script>

<div class="map">
  <ViewBar {studio} />
  <div class="sheet" data-path={studio.path}>
    <GridCanvas
      bind:this={canvas}
      {easel}
      {selection}
      {camera}
      {terrain}
      {marks}
      label="The map “{map.name}”"
    />
    {#if overlay}<p class="summary" data-testid="overlay-summary">{overlay.summary}</p>{/if}
  </div>
  <CanvasFooter
    pointed={pointed === undefined ? undefined : cellName(easel.grid, pointed)}
    {description}
    {problem}
    hint={easel.tool.hint}
  />
</div>

<style>
  .map {
    display: grid;
    grid-template: auto minmax(0, 1fr) 1.7rem / minmax(0, 1fr);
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
</style>
