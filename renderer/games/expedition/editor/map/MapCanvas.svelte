<!-- @component The open map with its overlays. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { cellName } from '../../../../../engine/core/grid';
  import { featuresOf, tidied } from '../../../../../engine/expedition/editing/map/draft';
  import { inkAt } from '../../../../../engine/expedition/editing/map/painting';
  import { standing } from '../../../../../engine/expedition/editing/map/position';
  import { Survey } from '../../../../../engine/expedition/editing/map/survey';
  import { NOTHING } from '../../../../../engine/expedition/map/board';
  import type { MapContent } from '../../../../../engine/generated/expedition';
  import type { Pen } from '../../../../editor/canvas/pen';
  import MapSheet from '../../../../editor/maps/MapSheet.svelte';
  import { loadEmblems } from '../../../../ui/emblems';
  import { wallWords } from '../../art/barrier-words';
  import { TOKEN_LOOKS } from '../../looks';
  import { nameOfInk } from './inks';
  import { drawPieces, drawTokens } from './marks';
  import { cutOffOverlay, distanceOverlay, landingOverlay } from './overlays';
  import { castOn } from './positions.svelte';
  import { Sketch } from './sketch';
  import type { Studio } from './studio.svelte';
  import { terrainsIn } from './terrains';
  import ViewBar from './ViewBar.svelte';

  const props: { studio: Studio } = $props();

  /** A larger map is measured when a stroke ends, and not for each of its cells. */
  const MOST_CELLS_MEASURED_LIVE = 1600;

  const FIRST_STEPS =
    'Paint a road of tiles, with an entry, a target and spawn tiles. The scenery draws itself.';

  const studio = untrack(() => props.studio);
  const { editor, easel, selection } = studio;
  const sketch = new Sketch();
  const terrainOf = terrainsIn(editor);

  let sheet: { redraw(): void };
  const last: { measured?: MapContent } = {};

  const map = $derived(studio.map);
  const sound = $derived(tidied(map));
  const isBlank = $derived(map.rows.every((row) => row === NOTHING.repeat(row.length)));
  const terrain = $derived(terrainOf(sound));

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
  const emblems = $derived([...Object.values(TOKEN_LOOKS), ...cast].map(({ emblem }) => emblem).join(' '));

  const marks = $derived.by(() => {
    const shown = { sound, overlay, pieces, cast };
    return (pen: Pen): void => {
      sketch.follow(shown.sound);
      sketch.draw(pen);
      drawTokens(pen, shown.sound);
      shown.overlay?.draw(pen);
      drawPieces(pen, shown.pieces, shown.cast);
    };
  });

  function describe(cell: number): string {
    const name = cellName(easel.grid, cell);
    const links = featuresOf(sound).links.filter((link) => link.includes(name));
    return [
      nameOfInk(inkAt(map, cell)),
      ...links.map((link) => `linked to ${link.find((end) => end !== name)}`),
      cast.find(({ id }) => id === position[name])?.name,
      overlay?.noteAt?.(cell),
    ]
      .filter(Boolean)
      .join(', ');
  }

  $effect(() => void loadEmblems(emblems.split(' ')).then(() => sheet?.redraw()));
</script>

<MapSheet
  bind:this={sheet}
  {studio}
  {terrain}
  {marks}
  {describe}
  edges={{ barrierAt: wallWords(easel.grid, sound) }}
  summary={overlay?.summary}
  invitation={isBlank ? FIRST_STEPS : undefined}
>
  {#snippet views()}<ViewBar {studio} />{/snippet}
</MapSheet>
