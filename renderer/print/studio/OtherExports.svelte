<script lang="ts">
  import Dialog from '../../ui/Dialog.svelte';
  import Icon from '../../ui/Icon.svelte';
  import type { Studio } from './studio.svelte';

  const { studio, onclose }: { studio: Studio; onclose: () => void } = $props();

  let bleed = $state(true);

  function start(format: 'png' | 'tts'): void {
    void studio.export(format, { bleed: format === 'png' && bleed });
    onclose();
  }
</script>

<Dialog label="Other exports" {onclose}>
  <div class="exports">
    <section class="panel">
      <h3><Icon name="papers" /> Pictures for a print shop</h3>
      <p>Each card, token and board as a PNG picture at 300 dpi.</p>
      <label class="check"><input type="checkbox" bind:checked={bleed} />With bleed, as most shops ask</label>
      <button class="button" onclick={() => start('png')}>Save the pictures…</button>
    </section>
    <section class="panel">
      <h3><Icon name="card-draw" /> Tabletop Simulator</h3>
      <p>Sheets of cards, and a saved object that lays the game on that program’s table.</p>
      <button class="button" onclick={() => start('tts')}>Save for Tabletop Simulator…</button>
    </section>
  </div>
  <p class="muted">Each goes into a new folder, and follows your choice of ink and of what to print.</p>
</Dialog>

<style>
  .exports {
    display: grid;
    grid-template-columns: 19rem 19rem;
    gap: 0.8rem;
    margin-bottom: 0.8rem;
  }

  section {
    display: flex;
    flex-direction: column;
    gap: 0.6rem;
    padding: 0.9rem;
  }

  h3 {
    color: var(--brass);
  }

  .button {
    margin-top: auto;
  }
</style>
