<!-- @component The key to the board: the terrain of this map, the pieces and the lights. -->
<script lang="ts">
  import { capitalised } from '../../../../engine/core/words';
  import { STATUSES } from '../../../../engine/skirmish/content/vocabulary';
  import type { Table } from '../../../../engine/skirmish/table';
  import { TERRAIN_NAMES } from '../../../../engine/skirmish/text/names';
  import { drawRay } from '../../../board/art/rays';
  import { centreOf } from '../../../board/layout';
  import type { Ray } from '../../../board/scene';
  import { type KeyEntry, lightEntry, pieceEntry, swatchEntry } from '../../../play/chart/key-entries';
  import KeyDialog from '../../../play/chart/KeyDialog.svelte';
  import { paintSwatch, type Swatch } from '../art/swatches';
  import { MARKER_EMBLEMS } from '../looks';
  import { counterStatus, lookOf } from './pieces';
  import { terrainText } from './tile-notes';

  const { table, onclose }: { table: Table; onclose: () => void } = $props();

  const { board, rules } = $derived(table);
  const { grid } = $derived(board);
  const look = $derived({ ...lookOf(table, 0), tag: undefined, facing: 0 });
  const statuses = $derived(STATUSES.map((counter) => counterStatus(table, counter)));

  const swatch = (name: string, text: string, shown: Swatch): KeyEntry =>
    swatchEntry(capitalised(name), text, (context) =>
      paintSwatch(context, { ...shown, theme: board.content.theme }),
    );
  const ray = (name: string, text: string, kind: Ray['kind']): KeyEntry => ({
    ...{ name, text, spot: centreOf(grid, 1) },
    paint: (context) => drawRay(context, grid, { from: 0, to: 2, kind }),
  });

  const pieces = $derived([
    pieceEntry(
      'Character',
      'The point is its facing. Its ring has a segment for each injury that it can still take.',
      { ...look, health: { now: 3, most: 4 } },
    ),
    pieceEntry('Done', 'It has activated in this turn.', { ...look, spent: true }),
    ...statuses.map((status) =>
      pieceEntry(status.name, status.text.replace(/(\. .*?\.) .*/, '$1'), { ...look, statuses: [status] }),
    ),
  ]);
  const lights = $derived([
    lightEntry(grid, 'In reach', 'A move there costs 1 Endurance for each dot. The blue outline is a walk.', {
      tone: 'move',
      slight: true,
      faint: true,
      pips: 2,
    }),
    lightEntry(grid, 'Past a peril', 'A hazard, a fall or an abyss is on the way.', {
      tone: 'risk',
      slight: true,
      faint: true,
      pips: 3,
    }),
    lightEntry(grid, 'Target', 'Its number is the best chance to hit.', { tone: 'attack' }),
    lightEntry(grid, 'Within a move', 'A click moves up to it and attacks.', { tone: 'attack', faint: true }),
    ray('Clear sight', 'No cover.', 'clear'),
    ray('Partial cover', `Att −${rules.partialCover}.`, 'hindered'),
    ray('Total cover', `An extra roll of ${rules.totalCover} or less misses.`, 'obscured'),
  ]);
  const ground = $derived([
    ...[...new Set(table.groundOf([]).terrain)]
      .filter((terrain) => terrain !== 'floor')
      .map((terrain) => swatch(TERRAIN_NAMES[terrain], terrainText(table, terrain), { terrain })),
    ...(board.levels.some((level) => level > 0)
      ? [swatch('raised floor', `From higher up, an attack has Att +${rules.heightBonus}.`, { level: 1 })]
      : []),
  ]);
  const goals = $derived(
    {
      stronghold: [swatch('Stronghold', 'The room that the defender holds.', { stronghold: true })],
      breakthrough: [
        swatch('exit', 'The runner leaves by it, once it is open.', { gate: { kind: 'exit', side: 1 } }),
      ],
      'treasure-hunt': [
        swatch('entry point', 'Its side comes in by it.', { gate: { kind: 'entry', side: 0 } }),
        swatch('token', 'The treasure, or junk.', { token: 'hidden' }),
      ],
    }[rules.objective],
  );
</script>

<KeyDialog
  columns={[
    { title: 'Pieces and goals', entries: [...pieces, ...goals] },
    { title: 'Lights', entries: lights },
    { title: 'The map', entries: ground },
  ]}
  emblems={[look.emblem, ...statuses.map(({ emblem }) => emblem), ...Object.values(MARKER_EMBLEMS)]}
  dense
  {onclose}
/>
