<!-- @component The field over the cell that is being typed in. -->
<script lang="ts">
  import { capitalised } from '../../../engine/core/words';
  import { tabOn } from './grid-keys';
  import type { Table } from './table.svelte';

  const { table, ondone }: { table: Table; ondone: () => void } = $props();

  const { label, type, slot } = $derived(table.columns[table.column]);
  const choices = $derived(type === 'flag' ? ['yes', 'no'] : slot.enum);
  const isInvalid = $derived(table.remarks.some(({ severity }) => severity === 'error'));

  function takeFocus(field: HTMLElement): void {
    field.focus({ preventScroll: true });
    if (!(field instanceof HTMLTextAreaElement)) return;
    field.setSelectionRange(table.isDraftProvisional ? 0 : field.value.length, field.value.length);
  }

  function finish(move: () => unknown): void {
    if (!table.commit()) return;
    move();
    ondone();
  }

  function press(event: KeyboardEvent): void {
    const { key, shiftKey, altKey } = event;
    const isCommand = event.ctrlKey || event.metaKey;
    const stepDown = (by: number) => () => table.moveTo(table.row + by, table.column);
    if (event.isComposing) return;
    // Saving and the playtest should have what is typed, so these go on to their commands.
    if ((isCommand && /^[s\d]$/.test(key)) || key === 'F5') return finish(() => {});
    if (key === 'Escape' || (isCommand && key === 'z')) {
      table.cancel();
      ondone();
    } else if (key === 'Enter' && altKey && event.target instanceof HTMLTextAreaElement) {
      event.target.setRangeText('\n', event.target.selectionStart, event.target.selectionEnd, 'end');
      table.draft = event.target.value;
    } else if (key === 'Enter') finish(stepDown(shiftKey ? -1 : 1));
    else if (key === 'Tab') finish(() => tabOn(table, shiftKey));
    else if (type === 'number' && /^Arrow(Up|Down)$/.test(key)) finish(stepDown(key === 'ArrowUp' ? -1 : 1));
    else return;
    event.preventDefault();
  }

  /** A bad value is given up, and its message stays. Leaving the window, to copy something, is not leaving the cell. */
  function leave(): void {
    if (document.hasFocus() && !table.commit()) table.draft = null;
  }

  const attributes = $derived({
    'aria-label': label,
    'aria-invalid': isInvalid,
    onkeydown: press,
    onblur: leave,
  });
</script>

{#if choices}
  <select
    bind:value={table.draft}
    {...attributes}
    {@attach (field) => queueMicrotask(() => takeFocus(field))}
  >
    {#if !slot.isRequired}<option value=""></option>{/if}
    {#each choices as choice (choice)}<option value={choice}>{capitalised(choice)}</option>{/each}
  </select>
{:else}
  <textarea
    bind:value={table.draft}
    class={type}
    spellcheck="false"
    {...attributes}
    {@attach (field) => queueMicrotask(() => takeFocus(field))}></textarea>
{/if}

<style>
  textarea,
  select:not([type]) {
    position: absolute;
    z-index: 1;
    top: 0;
    left: 0;
    width: 100%;
    min-height: 100%;
    max-height: 12rem;
    border: 2px solid var(--brass-bright);
    border-radius: 0;
    outline: 0;
    color: var(--text);
    box-shadow: var(--floating);
  }

  textarea {
    padding: 0.25rem calc(0.55rem - 2px);
  }

  textarea::selection {
    background: #7a5c2e;
  }

  .number {
    text-align: right;
  }
</style>
