<!-- @component A number that goes either way, as a word and a size: "gains 2", "loses 1". -->
<script lang="ts">
  import { useEditor } from '../context';
  import Field from '../fields/Field.svelte';

  const { path, label, signs }: { path: string; label: string; signs: [up: string, down: string] } = $props();

  const editor = useEditor();

  const value = $derived(editor.get(path) as number);
  /** Zero has no sign, but the word must not flip while a number is typed over. */
  let wasDown = $state(false);
  const isDown = $derived(value === 0 ? wasDown : value < 0);

  function set(size: number, down: boolean, gesture?: string): void {
    wasDown = down;
    if (Number.isFinite(size)) editor.set(label.toLowerCase(), path, down ? 0 - size : size, gesture);
  }

  function leave({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    input.valueAsNumber = Math.abs(value);
    editor.finishGesture();
  }
</script>

<select
  aria-label="Up or down"
  value={signs[Number(isDown)]}
  onchange={({ currentTarget }) => set(Math.abs(value), currentTarget.value === signs[1])}
>
  {#each signs as sign (sign)}<option>{sign}</option>{/each}
</select>
<Field {path} {label} bare>
  {#snippet children(attributes)}
    <input
      {...attributes}
      type="number"
      min="0"
      max={editor.slotAt(path)?.maximum}
      value={Math.abs(value)}
      oninput={({ currentTarget: { valueAsNumber } }) =>
        set(Math.abs(valueAsNumber), isDown || valueAsNumber < 0, path)}
      onblur={leave}
    />
  {/snippet}
</Field>
