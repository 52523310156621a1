<!-- @component A reference to one thing, of this episode or of another. -->
<script lang="ts">
  import { lookUpIn } from '../../../engine/core/ruleset';
  import { thingsIn } from '../../../engine/editing/things';
  import { useEditor } from '../context';
  import Field, { type FieldProps } from '../fields/Field.svelte';
  import ShelfOptions from './ShelfOptions.svelte';

  interface Props extends FieldProps {
    /** The lists that it may come from. */
    shelves: readonly string[];
    /** Names the choice of leaving the field out. */
    unset?: string;
    /** In place of setting the value at the path. */
    onedit?: (reference: string | undefined) => void;
  }

  const { shelves, unset, onedit, ...field }: Props = $props();

  const editor = useEditor();
  const { path, label } = $derived(field);

  const [id, owner = editor.episode.id] = $derived(
    String(editor.get(path) ?? '')
      .split('/')
      .reverse(),
  );
  const value = $derived(owner === editor.episode.id ? id : `${owner}/${id}`);
  const isFound = $derived.by(() => {
    const episode = lookUpIn([editor.episode, ...editor.file.library])(owner);
    return episode && shelves.some((shelf) => thingsIn(episode, shelf).some((thing) => thing.id === id));
  });

  function choose(reference: string | undefined): void {
    if (onedit) onedit(reference);
    else editor.set(label.toLowerCase(), path, reference);
  }
</script>

<Field {...field}>
  {#snippet children(attributes)}
    <select
      {...attributes}
      {value}
      onchange={({ currentTarget }) => choose(currentTarget.value || undefined)}
    >
      {#if unset !== undefined}<option value="">{unset}</option>{/if}
      {#if !isFound && (value !== '' || unset === undefined)}
        <option {value} disabled>{value === '' ? 'Choose…' : `${value} (missing)`}</option>
      {/if}
      <ShelfOptions {shelves} />
    </select>
  {/snippet}
</Field>
