<!-- @component Offers the unsaved work that a crash left behind. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { WorkshopEntry } from '../../../electron/bridge';
  import Icon from '../../ui/Icon.svelte';
  import { arrival } from '../arrival.svelte';
  import { openDraft } from '../navigation.svelte';
  import { notify } from '../messages/notices.svelte';
  import { confirmLoss } from '../messages/questions.svelte';
  import { when } from './times';

  let recoveries: WorkshopEntry[] = $state.raw([]);

  async function refresh(): Promise<void> {
    ({ recoveries } = await window.portal.listWorkshop());
  }

  async function discard({ handle, title }: WorkshopEntry): Promise<void> {
    if (
      !(await confirmLoss(
        'Discard this work?',
        `The unsaved changes to “${title}” will be gone for good.`,
        'Discard',
      ))
    )
      return;
    const discarded = await window.portal.discardRecovery(handle);
    if (!discarded.ok) notify(discarded.message, 'error');
    await refresh();
  }

  onMount(() => arrival.then(refresh));
</script>

{#if recoveries.length > 0}
  <ul aria-label="Unsaved work">
    {#each recoveries as entry (entry.handle)}
      <li class="panel">
        <span class="emblem"><Icon name="life-buoy" /></span>
        <p>
          <strong>Unsaved work on “{entry.title}” was kept</strong>
          <span class="muted">
            From {when(entry.changedAt)}. {entry.location
              ? 'The saved episode is as you left it.'
              : 'It has never been saved.'}
          </span>
        </p>
        <button class="button" onclick={() => discard(entry)}>Discard…</button>
        <button class="button primary" onclick={() => openDraft({ kind: 'recover', handle: entry.handle })}>
          Recover
        </button>
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: grid;
    flex: none;
    gap: 0.4rem;
    max-height: 35%;
    overflow-y: auto;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    padding: 0.5rem 0.7rem;
    border-color: var(--brass);
  }

  p {
    display: grid;
    flex: 1;
    min-width: 0;
  }

  .emblem {
    display: flex;
    color: var(--brass);
    font-size: 1.9rem;
  }
</style>
