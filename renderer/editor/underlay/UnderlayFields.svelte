<!-- @component The inspector's part for the picture under a map. -->
<script lang="ts">
  import { pointer } from '../../../engine/core/problems';
  import type { Mapped } from '../../../engine/editing/maps';
  import { useEditor } from '../context';
  import FileButton from '../../ui/FileButton.svelte';
  import Icon from '../../ui/Icon.svelte';
  import RangeSlider from '../../ui/RangeSlider.svelte';
  import { UNDERLAY_IMPORTER as importer } from './importer';
  import { tracingOf } from './tracing.svelte';
  import UnderlayDialog from './UnderlayDialog.svelte';

  const { index }: { index: number } = $props();

  const editor = useEditor<Mapped>();
  const tracing = tracingOf(editor);

  let isAligning = $state(false);

  const path = $derived(pointer('', 'maps', index, 'art'));
  const art = $derived(editor.episode.maps[index]?.art);
  const problem = $derived(editor.problems.at(pointer(path, 'picture')));

  const pick = (file: File): void => void (editor.importing = { importer, file });
  const keepAsArt = (keeps: boolean): void =>
    editor.set('the board’s art', pointer(path, 'tracingOnly'), keeps ? undefined : true);
</script>

<div class="underlay" role="group" aria-label="Picture under the map" data-path={path}>
  <h3 class="caption">Picture under the map</h3>
  {#if art}
    {#if problem}<small class="fault">{problem.message}</small>{/if}
    <div class="buttons">
      <button class="button small" disabled={Boolean(problem)} onclick={() => (isAligning = true)}>
        Align…
      </button>
      <FileButton label="Change the picture" class="button small" accept={importer.extensions} onpick={pick}>
        Change…
      </FileButton>
      <button
        class="tool"
        aria-label="Remove the picture"
        title="Remove the picture"
        onclick={() => editor.set('removing the picture', path, undefined)}
      >
        <Icon name="trash-can" />
      </button>
    </div>
    <label class="check"><input type="checkbox" bind:checked={tracing.isShown} />Show it while I edit</label>
    {#if tracing.isShown}<RangeSlider label="Opacity" min={0.1} bind:value={tracing.opacity} />{/if}
    <label class="check">
      <input type="checkbox" bind:checked={() => !art.tracingOnly, keepAsArt} />Keep it as the board’s art
    </label>
  {:else}
    <FileButton
      label="Choose a picture or PDF to trace"
      class="button small"
      accept={importer.extensions}
      onpick={pick}
    >
      <Icon name={importer.emblem} /> Trace a picture or PDF…
    </FileButton>
  {/if}
</div>
{#if isAligning}<UnderlayDialog onclose={() => (isAligning = false)} />{/if}

<style>
  .underlay {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.45rem;
  }

  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
  }

  .fault {
    color: var(--bad);
  }
</style>
