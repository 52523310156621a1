<!-- @component Says which kinds of file can be brought into an episode, and lets the author pick one. -->
<script lang="ts">
  import Dialog from '../../ui/Dialog.svelte';
  import FileButton from '../../ui/FileButton.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { useEditor } from '../context';

  const { onclose }: { onclose: () => void } = $props();

  const editor = useEditor();
</script>

<Dialog label="Import" {onclose}>
  <ul>
    {#each editor.module.importers as importer (importer.label)}
      <li class="panel">
        <span class="emblem"><Icon name={importer.emblem} /></span>
        <div>
          <h3>{importer.label}</h3>
          <p class="muted">{importer.about}</p>
        </div>
        <FileButton
          label="Choose: {importer.label}"
          accept={importer.extensions}
          onpick={(file) => {
            editor.importing = { importer, file };
            onclose();
          }}
        >
          Choose a file…
        </FileButton>
      </li>
    {/each}
  </ul>
  <p class="muted hint">You can also drop any of these on the editor.</p>
</Dialog>

<style>
  ul {
    display: grid;
    gap: 0.5rem;
    width: 40rem;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.9rem;
    padding: 0.7rem 0.9rem;
  }

  li div {
    flex: 1;
  }

  .emblem {
    display: flex;
    color: var(--brass);
    font-size: 2.3rem;
  }

  .hint {
    margin-top: 0.7rem;
  }
</style>
