<!-- @component All the cards of one kind, as a spreadsheet. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { errorsIn, keysOf, pointer } from '../../../engine/core/problems';
  import { count, withArticle } from '../../../engine/core/words';
  import { isWithin } from '../../../engine/editing/pointers';
  import FileButton from '../../ui/FileButton.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { useEditor } from '../context';
  import { exportSheets } from './export-sheets';
  import Grid from './Grid.svelte';
  import { SHEET_IMPORTER } from './importer';
  import Remarks from './Remarks.svelte';
  import { Table } from './table.svelte';

  const { list, onopen }: { list: string; onopen: (index: number) => void } = $props();

  const editor = useEditor();
  const table = $derived(new Table(editor, list));
  const chosen = $derived(table.order.length > 0 ? table.range.bottom - table.range.top + 1 : 0);
  const plural = $derived(editor.things.pluralOf(list));
  const total = $derived(count(table.cards.length, table.noun, plural));
  const isOnStructure = $derived(chosen > 0 && table.columns[table.column].type === 'structure');

  let grid: Grid;

  // Undo, or a click on a problem, may choose a card that the search hides.
  $effect(() => {
    const index = editor.place.indexIn(list);
    untrack(() => {
      if (table.order.length > 0 && !table.order.includes(index)) table.search = '';
    });
  });

  $effect(() => {
    const path = editor.place.spotlight?.path;
    if (!path || !isWithin(path, pointer('', list))) return;
    untrack(() => {
      const card = pointer('', ...keysOf(path).slice(0, 2));
      const column = table.columns.findIndex((each) => isWithin(path, card + each.path));
      table.search = '';
      table.moveTo(table.row, column < 0 ? table.nameColumn : column);
    });
  });
</script>

<section data-path={pointer('', list)}>
  <header>
    <input
      type="search"
      aria-label="Search the {plural}"
      placeholder="Search the {plural}"
      bind:value={() => table.search, (search) => table.find(search)}
      onkeydown={({ key }) => (key === 'ArrowDown' || key === 'Enter') && grid.focus()}
    />
    <span class="muted one-line" role="status">
      {table.search ? `${table.order.length} of ${total}` : ''}
    </span>
    <button class="button small" aria-label="Add {withArticle(table.noun)}" onclick={() => table.add()}>
      + Add
    </button>
    <button class="button small" disabled={chosen === 0} onclick={() => onopen(table.order[table.row])}>
      Open the card
    </button>
    <button class="button small" disabled={chosen === 0} onclick={() => table.deleteRows()}>
      <Icon name="trash-can" />Delete {chosen > 1 ? `${chosen} rows` : 'the row'}
    </button>
    <FileButton
      class="button small"
      label="Import a spreadsheet"
      accept={SHEET_IMPORTER.extensions}
      onpick={(file) => (editor.importing = { importer: SHEET_IMPORTER, file })}
    >
      Import…
    </FileButton>
    <button class="button small" aria-label="Export as spreadsheets" onclick={() => exportSheets(editor)}>
      Export…
    </button>
  </header>
  <Grid {table} {onopen} bind:this={grid} />
  {#if table.order.length === 0}
    <p class="none muted">
      {table.cards.length > 0
        ? `No ${table.noun} has “${table.search}” in it.`
        : `No ${plural} yet. Add one, import a file, or go to the table and paste rows from a spreadsheet.`}
    </p>
  {/if}
  {#if table.remarks.length > 0}
    <footer class="remarks" role="alert">
      {#if errorsIn(table.remarks).length > 0}<strong>Nothing was changed.</strong>{/if}
      <div><Remarks problems={table.remarks} /></div>
      <button class="tool" aria-label="Dismiss" onclick={() => (table.remarks = [])}>✕</button>
    </footer>
  {:else}
    <footer class="muted">
      {#if isOnStructure}
        <span><kbd>Enter</kbd> opens the card, where these are built from menus</span>
      {:else}
        <span>Type to change a cell</span>
      {/if}
      <span>Paste a block from a spreadsheet, with its headings or without</span>
      <span><kbd>Shift</kbd> selects more</span>
      <span><kbd>Alt</kbd> <kbd>↓</kbd> sorts</span>
      <span><kbd>Esc</kbd> goes to the search</span>
    </footer>
  {/if}
</section>

<style>
  section {
    position: relative;
    display: grid;
    flex: 1;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    min-width: 0;
    min-height: 0;
  }

  header,
  footer {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    padding: 0.5rem 0.7rem;
    background: #211811;
  }

  header {
    border-bottom: 1px solid var(--line);
    white-space: nowrap;
  }

  header input {
    width: 15rem;
  }

  [role='status'] {
    flex: 1;
    padding-left: 0.4rem;
  }

  footer {
    gap: 1.6rem;
    padding-block: 0.3rem;
    border-top: 1px solid var(--line);
    overflow: hidden;
    font-size: 0.88rem;
    white-space: nowrap;
  }

  .remarks {
    align-items: start;
    gap: 0.8rem;
    background: #33201a;
    font-size: 1rem;
  }

  .remarks strong {
    padding-top: 0.35rem;
  }

  .remarks div {
    flex: 1;
    max-height: 8rem;
    padding-top: 0.2rem;
    overflow-y: auto;
    white-space: normal;
  }

  .none {
    position: absolute;
    inset: 45% 1rem auto;
    font: 1.1rem var(--book);
    text-align: center;
    pointer-events: none;
  }
</style>
