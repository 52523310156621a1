<!-- @component The battlefield, with the characters and the choice at hand. -->
<script lang="ts">
  import { NONE } from '../../../../engine/skirmish/state';
  import Chart from '../../../play/chart/Chart.svelte';
  import type { Aiming } from './aiming.svelte';
  import { boardWords } from './board-words';
  import type { Director } from './director.svelte';
  import { stopsOf, subjectOf } from './intents';
  import MapKey from './MapKey.svelte';
  import type { Refereeing } from './refereeing.svelte';
  import { sceneOf } from './scene';
  import { tileNote } from './tile-notes';

  interface Props {
    director: Director;
    aiming: Aiming;
    refereeing: Refereeing;
    onpick: (cell: number) => void;
    ondrop: (piece: number, cell: number) => void;
  }

  const { director, aiming, refereeing, onpick, ondrop }: Props = $props();

  const { table, controller, sight, play } = $derived(director);
  const start = $derived(sight.pieces[subjectOf(play)]?.at ?? NONE);
</script>

<Chart
  {controller}
  terrain={director.terrain}
  scene={sceneOf(director, aiming, controller.refereeing ? refereeing : undefined)}
  label="The battlefield"
  words={() => boardWords(play)}
  cursor={aiming.cursor}
  note={controller.busy || aiming.menu ? null : tileNote(play, aiming)}
  lit={stopsOf(aiming.intents)}
  start={start === NONE ? table.board.floor[0] : start}
  onboard={(controls) => director.useBoard(controls)}
  onpoint={(cell) => aiming.point(cell)}
  {onpick}
  ondrop={(piece, cell) => ondrop(Number(piece), cell)}
>
  {#snippet mapKey(onclose)}<MapKey {table} {onclose} />{/snippet}
</Chart>
