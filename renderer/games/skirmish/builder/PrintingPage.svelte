<!-- @component The print studio on one battlegroup. It is loaded only when it is asked for. -->
<script lang="ts">
  import type { Battlegroup } from '../../../../engine/generated/skirmish';
  import type { Armoury } from './armoury.svelte';
  import Page from './Page.svelte';

  const { armoury, group, onback }: { armoury: Armoury; group: Battlegroup; onback: () => void } = $props();
</script>

<Page title="Print: {group.name}" back="Battlegroups" {onback}>
  {#await import('../../../print/studio/RosterStudio.svelte') then { default: RosterStudio }}
    <div><RosterStudio episode={armoury.episode} roster={armoury.fileOf(group)} /></div>
  {/await}
</Page>

<style>
  div {
    height: 100%;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: 0.5rem;
  }
</style>
