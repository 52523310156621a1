<!-- @component The options of a choice, each with the words on its button and its own effects. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { pointer } from '../../../engine/core/problems';
  import EntryMenu from './EntryMenu.svelte';
  import Sentence from './Sentence.svelte';
  import { useEditor } from '../context';
  import TextField from '../fields/TextField.svelte';

  interface Props {
    path: string;
    /** The field of an option that holds its name. */
    naming: string;
    effects: Snippet<[path: string, title: string]>;
  }

  const { path, naming, effects }: Props = $props();

  const editor = useEditor();

  const options = $derived(editor.get(path) as object[]);

  const isNamed = $derived(editor.slotAt(pointer(path, 0, naming))!.isRequired);

  function add(): void {
    const added = pointer(path, options.length);
    editor.set('new option', added, {
      ...(isNamed && { [naming]: `Option ${options.length + 1}` }),
      effects: [],
    });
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
          path={pointer(path, index, naming)}
          label="Name of {name.toLowerCase()}"
          placeholder={isNamed ? 'A name for it' : 'A name for it, if you like'}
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
