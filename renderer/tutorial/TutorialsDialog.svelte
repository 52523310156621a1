<!-- @component Offers every game's tutorial, and says how far each has got. -->
<script lang="ts">
  import { TUTORIALS } from '../games/registry';
  import { describing } from '../ui/describing';
  import Dialog from '../ui/Dialog.svelte';
  import Medallion from '../ui/Medallion.svelte';
  import { openTutorial } from './opening';
  import { progressOf } from './progress';

  const { onclose }: { onclose: () => void } = $props();

  function standingOf(ruleset: string): string {
    const { outcome, part = 1 } = progressOf(ruleset);
    if (outcome === 'finished') return '✓ Finished';
    return part > 1 ? `Left in part ${part}` : 'Not begun';
  }

  function choose(ruleset: string): void {
    onclose();
    void openTutorial(ruleset);
  }
</script>

<Dialog label="Which game would you like to learn?" {onclose}>
  <div class="games">
    {#each TUTORIALS as { ruleset, name, pitch, emblem } (ruleset)}
      <button class="panel" onclick={() => choose(ruleset)}>
        <span class="portrait"><Medallion {emblem} colour="#7a4a8c" /></span>
        <strong>{name}</strong>
        <span class="muted" {@attach describing}>{pitch}</span>
        <small {@attach describing}>{standingOf(ruleset)}</small>
      </button>
    {/each}
  </div>
</Dialog>

<style>
  .games {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(12rem, 1fr));
    gap: 1rem;
    width: 44rem;
    max-width: 100%;
  }

  button {
    display: grid;
    grid-template-rows: auto auto 1fr auto;
    justify-items: center;
    gap: 0.4rem;
    padding: 1.1rem 1rem 0.9rem;
    text-align: center;
  }

  button:hover {
    border-color: var(--brass);
  }

  .portrait {
    display: flex;
    font-size: 4rem;
  }

  strong {
    font: 700 1.3rem var(--display);
  }

  small {
    color: var(--brass);
  }
</style>
