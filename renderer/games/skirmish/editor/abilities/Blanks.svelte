<!-- @component The words of a template, with a control in each blank. It goes inside a Sentence. -->
<script lang="ts">
  import { splitPointer } from '../../../../../engine/editing/pointers';
  import { partsOf, type Template } from '../../../../../engine/skirmish/editing/abilities/phrasing';
  import { fieldName, optionsOf } from '../../../../../engine/skirmish/editing/abilities/words';
  import { useEditor } from '../../../../editor/context';
  import ChoiceField from '../../../../editor/fields/ChoiceField.svelte';
  import NumberField from '../../../../editor/fields/NumberField.svelte';
  import WordsField from '../../../../editor/fields/WordsField.svelte';

  const { path, template }: { path: string; template: Template } = $props();

  const editor = useEditor();
</script>

{#each partsOf(template) as part, nth (`${template} ${nth}`)}
  {#if typeof part === 'string'}
    <span>{part}</span>
  {:else}
    {const [, name] = $derived(splitPointer(`/${part.field}`))}
    {const field = $derived({ path: `${path}/${part.field}`, label: fieldName(name), bare: true })}
    {const slot = $derived(editor.slotAt(field.path))}
    {#if slot?.enum}
      <ChoiceField {...field} options={optionsOf(name, slot)} unset={part.unset} />
    {:else if slot?.items}
      <WordsField {...field} options={optionsOf(name, editor.slotAt(`${field.path}/0`)!)} />
    {:else if slot}
      <NumberField {...field} fallback={part.unset} />
    {/if}
  {/if}
{/each}
