<!-- @component One of some values. Without `unset`, an empty field shows the schema's default. -->
<script lang="ts">
  import { capitalised } from '../../../engine/core/words';
  import { useEditor } from '../context';
  import SelectField, { type SelectProps } from './SelectField.svelte';

  interface Props extends SelectProps {
    /** By default, the schema's values. */
    options?: readonly { value: string; label: string }[];
  }

  const { options, ...field }: Props = $props();

  const editor = useEditor();
  const { path, unset } = $derived(field);
  const slot = $derived(editor.slotAt(path));
  const value = $derived(String(editor.get(path) ?? (unset === undefined ? (slot?.default ?? '') : '')));
  const choices = $derived(
    options ??
      slot?.enum?.map((each) => ({ value: each, label: capitalised(each.replaceAll('-', ' ')) })) ??
      [],
  );
</script>

<SelectField {...field} {value} isListed={choices.some((choice) => choice.value === value)}>
  {#each choices as choice, index (index)}<option value={choice.value}>{choice.label}</option>{/each}
</SelectField>
