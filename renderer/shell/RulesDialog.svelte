<script lang="ts">
  import type { Passage, Rulebook } from '../../engine/core/rulebook';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import Segments from '../ui/Segments.svelte';

  /** `rulebooks` go by the names of their games. */
  const { rulebooks, onclose }: { rulebooks: Record<string, Rulebook>; onclose: () => void } = $props();

  const games = $derived(Object.keys(rulebooks));
  let game = $derived(games[0]);
  let open = $state(0);
  const rulebook = $derived(rulebooks[game]);
  const chapter = $derived(rulebook.chapters[open]);
</script>

{#snippet text(passages: Passage[])}
  {#each passages as passage, index (index)}
    {#if passage.ours}
      <span class="ours">{passage.text.trim()}<sup aria-label="(our ruling)">◆</sup></span>
    {:else}
      <span>{passage.text.trim()}</span>
    {/if}
  {/each}
{/snippet}

<Dialog label={rulebook.title} {onclose}>
  <div class="book">
    <nav aria-label="Chapters">
      {#if games.length > 1}
        <div class="games">
          <Segments
            label="Game"
            options={games.map((value) => ({ value, label: value }))}
            bind:value={() => game, (value) => ([game, open] = [value, 0])}
          />
        </div>
      {/if}
      {#each rulebook.chapters as { id, title }, index (id)}
        <button aria-current={index === open} onclick={() => (open = index)}>{title}</button>
      {/each}
      <p class="credit muted">{rulebook.credit}</p>
    </nav>
    <div class="page">
      {#key chapter}
        <!-- svelte-ignore a11y_no_noninteractive_tabindex (a text that scrolls must take the keyboard's focus) -->
        <article tabindex="0" aria-label={chapter.title} data-first-focus>
          <h3>{chapter.title}</h3>
          {#each chapter.blocks as block, index (index)}
            {#if block.kind === 'paragraph'}
              <p>{@render text(block.passages)}</p>
            {:else if block.kind === 'list'}
              <svelte:element this={block.ordered ? 'ol' : 'ul'} class="list">
                {#each block.items as item, each (each)}<li>{@render text(item)}</li>{/each}
              </svelte:element>
            {:else}
              <dl>
                {#each block.entries as entry, each (each)}
                  <dt>
                    {#if entry.emblem}<Icon name={entry.emblem} />{/if}{entry.term}
                  </dt>
                  <dd>{@render text(entry.passages)}</dd>
                {/each}
              </dl>
            {/if}
          {/each}
        </article>
      {/key}
      <p class="key">
        <span class="ours">Text like this<sup>◆</sup></span> is our own ruling, where the published game is silent.
      </p>
    </div>
  </div>
</Dialog>

<style>
  .book {
    display: grid;
    grid-template: minmax(0, 1fr) / 15.5rem minmax(0, 44rem);
    gap: 1.2rem;
    height: min(42rem, 100vh - 7.5rem);
  }

  nav {
    display: flex;
    flex-direction: column;
    gap: 1px;
    padding: 4px;
    overflow-y: auto;
  }

  .games {
    margin-bottom: 0.5rem;
  }

  nav button {
    padding: 0.3rem 0.6rem;
    border-radius: 0.3rem;
    color: var(--muted);
  }

  nav button:hover {
    color: var(--text);
  }

  nav [aria-current='true'] {
    background: var(--panel-high);
    box-shadow: 3px 0 var(--brass) inset;
    color: var(--brass-bright);
  }

  .credit {
    margin-top: auto;
    padding: 0.6rem 0.6rem 0;
    font-size: 0.82rem;
  }

  .page {
    display: flex;
    flex-direction: column;
    width: 44rem;
    max-width: 100%;
    border-radius: 0.4rem;
    background: var(--paper);
    box-shadow: 0 0 3rem #a9853f60 inset;
    color: var(--ink);
    font: 1.05rem/1.42 var(--book);
    font-variant-numeric: lining-nums;
    scrollbar-color: #b39b6a transparent;
  }

  article {
    display: grid;
    flex: 1;
    align-content: start;
    gap: 0.7rem;
    padding: 1.4rem 2rem;
    overflow-y: auto;
    outline-color: var(--ink-soft);
    outline-offset: -4px;
    user-select: text;
  }

  h3 {
    color: #6e2a1c;
    font-size: 1.6rem;
  }

  .list {
    display: grid;
    gap: 0.3rem;
    padding-left: 1.4rem;
    list-style: revert;
  }

  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: baseline;
    gap: 0.4rem 1rem;
  }

  dt {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    font-family: var(--display);
    font-weight: 700;
  }

  span:not(:last-child)::after {
    content: ' ';
  }

  .ours {
    color: #1f4668;
  }

  sup {
    padding-left: 0.15em;
    font-size: 0.55em;
    line-height: 1;
  }

  .key {
    margin: 0 2rem;
    padding: 0.4rem 0 0.5rem;
    border-top: 1px solid #b39b6a;
    font-size: 0.88rem;
  }
</style>
