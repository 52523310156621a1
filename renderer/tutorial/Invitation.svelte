<!-- @component Offers each game's tutorial in the library, until it has been finished or declined. -->
<script lang="ts">
  import { TUTORIALS } from '../games/registry';
  import { notify } from '../shell/messages/notices.svelte';
  import Medallion from '../ui/Medallion.svelte';
  import { startTutorial } from './opening';
  import { noteProgress, progressOf } from './progress';

  const offers = $derived(TUTORIALS.filter(({ ruleset }) => !progressOf(ruleset).outcome));

  async function decline(): Promise<void> {
    notify('The tutorials will wait for you, at the top of the library and in the Help menu.');
    for (const { ruleset } of offers) await noteProgress(ruleset, { outcome: 'declined' });
  }
</script>

{#if offers.length > 0}
  <section aria-label="Tutorials">
    {#each offers as { ruleset, name, pitch, emblem } (ruleset)}
      {const part = $derived(progressOf(ruleset).part ?? 1)}
      <div class="offer">
        <span class="portrait"><Medallion {emblem} colour="#7a4a8c" /></span>
        <div class="words">
          <h2>{part > 1 ? `Back to ${name}?` : `New to ${name}?`}</h2>
          <p>{part > 1 ? `You left its tutorial in part ${part}.` : pitch}</p>
        </div>
        {#if part > 1}
          <button class="button" onclick={() => startTutorial(ruleset)}>Start again</button>
          <button class="button primary" onclick={() => startTutorial(ruleset, part)}>Carry on</button>
        {:else}
          <button class="button primary" aria-label="Learn {name}" onclick={() => startTutorial(ruleset)}>
            Learn
          </button>
        {/if}
      </div>
    {/each}
    <button class="quiet" onclick={decline}>No, thank you</button>
  </section>
{/if}

<style>
  section {
    display: flex;
    flex: 1 0 100%;
    align-items: center;
    gap: 0.7rem;
    padding: 0.45rem 0.7rem;
    border: 0.15rem solid var(--brass);
    border-radius: 0.7rem;
    background: linear-gradient(100deg, #fbf3de, var(--paper-shade));
    box-shadow: 0 0 1.4rem #d9b36c40;
    color: var(--ink);
  }

  .offer {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 0.55rem;
    padding-right: 0.7rem;
    border-right: 1px solid #8a642255;
  }

  .portrait {
    display: flex;
    font-size: 2.7rem;
  }

  .words {
    flex: 1;
  }

  h2 {
    font-size: 1.25rem;
  }

  p {
    font: 0.95rem/1.15 var(--book);
  }

  .quiet {
    width: 4.1rem;
    text-align: center;
    padding: 0.4rem 0;
    color: var(--ink-soft);
    text-decoration: underline;
  }

  .primary {
    border-color: #8a6422;
  }

  :focus-visible {
    outline-color: var(--ink);
  }
</style>
