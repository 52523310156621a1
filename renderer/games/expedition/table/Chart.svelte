<!-- @component The map, with the pieces and the choice at hand. -->
<script lang="ts">
  import { NO_CELL } from '../../../../engine/core/grid';
  import Chart from '../../../play/chart/Chart.svelte';
  import { ownerOfMap, terrainOf } from '../art/terrain-of';
  import type { Aiming } from './aiming.svelte';
  import { boardWords } from './board-words';
  import type { Director } from './director.svelte';
  import MapKey from './MapKey.svelte';
  import { sceneOf } from './scene';
  import { tileNote } from './tile-notes';

  interface Props {
    director: Director;
    aiming: Aiming;
    onpick: (cell: number) => void;
    ondrop: (piece: string, cell: number) => void;
  }

  const { director, aiming, onpick, ondrop }: Props = $props();

  const { table, controller } = $derived(director);
  const terrain = $derived(terrainOf(table.map, ownerOfMap(table.scenario.map, table.episode.id)));
  const active = $derived(director.cellOfUnit(director.view.active));
</script>

<Chart
  {controller}
  {terrain}
  scene={sceneOf(director, aiming)}
  label="The map {table.map.name}"
  words={() => boardWords(table, director.view)}
  cursor={aiming.cursor}
  note={controller.busy || director.card || director.view.test ? null : tileNote(director, aiming)}
  lit={aiming.lit}
  start={active === NO_CELL ? table.board.entries[0] : active}
  onboard={(board) => director.useBoard(board)}
  onpoint={(cell) => aiming.point(cell)}
  {onpick}
  {ondrop}
>
  {#snippet mapKey(onclose)}<MapKey {table} {terrain} {onclose} />{/snippet}
</Chart>
