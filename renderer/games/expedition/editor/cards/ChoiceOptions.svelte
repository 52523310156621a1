<!-- @component The options of a choice, each with the words on its button and its own effects. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { pointer } from '../../../../../engine/core/problems';
  import EntryMenu from '../../../../editor/cards/EntryMenu.svelte';
  import Sentence from '../../../../editor/cards/Sentence.svelte';
  import { useEditor } from '../../../../editor/context';
  import TextField from '../../../../editor/fields/TextField.svelte';

  const { path, effects }: { path: string; effects: Snippet<[path: string, title: string]> } = $props();

  const editor = useEditor();

  const options = $derived(editor.get(path) as object[]);

  function add(): void {
    const added = pointer(path, options.length);
    editor.set('new option', added, { effects: [] });
    void editor.place.goTo(added);
  }
</script>

{#each options.keys() as index (index)}
  {const name = `Option ${index + 1}`}
  <div class="option" data-path={pointer(path, index)}>
    <div class="line">
      <Sentence>
        <small>{index === 0 ? 'Either' : 'Or'}</small>
        <TextField
          path={pointer(path, index, 'label')}
          label="Name of {name.toLowerCase()}"
          placeholder="A name for it, if you like"
          bare
        />
      </Sentence>
      <EntryMenu {path} {index} noun="option" {name} />
    </div>
    {@render effects(pointer(path, index, 'effects'), name)}
  </div>
{/each}
<button
  class="tool"
  aria-label="Add an option"
  data-path={path}
  disabled={options.length >= editor.slotAt(path)!.maxItems!}
  onclick={add}
>
  + Option
</button>

<style>
  .option {
    margin-block: 0.3rem;
    padding-left: 0.4rem;
    border-left: 2px solid var(--brass);
  }

  .line {
    display: flex;
    margin-bottom: 0.25rem;
  }

  small,
  button {
    color: var(--brass);
  }
</style>
