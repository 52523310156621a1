<!-- @component The section of maps: tools, palette and list on the left, the open map, and its inspector. -->
<script lang="ts" generics="Content extends DrawnMap, Of extends Mapped<Content>">
  import { type Snippet, untrack } from 'svelte';
  import { LIMITS } from '../../../engine/core/limits';
  import type { DrawnMap, Mapped } from '../../../engine/editing/maps';
  import { offerCommands } from '../../shell/commands/commands.svelte';
  import Icon from '../../ui/Icon.svelte';
  import ToolBar from '../canvas/ToolBar.svelte';
  import EmptyState from '../parts/EmptyState.svelte';
  import ThingList from '../parts/ThingList.svelte';
  import Workbench from '../parts/Workbench.svelte';
  import type { MapStudio } from './map-studio.svelte';

  interface Props {
    studio: MapStudio<Content, Of>;
    /** What a map is, for an episode that has none. */
    about: string;
    sizeOf: (map: Content) => string;
    palette: Snippet;
    canvas: Snippet;
    inspector: Snippet;
    /** Each of these dialogs is given the function that closes it. */
    generator: Snippet<[() => void]>;
    resizer: Snippet<[() => void]>;
  }

  const { studio, about, sizeOf, palette, canvas, inspector, generator, resizer }: Props = $props();

  let dialog: 'generate' | 'resize' | null = $state(null);

  const { easel, editor } = $derived(studio);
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
</script>

<Workbench leftWidth={14.5} inspectorWidth={15.5} inspector={hasMap ? inspector : undefined}>
  {#snippet left()}
    <div inert={!hasMap} class={{ idle: !hasMap }}>
      <ToolBar {easel} />
      {@render palette()}
    </div>
    <ThingList list="maps" detail={sizeOf} />
    <button class="button small" onclick={generate}><Icon name="fairy-wand" />Generate a map</button>
  {/snippet}
  {#if !hasMap}
    <EmptyState emblem="treasure-map" title="No map yet" text={about}>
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
    {#key studio.sitting}{@render canvas()}{/key}
  {/if}
</Workbench>

{#if dialog === 'generate'}{@render generator(close)}{/if}
{#if dialog === 'resize' && hasMap}{@render resizer(close)}{/if}

<style>
  .idle {
    opacity: 0.35;
  }
</style>
