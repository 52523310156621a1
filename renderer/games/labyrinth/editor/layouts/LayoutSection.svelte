<script lang="ts">
  import { count } from '../../../../../engine/core/words';
  import type { LabyrinthEpisode, Layout } from '../../../../../engine/generated/labyrinth';
  import { addHole, addLine, addPlace } from '../../../../../engine/labyrinth/editing/layouts/building';
  import { partPathIn } from '../../../../../engine/labyrinth/editing/layouts/parts';
  import { useEditor } from '../../../../editor/context';
  import EmptyState from '../../../../editor/parts/EmptyState.svelte';
  import ThingList from '../../../../editor/parts/ThingList.svelte';
  import Workbench from '../../../../editor/parts/Workbench.svelte';
  import { offerCommands } from '../../../../shell/commands/commands.svelte';
  import { Builder } from './builder.svelte';
  import LayoutBoard from './LayoutBoard.svelte';
  import LayoutDiagram from './LayoutDiagram.svelte';
  import LayoutInspector from './LayoutInspector.svelte';

  const editor = useEditor<LabyrinthEpisode>();
  const builder = editor.remember('layout-builder', () => new Builder(editor));

  const index = $derived(builder.index);

  $effect.pre(() => {
    void index;
    builder.chosenPath = undefined;
  });
  $effect.pre(() => {
    const { spotlight } = editor.place;
    if (spotlight) builder.chosenPath = partPathIn(spotlight.path);
  });

  offerCommands(() =>
    (index < 0
      ? []
      : [
          {
            id: 'add-room',
            label: 'Add a room',
            emblem: 'maze',
            shortcut: 'R',
            enabled: builder.hasRoomFor('places'),
            run: () => builder.add('room', addPlace),
          },
          {
            id: 'add-line',
            label: 'Add a starting line',
            emblem: 'flying-flag',
            shortcut: 'L',
            enabled: builder.hasRoomFor('lines'),
            run: () => builder.add('line', addLine),
          },
          {
            id: 'add-hole',
            label: 'Add the hole',
            emblem: 'hole',
            shortcut: 'H',
            enabled: !builder.layout.hole,
            run: () => builder.add('hole', addHole),
          },
        ]
    ).map((command) => ({ ...command, menu: 'tools', group: 'layout' })),
  );

  const detail = ({ places, lines }: Layout): string =>
    `${count(places.length, 'room')}, ${count(lines.length, 'seat')}`;
</script>

{#snippet inspector()}<LayoutInspector {builder} />{/snippet}

<Workbench leftWidth={14.5} inspectorWidth={17} inspector={index < 0 ? undefined : inspector}>
  {#snippet left()}
    <ThingList list="layouts" {detail}>
      {#snippet picture(layout)}<span class="thumbnail" aria-hidden="true">
          <LayoutDiagram {layout} seats={builder.seatsOn(layout)} />
        </span>{/snippet}
    </ThingList>
  {/snippet}
  {#if index < 0}
    <EmptyState
      emblem="divided-square"
      title="No layout yet"
      text="A layout says where the rooms are dealt, and where each seat starts."
    >
      <button class="button primary" onclick={() => editor.things.add('layouts')}>Make a layout</button>
    </EmptyState>
  {:else}
    <LayoutBoard {builder} />
  {/if}
</Workbench>

<style>
  .thumbnail {
    width: 2.6rem;
    height: 2.6rem;
  }
</style>
