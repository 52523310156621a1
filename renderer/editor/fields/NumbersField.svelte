<!-- @component A short list of whole numbers, typed in a row. It is taken when the field is left. -->
<script lang="ts">
  import { useEditor } from '../context';
  import Field, { type FieldProps } from './Field.svelte';

  interface Props extends FieldProps {
    /** What applies while it is empty. */
    fallback: readonly number[];
  }

  const { fallback, ...field }: Props = $props();

  const editor = useEditor();
  const { path, label } = $derived(field);

  const stored = $derived(((editor.get(path) ?? fallback) as number[]).join(', '));
  let text = $derived(stored);
  const numbers = $derived(
    text
      .split(/[\s,;]+/)
      .filter(Boolean)
      .map(Number),
  );
  const refusal = $derived(
    numbers.every(Number.isInteger) ? null : 'Type whole numbers, with commas between them.',
  );

  function take(): void {
    if (refusal) return;
    const isUsual = numbers.length === 0 || numbers.join() === fallback.join();
    editor.set(label.toLowerCase(), path, isUsual ? undefined : numbers);
    text = stored;
  }
</script>

<Field {...field} {refusal} bare={field.bare && !refusal}>
  {#snippet children(attributes)}<input {...attributes} bind:value={text} onchange={take} />{/snippet}
</Field>
