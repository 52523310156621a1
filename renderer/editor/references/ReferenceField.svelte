<!-- @component A reference to one thing, of this episode or of another. -->
<script lang="ts">
  import { lookUpIn } from '../../../engine/core/ruleset';
  import { partsOfReference } from '../../../engine/core/toolkit/references';
  import { thingsIn } from '../../../engine/editing/things';
  import { useEditor } from '../context';
  import SelectField, { type SelectProps } from '../fields/SelectField.svelte';
  import ShelfOptions from './ShelfOptions.svelte';

  interface Props extends SelectProps {
    /** The lists that it may come from. */
    shelves: readonly string[];
  }

  const { shelves, ...field }: Props = $props();

  const editor = useEditor();

  const { owner, id } = $derived(partsOfReference(editor.episode, String(editor.get(field.path) ?? '')));
  const value = $derived(owner === editor.episode.id ? id : `${owner}/${id}`);
  const isFound = $derived.by(() => {
    const episode = lookUpIn([editor.episode, ...editor.file.library])(owner);
    return episode && shelves.some((shelf) => thingsIn(episode, shelf).some((thing) => thing.id === id));
  });
</script>

<SelectField {...field} {value} isListed={isFound === true}><ShelfOptions {shelves} /></SelectField>
