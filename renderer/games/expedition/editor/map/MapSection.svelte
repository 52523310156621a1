<script lang="ts">
  import { untrack } from 'svelte';
  import { LIMITS } from '../../../../../engine/core/limits';
  import { draftGrid } from '../../../../../engine/expedition/editing/map/draft';
  import type { ExpeditionEpisode, MapContent } from '../../../../../engine/generated/expedition';
  import Palette from '../../../../editor/canvas/Palette.svelte';
  import ToolBar from '../../../../editor/canvas/ToolBar.svelte';
  import { useEditor } from '../../../../editor/context';
  import EmptyState from '../../../../editor/EmptyState.svelte';
  import ThingList from '../../../../editor/ThingList.svelte';
  import Workbench from '../../../../editor/Workbench.svelte';
  import { offerCommands } from '../../../../shell/commands.svelte';
  import Icon from '../../../../ui/Icon.svelte';
  import GenerateDialog from '../generator/GenerateDialog.svelte';
  import { SWATCH_GROUPS } from './inks';
  import MapCanvas from './MapCanvas.svelte';
  import MapInspector from './MapInspector.svelte';
  import MapResizer from './MapResizer.svelte';
  import { studioOf } from './studio.svelte';
  import SwatchPicture from './SwatchPicture.svelte';

  const editor = useEditor<ExpeditionEpisode>();
  const studio = studioOf(editor);
  const { easel } = studio;

  let dialog: 'generate' | 'resize' | null = $state(null);

  const hasMap = $derived(studio.index >= 0);
  const isTooLarge = $derived(Math.max(easel.grid.width, easel.grid.height) > LIMITS.mapSide);

  $effect.pre(() => {
    void studio.map;
    untrack(() => studio.follow());
  });

  const generate = (): unknown => (dialog = 'generate');
  const resize = (): unknown => (dialog = 'resize');
  const close = (): unknown => (dialog = null);

  offerCommands(() => [
    { id: 'generate-map', menu: 'tools', group: 'map', label: 'Generate a map…', run: generate },
    { id: 'resize-map', menu: 'tools', group: 'map', label: 'Resize the map…', enabled: hasMap, run: resize },
  ]);

  function sizeOf(map: MapContent): string {
    const { kind, width, height } = draftGrid(map);
    return `${width} × ${height} ${kind === 'hex' ? 'hexes' : 'squares'}`;
  }
</script>

{#snippet inspector()}<MapInspector {studio} onresize={resize} />{/snippet}

<Workbench leftWidth={14.5} inspectorWidth={15.5} inspector={hasMap ? inspector : undefined}>
  {#snippet left()}
    <div inert={!hasMap} class={{ idle: !hasMap }}>
      <ToolBar {easel} />
      <Palette
        groups={SWATCH_GROUPS}
        chosen={studio.swatch}
        isIdle={!easel.tool.paints}
        onchoose={(swatch) => studio.choose(swatch)}
      >
        {#snippet picture(ink)}<SwatchPicture {ink} />{/snippet}
      </Palette>
    </div>
    <ThingList list="maps" detail={sizeOf} />
    <button class="button small" onclick={generate}><Icon name="fairy-wand" />Generate a map</button>
  {/snippet}
  {#if !hasMap}
    <EmptyState emblem="treasure-map" title="No map yet" text="A map is the road from an entry to a target.">
      <button class="button primary" onclick={() => editor.things.add('maps')}>Draw a map</button>
    </EmptyState>
  {:else if isTooLarge}
    <EmptyState
      emblem="treasure-map"
      title="This map is too large"
      text="It has {sizeOf(studio.map)}, and the limit is {LIMITS.mapSide} × {LIMITS.mapSide}."
    >
      <button class="button primary" data-path={studio.path} onclick={resize}>Cut it down…</button>
    </EmptyState>
  {:else}
    {#key studio.sitting}<MapCanvas {studio} />{/key}
  {/if}
</Workbench>

{#if dialog === 'generate'}<GenerateDialog onclose={close} />{/if}
{#if dialog === 'resize' && hasMap}<MapResizer {studio} onclose={close} />{/if}

<style>
  .idle {
    opacity: 0.35;
  }
</style>
