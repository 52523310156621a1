<script lang="ts">
  import { useEditor } from '../context';
  import Field, { type FieldProps } from './Field.svelte';

  interface Props extends FieldProps {
    multiline?: boolean;
    placeholder?: string;
    /** In place of setting the value at the path. */
    onedit?: (text: string) => void;
  }

  const { multiline = false, placeholder, onedit, ...field }: Props = $props();

  const editor = useEditor();
  const { path, label } = $derived(field);

  const control = $derived({
    value: String(editor.get(path) ?? ''),
    placeholder,
    oninput: ({ currentTarget: { value } }: { currentTarget: { value: string } }) =>
      onedit
        ? onedit(value)
        : editor.set(
            label.toLowerCase(),
            path,
            value || (editor.slotAt(path)?.isRequired ? '' : undefined),
            path,
          ),
    onblur: () => editor.finishGesture(),
  });
</script>

<Field {...field}>
  {#snippet children(attributes)}
    {#if multiline}<textarea {...attributes} {...control}></textarea>{:else}<input
        {...attributes}
        {...control}
      />{/if}
  {/snippet}
</Field>
