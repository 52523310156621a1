<!-- @component The open dungeon with its overlay. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { MapContent } from '../../../../../engine/generated/skirmish';
  import { settleRules } from '../../../../../engine/skirmish/content/rules';
  import { squareText } from '../../../../../engine/skirmish/editing/map/survey';
  import { buildBoard, cellsNamed } from '../../../../../engine/skirmish/map/board';
  import { terrainOfSign } from '../../../../../engine/skirmish/map/terrain';
  import { ENDS } from '../../../../../engine/skirmish/map/zones';
  import { type Context, fill, oval, stroke } from '../../../../board/art/brush';
  import { SOOT } from '../../../../board/art/lettering';
  import type { Pen } from '../../../../editor/canvas/pen';
  import MapSheet from '../../../../editor/maps/MapSheet.svelte';
  import { overlayCommands } from '../../../../editor/maps/overlay-commands';
  import { Unpainted } from '../../../../editor/maps/unpainted';
  import { tracingOf } from '../../../../editor/underlay/tracing.svelte';
  import { offerCommands } from '../../../../shell/commands/commands.svelte';
  import Segments from '../../../../ui/Segments.svelte';
  import { sceneryBeforePlay, terrainOf } from '../../art/terrain';
  import { OBJECTIVE_COLOUR, TERRAIN_COLOURS } from '../../looks';
  import { ZONE_SIGNS } from './inks';
  import { type OverlayKind, OVERLAYS, roomOverlay, sightOverlay, zoneOverlay } from './overlays';
  import type { Studio } from './studio.svelte';

  const props: { studio: Studio } = $props();

  /** A larger map is surveyed and painted when a stroke ends, and not for each of its squares. */
  const MOST_CELLS_SURVEYED_LIVE = 1600;
  /** A traced picture lies over the dungeon, which must show through it. */
  const MOST_OPAQUE = 0.7;
  const COMMANDS: [OverlayKind, string, string][] = [
    ['rooms', 'Rooms and hallways', 'O'],
    ['zones', 'Zones', 'N'],
    ['sight', 'Sight and cover', 'S'],
  ];

  const studio = untrack(() => props.studio);
  const { editor, easel, selection } = studio;
  const tracing = tracingOf(editor);
  const unpainted = new Unpainted();
  const last: { surveyed?: MapContent } = {};

  const map = $derived(studio.map);
  const id = $derived(editor.episode.id);
  const ownRules = $derived(editor.episode.rules);
  const rules = $derived(settleRules(ownRules));
  const isPutOff = $derived(
    easel.stroke !== null && easel.grid.width * easel.grid.height > MOST_CELLS_SURVEYED_LIVE,
  );
  const surveyed = $derived((last.surveyed = isPutOff ? (last.surveyed ?? map) : map));
  const board = $derived(buildBoard(surveyed));
  const terrain = $derived(
    terrainOf(
      sceneryBeforePlay(board),
      tracing.artOf(surveyed, id) ? { episode: id, tracing: tracing.opacity * MOST_OPAQUE } : {},
    ),
  );

  const pointed = $derived(easel.touch?.isInside ? easel.touch.cell : undefined);
  const overlay = $derived.by(() => {
    if (studio.overlay === 'rooms') return roomOverlay(board);
    if (studio.overlay === 'zones') return zoneOverlay(board, rules);
    if (studio.overlay === 'none') return undefined;
    const [picked] = selection.cells.size === 1 ? selection.cells : [];
    return sightOverlay(board, rules, picked ?? pointed);
  });

  /** The painted map shows neither which zone is which, nor the square by which a Stronghold is marked. */
  const zoneSigns = $derived(
    new Map(
      ENDS.flatMap((end) =>
        cellsNamed(board.grid, surveyed.zones?.[end])
          .slice(-1)
          .map((cell) => [cell, ZONE_SIGNS[end]] as const),
      ),
    ),
  );

  /** In a corner, since the room's name is often written across the same square. */
  function drawPin(context: Context): void {
    const pin = oval(-34, -36, 12);
    stroke(context, pin, SOOT, 6);
    fill(context, pin, OBJECTIVE_COLOUR);
  }

  const marks = $derived.by(() => {
    const shown = {
      rows: map.rows,
      isStale: surveyed !== map,
      overlay,
      zoneSigns,
      strongholds: board.strongholds,
    };
    return (pen: Pen): void => {
      unpainted.follow(shown.rows);
      for (const [sign, cells] of unpainted.bySign(pen, shown.isStale))
        pen.fill(cells, TERRAIN_COLOURS[terrainOfSign(sign) ?? 'wall']);
      shown.overlay?.draw(pen);
      for (const cell of shown.strongholds) pen.at(cell, drawPin);
      pen.write((cell) => shown.zoneSigns.get(cell));
    };
  });

  const show = (kind: OverlayKind): OverlayKind => (studio.overlay = kind);

  offerCommands(() => overlayCommands(COMMANDS, studio.overlay, show));
</script>

<MapSheet
  {studio}
  {terrain}
  {marks}
  describe={(cell) => squareText(board, cell)}
  edges={{ hasDiagonals: true }}
  summary={overlay?.summary}
>
  {#snippet views()}<Segments
      label="Overlay"
      options={OVERLAYS}
      bind:value={() => studio.overlay, show}
    />{/snippet}
</MapSheet>
