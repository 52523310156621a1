<!-- @component A whole number in the schema's range. An optional one that is left empty shows what applies instead. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { useEditor } from '../context';
  import Field, { type FieldProps } from './Field.svelte';

  interface Props extends FieldProps {
    /** What applies while it is empty. By default, the schema's default. */
    fallback?: number | string;
  }

  const { fallback, ...field }: Props = $props();

  const editor = useEditor();
  const { path, label } = $derived(field);

  const slot = $derived(editor.slotAt(path));
  const value = $derived(editor.get(path) as number | undefined);
  const standIn = $derived(fallback ?? (slot?.default as number | undefined));

  function typed({ currentTarget: input }: Event & { currentTarget: HTMLInputElement }): void {
    const isEmptied = input.value === '' && !input.validity.badInput && !slot?.isRequired;
    if (isEmptied || Number.isFinite(input.valueAsNumber))
      editor.set(label.toLowerCase(), path, isEmptied ? undefined : input.valueAsNumber, path);
  }

  /** The arrows of an empty field would count from zero, where the author sees the fallback. */
  function startFromFallback({ currentTarget: input }: Event & { currentTarget: HTMLInputElement }): void {
    if (input.value !== '' || typeof standIn !== 'number') return;
    input.valueAsNumber = standIn;
    input.select();
  }

  function leave({ currentTarget: input }: Event & { currentTarget: HTMLInputElement }): void {
    input.value = String(untrack(() => editor.get(path)) ?? '');
    editor.finishGesture();
  }
</script>

<Field {...field}>
  {#snippet children(attributes)}
    <input
      {...attributes}
      type="number"
      min={slot?.minimum}
      max={slot?.maximum}
      {value}
      placeholder={String(standIn ?? '')}
      oninput={typed}
      onfocus={startFromFallback}
      onblur={leave}
    />
  {/snippet}
</Field>
