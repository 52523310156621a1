<!-- @component The editor, and the playtest that can lie over it. The editor stays mounted, so nothing in it moves. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { provideEditor } from './context';
  import type { Editor } from './editor.svelte';
  import EditorFrame from './frame/EditorFrame.svelte';
  import PlaytestScreen from './PlaytestScreen.svelte';

  const props: { editor: Editor } = $props();

  // A screen lives and dies with its editor.
  const editor = provideEditor(untrack(() => props.editor));
  editor.file.watch();
  editor.problems.watch();

  let lastFocused: EventTarget | null = null;
  $effect(() => {
    if (!editor.playtest && lastFocused instanceof HTMLElement) lastFocused.focus({ preventScroll: true });
  });
</script>

<svelte:window onfocus={() => editor.problems.recheckPictures()} />

<div
  class={{ waiting: editor.playtest }}
  inert={editor.playtest !== null}
  onfocusin={(event) => (lastFocused = event.target)}
>
  <EditorFrame />
</div>
{#each editor.playtest ? [editor.playtest] : [] as controller (controller)}<PlaytestScreen
    {controller}
  />{/each}

<style>
  .waiting {
    position: absolute;
    inset: 0;
    visibility: hidden;
  }
</style>
