<!-- @component What an import would do to each card, with the old value beside the new. -->
<script lang="ts">
  import type { Thing } from '../../../engine/editing/authoring';
  import { nameOf } from '../../../engine/editing/things';
  import { textOf, wordsOf } from '../../../engine/import/sheets/cells';
  import type { Column } from '../../../engine/import/sheets/columns';
  import type { CardChange } from '../../../engine/import/sheets/revise';
  import { useEditor } from '../context';

  const { list, changes }: { list: string; changes: CardChange[] } = $props();

  const BATCH = 200;
  const { authoring } = useEditor();

  let shown = $state(BATCH);

  const words = (column: Column, card: Thing): string => wordsOf(authoring, list, column, card);

  /** Where a change does not show in the card's words, such as a power's price, the cells themselves are shown. */
  function oldAndNew(column: Column, before: Thing, after: Thing): string[] {
    const isVisible = words(column, before) !== words(column, after);
    return [before, after].map((card) =>
      isVisible ? words(column, card) : textOf(authoring.guide, column, card),
    );
  }
</script>

<table aria-label="Changes">
  <thead>
    <tr><th class="card">Card</th><th class="field">Field</th><th>Now</th><th>After the import</th></tr>
  </thead>
  {#each changes.slice(0, shown) as { index, before, after, columns } (index)}
    <tbody>
      {#if before}
        {#each columns as column, at (column.key)}
          {const [old, next] = $derived(oldAndNew(column, before, after))}
          <tr>
            {#if at === 0}<th scope="rowgroup" rowspan={columns.length}>{nameOf(before)}</th>{/if}
            <td class="muted">{column.label}</td>
            <td class="old">{old || '—'}</td>
            <td class="next">{next || '—'}</td>
          </tr>
        {/each}
      {:else}
        <tr>
          <th scope="row">{nameOf(after)}</th>
          <td><span class="badge">New</span></td>
          <td colspan="2">
            {#each columns.filter(({ key }) => key !== 'id' && key !== 'name') as column (column.key)}
              <span class="value"><span class="muted">{column.label}</span> {words(column, after)}</span>
            {/each}
          </td>
        </tr>
      {/if}
    </tbody>
  {/each}
</table>
{#if changes.length > shown}
  <button class="button small" onclick={() => (shown += 5 * BATCH)}>
    Show more of the {changes.length} cards
  </button>
{/if}

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }

  th,
  td {
    padding: 0.25rem 0.5rem;
    text-align: left;
    vertical-align: top;
  }

  thead th {
    color: var(--brass);
  }

  tbody {
    border-top: 1px solid var(--line);
  }

  .card {
    width: 11rem;
  }

  .field {
    width: 9rem;
  }

  .old,
  .next {
    white-space: pre-line;
  }

  .old {
    color: var(--muted);
  }

  .next {
    color: var(--good);
  }

  .badge {
    padding: 0 0.5rem;
    border-radius: 1rem;
    background: var(--good);
    color: var(--ink);
    font-size: 0.88rem;
    font-weight: 700;
  }

  .value {
    display: inline-block;
    margin-right: 0.9rem;
  }
</style>
