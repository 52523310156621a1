<script lang="ts">
  import { capitalised } from '../../../engine/core/words';
  import { useEditor } from '../context';
  import Field, { type FieldProps } from './Field.svelte';

  interface Props extends FieldProps {
    /** By default, the schema's values. */
    options?: readonly { value: string; label: string }[];
    /** Names the choice of leaving the field out. Without it, an empty field shows the schema's default. */
    unset?: string;
    /** In place of setting the value at the path. */
    onedit?: (value: string | undefined) => void;
  }

  const { options, unset, onedit, ...field }: Props = $props();

  const editor = useEditor();
  const { path, label } = $derived(field);

  const slot = $derived(editor.slotAt(path));
  const value = $derived(String(editor.get(path) ?? (unset === undefined ? (slot?.default ?? '') : '')));
  const choices = $derived([
    ...(unset === undefined ? [] : [{ value: '', label: unset }]),
    ...(options ??
      slot?.enum?.map((each) => ({ value: each, label: capitalised(each.replaceAll('-', ' ')) })) ??
      []),
  ]);

  function choose(chosen: string | undefined): void {
    if (onedit) onedit(chosen);
    else editor.set(label.toLowerCase(), path, chosen);
  }
</script>

<Field {...field}>
  {#snippet children(attributes)}
    <select
      {...attributes}
      {value}
      onchange={({ currentTarget }) => choose(currentTarget.value || undefined)}
    >
      {#if !choices.some((choice) => choice.value === value)}
        <option {value} disabled>{value === '' ? 'Choose…' : `${value} (missing)`}</option>
      {/if}
      {#each choices as choice, index (index)}<option value={choice.value}>{choice.label}</option>{/each}
    </select>
  {/snippet}
</Field>
