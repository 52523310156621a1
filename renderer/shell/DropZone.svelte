<!-- @component Takes a file that is dropped anywhere on the window, unless something under the pointer took it first. -->
<script lang="ts">
  import { currentScreen, openFile } from './navigation.svelte';
  import { notify } from './messages/notices.svelte';
  import { isDialogOpen } from './commands/shortcuts';

  const OPENABLE = /(^[^.]+|\.(ptpack|ptsave|ptroster|json|zip))$/i;

  let isOver = $state(false);

  function hover(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    isOver = !event.defaultPrevented && !isDialogOpen();
    event.preventDefault();
  }

  async function drop(event: DragEvent): Promise<void> {
    isOver = false;
    const files = [...(event.dataTransfer?.files ?? [])];
    const isTaken = event.defaultPrevented;
    if (files.length > 0) event.preventDefault();
    if (isTaken || isDialogOpen()) return;
    for (const file of files) {
      const screen = currentScreen();
      if (screen.kind === 'edit' && (await screen.editor.takeFile(file))) return;
      const opened = OPENABLE.test(file.name) ? await window.portal.openDropped(file) : null;
      if (opened) await openFile(opened);
      else
        notify(
          `“${file.name}” is not an episode, a pack or a saved game. Spreadsheets, maps and pictures go into the editor.`,
          'error',
        );
    }
  }
</script>

<svelte:window
  ondragover={hover}
  ondragleave={(event) => (isOver &&= event.relatedTarget !== null)}
  ondrop={drop}
/>

{#if isOver}<div class="zone"><p class="panel">Drop the file to open it</p></div>{/if}

<style>
  .zone {
    position: fixed;
    inset: 0.3rem;
    z-index: 60;
    display: grid;
    place-items: end center;
    padding: 3rem;
    border: 2px dashed var(--brass);
    border-radius: 0.7rem;
    background: #d9b36c14;
    pointer-events: none;
  }

  p {
    padding: 0.6rem 1.4rem;
    color: var(--brass-bright);
    font: 700 1.3rem var(--display);
  }
</style>
