<!-- @component Offers a game's tutorial in the library, until it has been finished or declined. -->
<script lang="ts">
  import { TUTORIALS } from '../games/registry';
  import { notify } from '../shell/notices.svelte';
  import { arePreferencesLoaded } from '../shell/preferences.svelte';
  import Medallion from '../ui/Medallion.svelte';
  import { startTutorial } from './opening';
  import { noteProgress, progressOf } from './progress';

  const [{ ruleset, name, pitch, emblem }] = TUTORIALS;

  const { outcome, part = 1 } = $derived(progressOf(ruleset));

  function decline(): void {
    void noteProgress(ruleset, { outcome: 'declined' });
    notify('The tutorial will wait for you, at the top of the library and in the Help menu.');
  }
</script>

{#if arePreferencesLoaded() && !outcome}
  <section aria-labelledby="invitation">
    <span class="portrait"><Medallion {emblem} colour="#7a4a8c" /></span>
    <div class="words">
      <h2 id="invitation">{part > 1 ? 'Welcome back!' : `New here? Learn ${name} by playing it`}</h2>
      <p>{part > 1 ? `You left the tutorial in part ${part}, and it has kept your place.` : pitch}</p>
    </div>
    <button class="quiet" onclick={decline}>No, thank you</button>
    {#if part > 1}<button class="button" onclick={() => startTutorial(ruleset)}>Start again</button>{/if}
    <button class="button primary large" onclick={() => startTutorial(ruleset, part)}>
      {part > 1 ? 'Carry on' : 'Start the tutorial'}
    </button>
  </section>
{/if}

<style>
  section {
    display: flex;
    flex: 1 0 100%;
    align-items: center;
    gap: 1rem;
    padding: 0.7rem 1.1rem;
    border: 0.15rem solid var(--brass);
    border-radius: 0.7rem;
    background: linear-gradient(100deg, #fbf3de, var(--paper-shade));
    box-shadow: 0 0 1.4rem #d9b36c40;
    color: var(--ink);
  }

  .portrait {
    display: flex;
    font-size: 3.6rem;
  }

  .words {
    flex: 1;
  }

  h2 {
    font-size: 1.45rem;
  }

  p {
    font: 1.1rem/1.25 var(--book);
  }

  .quiet {
    padding: 0.4rem;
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
