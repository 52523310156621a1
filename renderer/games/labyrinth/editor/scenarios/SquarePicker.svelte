<!-- @component Some squares of a room, ticked on its picture where the room is known. -->
<script lang="ts">
  import { cellName } from '../../../../../engine/core/grid';
  import type { RoomCard } from '../../../../../engine/labyrinth/content/catalogue';
  import { ROOM_GRID, SQUARES } from '../../../../../engine/labyrinth/rooms/plan';
  import ProblemNotes from '../../../../editor/cards/ProblemNotes.svelte';
  import { useEditor } from '../../../../editor/context';
  import RoomPicture from '../../art/RoomPicture.svelte';

  const { path, room }: { path: string; room?: RoomCard } = $props();

  const NAMES = SQUARES.map((square) => cellName(ROOM_GRID, square));

  const editor = useEditor();

  const chosen = $derived((editor.get(path) ?? []) as string[]);

  function toggle(name: string): void {
    const squares = NAMES.filter((each) => chosen.includes(each) !== (each === name));
    editor.set('squares', path, squares.length > 0 ? squares : undefined);
  }
</script>

<div role="group" aria-label="Squares" data-path={path}>
  <small class="muted one-line">
    {chosen.length > 0 ? `Only on ${chosen.join(', ')}` : 'On any square, or pick some'}
  </small>
  <div class="room">
    {#if room}<RoomPicture {room} size="100%" />{/if}
    <div class="squares">
      {#each NAMES as name (name)}
        <button aria-label={name} aria-pressed={chosen.includes(name)} onclick={() => toggle(name)}>
          {chosen.includes(name) ? '✓' : ''}
        </button>
      {/each}
    </div>
  </div>
  <ProblemNotes paths={editor.problems.within(path).map((problem) => problem.path)} />
</div>

<style>
  small {
    display: block;
    font-size: 0.88rem;
    font-weight: 500;
  }

  .room {
    position: relative;
    width: 7.5rem;
    height: 7.5rem;
    margin-top: 0.15rem;
    background: #17110c;
  }

  .squares {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: repeat(5, minmax(0, 1fr)) / repeat(5, minmax(0, 1fr));
  }

  button {
    box-shadow: 0 0 0 1px #ffffff14 inset;
    outline-offset: -2px;
    text-align: center;
  }

  button:hover {
    background: #2fd0ff55;
  }

  button[aria-pressed='true'] {
    background: #2fd0ffcc;
    color: var(--ink);
    font-weight: 700;
  }
</style>
