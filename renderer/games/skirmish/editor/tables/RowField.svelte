<!-- @component One field of a row, with the control that its schema implies. A dagger marks our reconstruction. -->
<script lang="ts">
  import { pointer } from '../../../../../engine/core/problems';
  import { nameOf } from '../../../../../engine/editing/things';
  import type { SkirmishEpisode } from '../../../../../engine/generated/skirmish';
  import { fieldName, optionsOf } from '../../../../../engine/skirmish/editing/abilities/words';
  import { abilityText } from '../../../../../engine/skirmish/text/row-text';
  import { useEditor } from '../../../../editor/context';
  import CheckField from '../../../../editor/fields/CheckField.svelte';
  import ChoiceField from '../../../../editor/fields/ChoiceField.svelte';
  import NumberField from '../../../../editor/fields/NumberField.svelte';
  import WordsField from '../../../../editor/fields/WordsField.svelte';

  interface Props {
    /** Of the row. */
    path: string;
    field: string;
    label?: string;
    hint?: string;
    /** What it means to leave it out. */
    unset?: string;
  }

  const { path: row, field, label: name = fieldName(field), hint, unset }: Props = $props();

  const editor = useEditor<SkirmishEpisode>();

  const path = $derived(pointer(row, field));
  const slot = $derived(editor.slotAt(path));
  const isOurs = $derived(
    (editor.get(pointer(row, 'reconstructed')) as string[] | undefined)?.includes(field),
  );
  const label = $derived(isOurs ? `${name} †` : name);
  const traits = $derived(editor.episode.traits);
</script>

{#if field === 'traits'}
  <WordsField
    {path}
    {label}
    {hint}
    {unset}
    options={traits.map((trait) => ({ value: trait.id, label: nameOf(trait), note: abilityText(trait) }))}
  />
{:else if slot?.items}
  <WordsField {path} {label} {hint} {unset} options={optionsOf(field, editor.slotAt(pointer(path, 0))!)} />
{:else if slot?.enum}
  <ChoiceField {path} {label} {hint} {unset} />
{:else if slot?.type === 'boolean'}
  <CheckField {path} {label} {hint} />
{:else if slot}
  <NumberField {path} {label} {hint} fallback={unset} />
{/if}
