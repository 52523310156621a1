<script lang="ts">
  import type { SaveEntry } from '../../../electron/bridge';
  import { gameName } from '../../games/registry';
  import { describing } from '../../ui/describing';
  import Icon from '../../ui/Icon.svelte';
  import BrokenFile from './BrokenFile.svelte';
  import { openSave } from '../navigation.svelte';
  import { notify } from '../messages/notices.svelte';
  import { confirmLoss } from '../messages/questions.svelte';
  import { when } from './times';

  const { saves, onchange }: { saves: SaveEntry[]; onchange: () => void } = $props();

  const nameOf = ({ playable, fileName }: SaveEntry): string =>
    playable?.name ?? playable?.scenario ?? fileName;

  async function remove(entry: SaveEntry): Promise<void> {
    if (!(await confirmLoss('Delete this game?', `“${nameOf(entry)}” will be gone for good.`, 'Delete')))
      return;
    const deleted = await window.portal.deleteSave(entry.handle);
    if (!deleted.ok) notify(deleted.message, 'error');
    onchange();
  }
</script>

{#snippet deleteButton(entry: SaveEntry)}
  <button class="tool" aria-label="Delete {nameOf(entry)}" onclick={() => remove(entry)}>
    <Icon name="trash-can" />
  </button>
{/snippet}

{#if saves.length === 0}
  <div class="empty">
    <span><Icon name="quill-ink" /></span>
    <h3>No tales told yet</h3>
    <p>
      Choose an episode to begin. Every move is saved as you play, so you can stop at any moment and carry on
      from here.
    </p>
  </div>
{:else}
  <ul aria-label="Saved games">
    {#each saves as entry (entry.handle)}
      {const save = $derived(entry.playable)}
      <li>
        {#if save}
          <div class="save panel">
            <button class="open" onclick={() => openSave(entry)}>
              <span class="for-readers">{save.finished ? 'Review' : 'Continue'}</span>
              <span class="emblem">
                <Icon
                  name={save.finished ? 'laurels' : entry.kind === 'named' ? 'bookmarklet' : 'play-button'}
                />
              </span>
              <span class="words">
                <strong class="one-line">{nameOf(entry)}</strong>
                <span class="one-line" {@attach describing}>{save.status}</span>
                <small class="one-line muted" {@attach describing}>
                  {save.title} · {gameName(save.ruleset)}
                </small>
                <small class="one-line muted" {@attach describing}>{when(save.savedAt)}</small>
              </span>
            </button>
            {@render deleteButton(entry)}
          </div>
        {:else}
          <BrokenFile {...entry}>{@render deleteButton(entry)}</BrokenFile>
        {/if}
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.5rem;
    margin: -0.3rem;
    padding: 0.3rem;
    overflow-y: auto;
  }

  .save {
    display: flex;
    align-items: center;
    padding-right: 0.4rem;
  }

  .save:has(.open:hover) {
    border-color: var(--brass);
  }

  .open {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 0.7rem;
    min-width: 0;
    padding: 0.55rem 0.7rem;
    border-radius: inherit;
  }

  .emblem {
    display: flex;
    padding: 0.5rem;
    border: 1px solid #7a5f38;
    border-radius: 50%;
    background: #17110c;
    color: var(--brass);
    font-size: 1.3rem;
  }

  .words {
    display: grid;
  }

  strong {
    font: 700 1.1rem/1.2 var(--display);
  }

  .empty {
    display: grid;
    flex: 1;
    place-content: center;
    gap: 0.5rem;
    padding: 2rem;
    border: 1px solid var(--line);
    border-radius: 0.7rem;
    background: #00000026;
    color: var(--muted);
    font-family: var(--book);
    text-align: center;
  }

  .empty span {
    color: #8a6f44;
    font-size: 4rem;
  }

  .empty h3 {
    color: var(--text);
    font-size: 1.3rem;
  }
</style>
