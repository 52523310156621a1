<script lang="ts">
  import { EMBLEM_BOX, emblemOutline, loadEmblem } from './emblems';

  const { name }: { name: string } = $props();

  // `await` shows a value that is not a promise at once, so a loaded emblem never flickers.
  const outline = $derived(emblemOutline(name) ?? loadEmblem(name));
</script>

<svg class="icon" viewBox="0 0 {EMBLEM_BOX} {EMBLEM_BOX}" aria-hidden="true">
  {#await outline then d}
    <path {d} />
  {/await}
</svg>

<style>
  .icon {
    flex: none;
    width: 1em;
    height: 1em;
    vertical-align: -0.125em;
    fill: currentColor;
  }
</style>
