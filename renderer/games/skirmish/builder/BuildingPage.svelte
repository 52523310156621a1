<!-- @component The builder on one of the player's own battlegroups, which is saved with every change. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import CommandButton from '../../../shell/commands/CommandButton.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import type { Armoury, Holding } from './armoury.svelte';
  import BattlegroupBuilder from './BattlegroupBuilder.svelte';
  import Page from './Page.svelte';
  import { Undoable } from './undoing.svelte';

  const { armoury, holding, ondone }: { armoury: Armoury; holding: Holding; ondone: () => void } = $props();

  const work = new Undoable(
    untrack(() => holding.group),
    (group) => armoury.save(holding.handle!, group),
  );
</script>

<Page title={work.value.name} back="Battlegroups" onback={ondone}>
  {#snippet tools()}
    {#if holding.isUnsaved}
      <button class="tool unsaved" onclick={() => armoury.save(holding.handle!, work.value)}>
        <Icon name="hazard-sign" />Not saved: try again
      </button>
    {:else}
      <span class="muted">Saved as you go</span>
    {/if}
    <CommandButton id="undo" />
    <CommandButton id="redo" />
    <button class="button small primary" onclick={ondone}>Done</button>
  {/snippet}
  <BattlegroupBuilder
    episode={armoury.episode}
    group={work.value}
    onchange={(...change) => work.record(...change)}
  />
</Page>

<style>
  .unsaved {
    color: var(--bad);
  }

  span {
    margin-right: 0.5rem;
  }
</style>
