<!-- @component A field that is picked from a list. A value that the list lacks is shown as missing, and kept. -->
<script lang="ts" module>
  import Field, { type FieldProps } from './Field.svelte';

  export interface SelectProps extends FieldProps {
    /** Names the choice of leaving the field out. */
    unset?: string;
    /** In place of setting the value at the path. */
    onedit?: (value: string | undefined) => void;
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { useEditor } from '../context';

  interface Props extends SelectProps {
    value: string;
    /** Whether one of the options has the value. */
    isListed: boolean;
    /** The options. */
    children: Snippet;
  }

  const { value, isListed, unset, onedit, children: options, ...field }: Props = $props();

  const editor = useEditor();
  const isUnset = $derived(value === '' && unset !== undefined);

  function choose(chosen: string | undefined): void {
    if (onedit) onedit(chosen);
    else editor.set(field.label.toLowerCase(), field.path, chosen);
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
      {#if !isListed && !isUnset}
        <option {value} disabled>{value === '' ? 'Choose…' : `${value} (missing)`}</option>
      {/if}
      {@render options()}
    </select>
  {/snippet}
</Field>
