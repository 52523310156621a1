<!-- @component The key to the board: the terrain that this game can have, the pieces and the lights. -->
<script lang="ts">
  import { capitalised } from '../../../../engine/core/words';
  import { TERRAIN_NAMES } from '../../../../engine/labyrinth/rooms/terrain';
  import type { Table } from '../../../../engine/labyrinth/table';
  import {
    EDGE_NAMES,
    EDGE_TEXTS,
    MIST_TEXT,
    TERRAIN_TEXTS,
  } from '../../../../engine/labyrinth/text/terrain-text';
  import { type KeyEntry, lightEntry, pieceEntry, swatchEntry } from '../../../play/chart/key-entries';
  import KeyDialog from '../../../play/chart/KeyDialog.svelte';
  import { paintSwatch, type Swatch } from '../art/room-painter';
  import { STAT_EMBLEMS } from '../looks';
  import { lookOf } from './pieces';

  const { table, onclose }: { table: Table; onclose: () => void } = $props();

  const { grid } = $derived(table.board);

  const swatch = (name: string, text: string, shown: Swatch): KeyEntry =>
    swatchEntry(capitalised(name), text, (context) => paintSwatch(context, shown));

  const [character, object] = $derived(
    (['character', 'object'] as const).map((kind) =>
      lookOf(
        table.cards.find((card) => card.kind === kind),
        'blue',
      ),
    ),
  );
  const ground = $derived.by(() => {
    const plans = table.rooms.map(({ plan }) => plan);
    const terrains = [...new Set(plans.flatMap(({ terrain }) => terrain))].filter((each) => each !== 'floor');
    const edges = [...new Set(plans.flatMap((plan) => plan.edges))].filter((each) => each !== 'open');
    return [
      ...edges.map((edge) => swatch(EDGE_NAMES[edge], EDGE_TEXTS[edge], { edge })),
      ...terrains.map((terrain) => swatch(TERRAIN_NAMES[terrain], TERRAIN_TEXTS[terrain], { terrain })),
      ...(plans.some(({ mist }) => mist.includes(true))
        ? [swatch('mist', MIST_TEXT, { terrain: 'floor', mist: true })]
        : []),
    ];
  });
  const marks = $derived([
    pieceEntry('Character', 'Its colour also shows as a sign. What it carries is at its side.', {
      ...character,
      load: [object],
    }),
    pieceEntry('Wounded', 'It cannot act, and dies if it loses a fight.', {
      ...character,
      pose: 'fallen',
      badge: STAT_EMBLEMS.wounded,
    }),
    pieceEntry('Object', 'Any character can pick it up.', object),
    pieceEntry(
      'Face down',
      'A character or an object. You see which of yours it is.',
      lookOf(undefined, 'yellow'),
    ),
    lightEntry(grid, 'One move', 'It takes so many steps, and 1 action point.', {
      tone: 'move',
      slight: true,
      label: '3',
    }),
    lightEntry(grid, 'Several moves', 'It takes an action point for each dot.', {
      tone: 'move',
      slight: true,
      faint: true,
      pips: 2,
    }),
    lightEntry(grid, 'With a jump', 'It also takes a jump card.', {
      tone: 'risk',
      slight: true,
      faint: true,
      pips: 3,
    }),
    lightEntry(grid, 'Way out', 'The character escapes, and scores so much.', {
      tone: 'goal',
      slight: true,
      label: '+1',
    }),
    lightEntry(grid, 'Enemy', 'Point at it to weigh the fight.', { tone: 'attack' }),
  ]);
  const groundColumns = $derived.by(() => {
    const count = Math.ceil(ground.length / marks.length);
    const length = Math.ceil(ground.length / count);
    return Array.from({ length: count }, (_, column) => ({
      title: column === 0 ? 'In the rooms' : 'In the rooms, continued',
      entries: ground.slice(column * length, (column + 1) * length),
    }));
  });
</script>

<KeyDialog
  columns={[{ title: 'Pieces and lights', entries: marks }, ...groundColumns]}
  emblems={[character.emblem, object.emblem, STAT_EMBLEMS.wounded, STAT_EMBLEMS.faceDown]}
  dense
  {onclose}
/>
