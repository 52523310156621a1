<!-- @component The board. Its owner speaks of the cells of the rules, whichever way it lies on the screen. -->
<script lang="ts">
  import type { Fight } from '../../../../engine/labyrinth/queries/fights';
  import { dungeonOf } from '../../../../engine/labyrinth/rules/dungeon';
  import Chart from '../../../play/chart/Chart.svelte';
  import RoomPicture from '../art/RoomPicture.svelte';
  import type { Aiming } from './aiming.svelte';
  import { boardWords } from './board-words';
  import type { Director } from './director.svelte';
  import type { Hiding } from './hiding.svelte';
  import { litCellsOf, turningOf } from './lights';
  import MapKey from './MapKey.svelte';
  import type { Refereeing } from './refereeing.svelte';
  import { sceneOf } from './scene';
  import { tileNote } from './tile-notes';

  interface Props {
    director: Director;
    aiming: Aiming;
    hiding: Hiding;
    fight: Fight | undefined;
    refereeing: Refereeing;
    onpick: (cell: number) => void;
    oncarry: (token: number) => void;
    ondrop: (token: number, cell: number) => void;
  }

  const { director, aiming, hiding, fight, refereeing, onpick, oncarry, ondrop }: Props = $props();

  const { table, lie, controller, sight } = $derived(director);
  const { cursor, previewed, selected } = $derived(aiming);
  const start = $derived(selected?.at ?? table.board.lines[Math.max(0, sight.turn.seat)].spots[0]);
  const isOnGear = $derived(cursor !== null && dungeonOf(director.play).terrain[cursor] === 'gear');
  const turning = $derived(previewed?.route && isOnGear ? turningOf(director, aiming) : undefined);
</script>

<Chart
  {controller}
  terrain={director.terrain}
  scene={sceneOf(director, aiming, hiding, fight, controller.refereeing ? refereeing : undefined)}
  label="The labyrinth"
  words={() => boardWords(director.play, lie)}
  cursor={cursor === null ? null : lie.shown(cursor)}
  note={controller.busy || sight.combat || aiming.menu ? null : tileNote(director, aiming, hiding)}
  lit={litCellsOf(director, aiming, hiding).map((cell) => lie.shown(cell))}
  start={lie.shown(start)}
  onboard={(board) => director.useBoard(board)}
  onpoint={(cell) => aiming.point(cell === null ? null : lie.real(cell))}
  onpick={(cell) => onpick(lie.real(cell))}
  oncarry={(piece) => oncarry(Number(piece))}
  ondrop={(piece, cell) => ondrop(Number(piece), lie.real(cell))}
>
  {#snippet notePicture()}
    {#if turning}
      {const laid = $derived(sight.rooms[turning.place]!)}
      <figure>
        <RoomPicture
          room={table.rooms[laid.room]}
          quarters={laid.quarters + lie.quarters + turning.quarters}
          size="7rem"
        />
        <figcaption class="muted">How it would lie after a turn.</figcaption>
      </figure>
    {/if}
  {/snippet}
  {#snippet mapKey(onclose)}<MapKey {table} {onclose} />{/snippet}
</Chart>

<style>
  figure {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    margin-top: 0.35rem;
  }
</style>
