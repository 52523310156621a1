<!-- @component Reads a Tiled map, and then either says why it cannot be used or lets the author decide what it becomes. -->
<script lang="ts">
  import Dialog from '../../ui/Dialog.svelte';
  import TiledChoices from './TiledChoices.svelte';

  const { file, onclose }: { file: File; onclose: () => void } = $props();

  const label = $derived(`Import “${file.name}”`);
</script>

{#await window.portal.readTiledMap(file) then { value: map, problems }}
  {#if map}
    <TiledChoices {label} {map} warnings={problems.map(({ message }) => message)} {onclose} />
  {:else}
    <Dialog {label} {onclose}>
      <div role="alert">
        {#each problems as problem (problem)}<p>{problem.message}</p>{/each}
      </div>
      <p class="muted">Your episode is unchanged.</p>
      <div class="actions"><button class="button primary" data-first-focus onclick={onclose}>OK</button></div>
    </Dialog>
  {/if}
{/await}

<style>
  p {
    max-width: 34rem;
    margin-top: 0.4rem;
  }
</style>
