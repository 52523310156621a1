<!-- @component Is always there, since a screen reader tells only of changes to a region that it already knows. -->
<script lang="ts">
  import { CHANNELS, latestOn } from './announcements.svelte';
</script>

{#each CHANNELS as channel (channel)}
  {const latest = $derived(latestOn(channel))}
  <div class="for-readers" aria-live="polite" data-testid="spoken-{channel}">
    {#key latest}{#if latest}<span>{latest.text}</span>{/if}{/key}
  </div>
{/each}

<style>
  div {
    top: 0;
    white-space: nowrap;
  }
</style>
