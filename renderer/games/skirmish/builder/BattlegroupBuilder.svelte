<!-- @component Builds one battlegroup, and fills its parent. Its owner keeps the battlegroup, and the history for undo. -->
<script lang="ts">
  import { Bench, type BuilderProps } from './bench.svelte';
  import CharacterSheet from './CharacterSheet.svelte';
  import GroupPage from './GroupPage.svelte';
  import OptionBrowser from './OptionBrowser.svelte';
  import Ranks from './Ranks.svelte';

  const { episode, group, onchange }: BuilderProps = $props();

  const bench = new Bench(() => ({ episode, group, onchange }));

  /** Shows a character by its index, or with null the battlegroup's own page. */
  export function select(index: number | null): void {
    bench.select(index);
  }
</script>

<div class="builder" data-panels>
  <Ranks {bench} />
  {#if bench.fitting}
    <OptionBrowser {bench} />
    <CharacterSheet {bench} />
  {:else}
    <GroupPage {bench} />
  {/if}
</div>

<style>
  .builder {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(13rem, 16fr) minmax(0, 40fr) minmax(17rem, 21fr);
    gap: 1rem;
    height: 100%;
    min-height: 0;
  }
</style>
