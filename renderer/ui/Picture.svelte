<!-- @component An author's picture, filling its parent. If there is none, or it is gone, the children show. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { pictureAddress } from './pictures.svelte';

  const { episode, path, children }: { episode: string; path: string | undefined; children: Snippet } =
    $props();

  const address = $derived(path && pictureAddress(episode, path));
  let missing: string | undefined = $state();
</script>

{#if address && address !== missing}
  <img src={address} alt="" draggable="false" onerror={() => (missing = address)} />
{:else}
  {@render children()}
{/if}

<style>
  img {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    object-fit: cover;
  }
</style>
