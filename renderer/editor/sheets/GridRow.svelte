<!-- @component One card, as a row of the table. -->
<script lang="ts">
  import { pointer, type Problem } from '../../../engine/core/problems';
  import { capitalised } from '../../../engine/core/words';
  import { isWithin } from '../../../engine/editing/pointers';
  import { flagText } from '../../../engine/import/sheets/cells';
  import ProblemMark from '../parts/ProblemMark.svelte';
  import CellEditor from './CellEditor.svelte';
  import type { Table } from './table.svelte';

  interface Props {
    table: Table;
    /** Its position on show. */
    row: number;
    /** The table's, which those of the cells extend. */
    id: string;
    problems: Problem[];
    ondone: () => void;
  }

  const { table, row, id, problems, ondone }: Props = $props();

  const path = $derived(pointer('', table.list, table.order[row]));
  const card = $derived(table.cards[table.order[row]]);
  const words = $derived(card ? table.sheet.wordsOf(card) : []);
  const isChosen = $derived(row >= table.range.top && row <= table.range.bottom);

  const messagesOf = (some: Problem[]): string => some.map(({ message }) => message).join('\n');
</script>

<div
  class={['row', { chosen: isChosen }]}
  role="row"
  aria-rowindex={row + 2}
  style:top="calc({row} * var(--row))"
>
  <div
    class="ordinal"
    role="rowheader"
    tabindex="-1"
    data-cell="{row} -1"
    data-path={path}
    title={messagesOf(problems)}
  >
    <ProblemMark {problems} />{row + 1}
  </div>
  {#each table.columns as { key, type, slot, path: field }, column (key)}
    {const text = $derived(words[column] ?? '')}
    {const own = $derived(problems.filter((problem) => isWithin(problem.path, path + field)))}
    {const isCursor = $derived(row === table.row && column === table.column)}
    <div
      id="{id}-{row}-{column}"
      class={[type, { id: key === 'id', name: key === 'name', cursor: isCursor, flawed: own.length > 0 }]}
      role="gridcell"
      tabindex="-1"
      aria-selected={isChosen && column >= table.range.left && column <= table.range.right}
      aria-readonly={type === 'structure'}
      data-cell="{row} {column}"
      data-path={path + field}
      title={messagesOf(own) || (text.length > 16 ? text : undefined)}
    >
      <ProblemMark problems={own} />
      {#if slot.definition === 'Colour' && text}<i style:background-color={/^#\w+$/.test(text) ? text : null}
        ></i>{/if}
      {#if text}
        <span class="one-line">{type === 'choice' ? capitalised(text) : text.replace(/\n+/g, ' · ')}</span>
      {:else if slot.default !== undefined}
        <span class="one-line default">
          {typeof slot.default === 'boolean' ? flagText(slot.default) : slot.default}
        </span>
      {/if}
      {#if isCursor && table.draft !== null}<CellEditor {table} {ondone} />{/if}
    </div>
  {/each}
</div>

<style>
  .row {
    --ground: #211811;
    position: absolute;
    display: grid;
    grid-template-columns: var(--columns);
    width: var(--width);
    height: var(--row);
  }

  .chosen {
    --ground: #2c2117;
  }

  .row div {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.35rem;
    min-width: 0;
    padding: 0 0.55rem;
    border: solid #3a2d20;
    border-width: 0 1px 1px 0;

    background: var(--ground);
    cursor: cell;
  }

  .row .ordinal,
  .row .name {
    position: sticky;
    z-index: 2;
    border-right-color: var(--line);
  }

  .row .name {
    left: 3.6rem;
    font-weight: 700;
    scroll-margin-left: -12rem;
  }

  .row .name.cursor {
    z-index: 3;
  }

  .row .ordinal {
    left: 0;
    justify-content: end;
    gap: 0.2rem;
    padding-left: 0;
    background: var(--panel);
    color: var(--muted);
    font-size: 0.88rem;
    cursor: pointer;
  }

  .chosen .ordinal {
    background: #45331f;
    color: var(--brass-bright);
  }

  .number {
    justify-content: end;
    font-variant-numeric: lining-nums tabular-nums;
  }

  .id,
  .default {
    color: #a08e72;
  }

  .row .structure {
    color: var(--muted);
    font-style: italic;
    cursor: pointer;
  }

  .row .flawed {
    background: #42261c;
  }

  .row [aria-selected='true'] {
    background: #4a3823;
  }

  .cursor {
    outline: 2px solid var(--cursor, #8a6f44);
    outline-offset: -2px;
  }

  i {
    flex: none;
    width: 0.9rem;
    height: 0.9rem;
    border-radius: 50%;
  }
</style>
