<!-- @component The text equivalent of a board: where everything is, any one square with its neighbours, and every row. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { NO_CELL } from '../../../engine/core/grid';
  import Dialog from '../../ui/Dialog.svelte';
  import {
    type BoardWords,
    cellCalled,
    rowByRow,
    sizeOf,
    whatIsAround,
    whatIsOn,
    whereEverythingIs,
  } from './board-words';

  interface Props {
    label: string;
    words: BoardWords;
    /** The cell that it tells of at first. */
    first: number;
    onpoint: (cell: number) => void;
    onclose: () => void;
  }

  const { label, words, first, onpoint, onclose }: Props = $props();

  /** Where there are more of a kind, the rows tell it better than a list. */
  const MOST_LISTED = 12;

  const nameOf = (cell: number): string => words.squareAt(cell)?.name ?? '';

  let typed = $state(untrack(() => nameOf(first)));
  let showsRows = $state(false);
  let field: HTMLInputElement;

  const cell = $derived(cellCalled(words, typed));

  function lookAt(name: string): void {
    typed = name;
    field.focus();
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (cell !== NO_CELL) onpoint(cell);
  }
</script>

<Dialog label="The board in words" {onclose}>
  <p class="muted">{label}: {sizeOf(words.grid)}. North is at the top.</p>
  <div class="halves">
    <section aria-label="One square">
      <form onsubmit={submit}>
        <label>
          Square
          <input
            spellcheck="false"
            data-first-focus
            bind:this={field}
            bind:value={typed}
            onfocus={() => field.select()}
          />
        </label>
        <button class="button small" disabled={cell === NO_CELL}>Put the cursor there</button>
      </form>
      <div role="status">
        {#if cell === NO_CELL}
          <p class="muted">Type the name of a square of this board, or choose one from the lists.</p>
        {:else}
          <h3 class="caption">On it</h3>
          {#each whatIsOn(words, cell) as line, index (index)}<p>{line}</p>{/each}
          <h3 class="caption">Around it</h3>
          {#each whatIsAround(words, cell) as line, index (index)}<p>{line}</p>{/each}
        {/if}
      </div>
    </section>
    <section aria-label="Where everything is">
      {#each whereEverythingIs(words) as { heading, placings } (heading)}
        <h3 class="caption">{heading}</h3>
        <ul>
          {#each placings as { text, cells } (text)}
            <li>
              {text}.
              {#if cells.length > MOST_LISTED}
                <span class="muted">
                  On {cells.length} squares, between {nameOf(cells[0])} and {nameOf(cells.at(-1)!)}.
                </span>
              {:else}
                {#each cells as each (each)}
                  {const name = $derived(nameOf(each))}
                  <button class="square" aria-label="{name}: {text}" onclick={() => lookAt(name)}>
                    {name}
                  </button>
                {/each}
              {/if}
            </li>
          {/each}
        </ul>
      {/each}
      <details bind:open={showsRows}>
        <summary>Row by row, from the north</summary>
        {#if showsRows}
          <ol>
            {#each rowByRow(words) as row, index (index)}<li>{row}</li>{/each}
          </ol>
        {/if}
      </details>
    </section>
  </div>
</Dialog>

<style>
  .halves {
    display: flex;
    flex-wrap: wrap;
    gap: 0.8rem 1.6rem;
    width: min(58rem, 100vw - 6rem);
    margin-top: 0.7rem;
  }

  section {
    flex: 2 1 18rem;
    padding: 0.25rem;
    user-select: text;
  }

  section + section {
    flex-grow: 5;
    height: 68vh;
    overflow-y: auto;
  }

  form {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.6rem;
    margin-bottom: 0.7rem;
  }

  input {
    width: 8rem;
    margin-left: 0.3rem;
  }

  h3,
  details {
    margin: 0.8rem 0 0.3rem;
  }

  section > h3:first-child {
    margin-top: 0;
  }

  li,
  [role='status'] p {
    margin-bottom: 0.25rem;
  }

  summary {
    margin-bottom: 0.3rem;
    color: var(--brass);
    cursor: pointer;
  }

  .square {
    min-width: 1.7rem;
    min-height: 1.5rem;
    margin-right: 0.2rem;
    padding: 0 0.3rem;
    border: 1px solid var(--line);
    border-radius: 0.3rem;
    color: var(--brass-bright);
    text-align: center;
  }

  .square:hover {
    border-color: var(--brass);
  }
</style>
