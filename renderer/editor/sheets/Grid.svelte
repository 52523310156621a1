<!-- @component The cells of a table of cards. Only the rows in view are drawn. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { sum } from '../../../engine/core/numbers';
  import { keysOf, pointer } from '../../../engine/core/problems';
  import { capitalised } from '../../../engine/core/words';
  import type { Column } from '../../../engine/import/sheets/columns';
  import { useEditor } from '../context';
  import { pressInGrid } from './grid-keys';
  import GridRow from './GridRow.svelte';
  import type { Table } from './table.svelte';

  const { table, onopen }: { table: Table; onopen: (index: number) => void } = $props();

  const SPARE_ROWS = 6;
  /** The least width of a column of sentences, in rem. These share any room that is left. */
  const PROSE = 16;
  const { problems } = useEditor();
  const id = $props.id();

  let grid: HTMLElement;
  let scrollTop = $state(0);
  let height = $state(0);
  let header: DOMRectReadOnly | undefined = $state();
  let isDragging = false;

  const rowHeight = $derived(header?.height || 32);
  const page = $derived(Math.max(1, Math.floor(height / rowHeight) - 1));
  const drawn = $derived.by(() => {
    const first = Math.floor(scrollTop / rowHeight) - SPARE_ROWS;
    const inView = Array.from({ length: page + 2 * SPARE_ROWS }, (_, offset) => first + offset);
    // The cursor's row stays, so that scrolling does not end the typing in it.
    const rows = new Set([...inView, table.row, table.corner?.row ?? table.row]);
    return [...rows].filter((row) => row >= 0 && row < table.order.length).sort((a, b) => a - b);
  });
  const problemsOf = $derived(
    Map.groupBy(problems.within(pointer('', table.list)), ({ path }) => Number(keysOf(path)[1])),
  );

  function widthOf({ key, label, type, slot }: Column): number {
    if (key === 'name') return 12;
    if (type === 'number' || type === 'flag') return Math.max(4.4, 2 + label.length * 0.47);
    return type === 'choice' ? 6.5 : slot.definition ? 8 : PROSE;
  }

  const widths = $derived([3.6, ...table.columns.map(widthOf)]);
  const tracks = $derived(
    widths.map((width) => (width === PROSE ? `minmax(${width}rem, 1fr)` : `${width}rem`)),
  );

  $effect(() => {
    const { row, column } = table.corner ?? table;
    void [table.order, table.draft === null];
    // Choosing whole rows should not swing the view to their far end.
    const isWholeRow = untrack(() => table.range.right - table.range.left + 1 === table.columns.length);
    const cell = document.getElementById(`${id}-${row}-${isWholeRow ? table.nameColumn : column}`);
    cell?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  });

  export function focus(): void {
    grid.focus({ preventScroll: true });
  }

  function edit(key?: string): void {
    const { type, slot } = table.columns[table.column];
    const choices = type === 'flag' ? ['yes', 'no'] : slot.enum;
    const typed = key && choices ? choices.find((each) => each.startsWith(key.toLowerCase())) : key;
    if (type !== 'structure') table.startTyping(typed ?? table.text);
    else if (key === undefined) onopen(table.order[table.row]);
  }

  function press(event: KeyboardEvent): void {
    if (event.target !== grid || table.order.length === 0) return;
    if (event.key === 'Escape') {
      table.cancel();
      // Tab walks the cells, so this is the keyboard's short way out.
      grid.parentElement?.querySelector('input')?.focus();
    } else if (!pressInGrid(table, event, { page, edit })) return;
    event.preventDefault();
  }

  /** The column is −1 for a row's number, which stands for the whole row. */
  function cellAt({ target }: Event): [row: number, column: number] | undefined {
    const element = target as Element;
    const cell = element.matches('textarea, select, option')
      ? null
      : element.closest<HTMLElement>('[data-cell]');
    return cell?.dataset.cell!.split(' ').map(Number) as [number, number] | undefined;
  }

  function point(event: MouseEvent): void {
    const cell = cellAt(event);
    if (!cell || event.button !== 0) return;
    const [row, column] = cell;
    event.preventDefault();
    focus();
    isDragging = true;
    if (!event.shiftKey) table.moveTo(row, column);
    else if (column < 0) table.column = 0;
    if (event.shiftKey || column < 0) table.extendTo(row, column < 0 ? Infinity : column);
  }

  function drag(event: MouseEvent): void {
    const cell = cellAt(event);
    isDragging &&= event.buttons === 1;
    if (cell && isDragging) table.extendTo(cell[0], cell[1] < 0 ? (table.corner ?? table).column : cell[1]);
  }

  function open(event: MouseEvent): void {
    const cell = cellAt(event);
    if (cell && cell[1] < 0) onopen(table.order[cell[0]]);
    else if (cell) edit();
  }

  function copy(event: ClipboardEvent): void {
    if (document.activeElement !== grid || table.order.length === 0) return;
    event.preventDefault();
    event.clipboardData?.setData('text/plain', table.copy());
    if (event.type === 'cut') table.clear();
  }

  function paste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain');
    const isBlock = table.draft !== null && text?.includes('\t');
    if (!text || !(document.activeElement === grid || isBlock)) return;
    event.preventDefault();
    table.cancel();
    focus();
    table.paste(text);
  }
</script>

<svelte:document oncopy={copy} oncut={copy} onpaste={paste} />

<div
  class="grid"
  role="grid"
  tabindex="0"
  aria-label="Table of {table.list}"
  aria-multiselectable="true"
  aria-rowcount={table.order.length + 1}
  aria-activedescendant={table.order.length > 0 ? `${id}-${table.row}-${table.column}` : undefined}
  style:--columns={tracks.join(' ')}
  style:--width="max(100%, {sum(widths)}rem)"
  bind:this={grid}
  bind:clientHeight={height}
  onscroll={() => (scrollTop = grid.scrollTop)}
  onkeydown={press}
  onmousedown={point}
  onmouseover={drag}
  ondblclick={open}
  onfocusin={({ target }) => (target as Element).matches('[data-cell]') && focus()}
>
  <div class="header" role="row" aria-rowindex="1" bind:contentRect={header}>
    <div class="corner" role="columnheader" aria-label="Row"></div>
    {#each table.columns as { key, label, type, slot } (key)}
      {const sorting = $derived(table.sorting?.key === key ? table.sorting : null)}
      <div
        class={[type, { name: key === 'name' }]}
        role="columnheader"
        aria-sort={sorting ? (sorting.isDescending ? 'descending' : 'ascending') : undefined}
      >
        <button
          tabindex="-1"
          title={`${slot.description ?? ''} Click to sort by ${label.toLowerCase()}.`.trim()}
          onclick={() => {
            table.sortBy(key);
            focus();
          }}
        >
          {capitalised(label)}
          {#if sorting}<span aria-hidden="true">{sorting.isDescending ? '▼' : '▲'}</span>{/if}
        </button>
      </div>
    {/each}
  </div>
  <div class="rows" role="rowgroup" style:height="calc({table.order.length} * var(--row))">
    {#each drawn as row (row)}
      <GridRow {table} {row} {id} problems={problemsOf.get(table.order[row]) ?? []} ondone={focus} />
    {/each}
  </div>
</div>

<style>
  .grid {
    --row: 2rem;
    overflow: auto;
    outline: 0;
    background: #1b140f;
    scroll-padding: var(--row) 0 0 15.6rem;
  }

  .grid:focus-within {
    --cursor: var(--brass-bright);
  }

  .header {
    position: sticky;
    z-index: 4;
    top: 0;
    display: grid;
    grid-template-columns: var(--columns);
    width: var(--width);
    height: var(--row);
  }

  .header div {
    border: solid var(--line);
    border-width: 0 1px 1px 0;
    background: var(--panel-high);
  }

  .corner,
  .name {
    position: sticky;
    left: 0;
  }

  .name {
    left: 3.6rem;
  }

  button {
    display: flex;
    align-items: center;
    gap: 0.25rem;
    width: 100%;
    height: 100%;
    padding: 0 0.55rem;
    color: var(--brass);
    font-weight: 700;
    white-space: nowrap;
  }

  .number button {
    flex-direction: row-reverse;
  }

  button:hover,
  [aria-sort] button {
    color: var(--brass-bright);
  }

  span {
    font-size: 0.6em;
  }

  .rows {
    position: relative;
  }
</style>
