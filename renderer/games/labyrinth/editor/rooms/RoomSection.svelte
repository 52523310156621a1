<script lang="ts">
  import { untrack } from 'svelte';
  import type { LabyrinthEpisode, Pair } from '../../../../../engine/generated/labyrinth';
  import Palette from '../../../../editor/canvas/Palette.svelte';
  import ToolBar from '../../../../editor/canvas/ToolBar.svelte';
  import { useEditor } from '../../../../editor/context';
  import EmptyState from '../../../../editor/parts/EmptyState.svelte';
  import ThingList from '../../../../editor/parts/ThingList.svelte';
  import Workbench from '../../../../editor/parts/Workbench.svelte';
  import SwatchPicture from '../../art/SwatchPicture.svelte';
  import PairPicture from '../PairPicture.svelte';
  import { SWATCH_GROUPS } from './inks';
  import PairCanvas from './PairCanvas.svelte';
  import PairInspector from './PairInspector.svelte';
  import { studioOf } from './studio.svelte';

  const editor = useEditor<LabyrinthEpisode>();
  const studio = studioOf(editor);
  const { easel } = studio;

  const index = $derived(studio.index);

  $effect.pre(() => {
    void index;
    untrack(() => easel.reset());
  });
</script>

{#snippet inspector()}<PairInspector {studio} />{/snippet}

<Workbench leftWidth={14.5} inspectorWidth={17} inspector={index < 0 ? undefined : inspector}>
  {#snippet left()}
    <div
      role="presentation"
      inert={index < 0}
      class={{ idle: index < 0 }}
      onclick={() => (studio.isTurning = false)}
    >
      <ToolBar {easel} />
      <Palette
        groups={SWATCH_GROUPS}
        chosen={studio.swatch}
        isIdle={!easel.tool.paints}
        onchoose={(swatch) => studio.choose(swatch)}
      >
        {#snippet picture({ sample })}<SwatchPicture swatch={sample} size="100%" />{/snippet}
      </Palette>
    </div>
    <ThingList list="pairs" detail={({ number }: Pair) => `Number ${number}`}>
      {#snippet picture(pair)}<PairPicture {pair} />{/snippet}
    </ThingList>
  {/snippet}
  {#if index < 0}
    <EmptyState
      emblem="maze"
      title="No rooms yet"
      text="Rooms come in pairs. One twin turns clockwise, and the other counter-clockwise."
    >
      <button class="button primary" onclick={() => editor.things.add('pairs')}>Draw a pair</button>
    </EmptyState>
  {:else}
    <PairCanvas {studio} />
  {/if}
</Workbench>

<style>
  .idle {
    opacity: 0.35;
  }
</style>
