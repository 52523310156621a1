<script lang="ts">
  import { GAME_CREDITS } from '../games/registry';
  import Dialog from '../ui/Dialog.svelte';

  const { onclose }: { onclose: () => void } = $props();
</script>

<Dialog label="Credits" {onclose}>
  <div>
    {#each GAME_CREDITS as credit (credit)}<p>{credit}</p>{/each}
    <p>Portal Tales is an independent work. Its episodes, maps and rules text are our own.</p>
    <p>
      Emblems are from game-icons.net, by Lorc, Delapouite and the site’s other contributors, under CC BY 3.0.
    </p>
    <p>The Alegreya typefaces are by the Alegreya Project Authors, under the SIL Open Font License.</p>
  </div>
</Dialog>

<style>
  div {
    display: grid;
    gap: 0.6rem;
    max-width: 30rem;
    font: 1.05rem/1.35 var(--book);
    user-select: text;
  }
</style>
