<!-- @component Labyrinth's table. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { LabyrinthGame } from '../../../../engine/labyrinth/game';
  import type { PlayController } from '../../../play/controller.svelte';
  import Log from '../../../play/Log.svelte';
  import PromptBar from '../../../play/PromptBar.svelte';
  import TableFrame from '../../../play/TableFrame.svelte';
  import WatchControls from '../../../play/WatchControls.svelte';
  import Mustering from '../setup/Mustering.svelte';
  import { isPick } from '../setup/stages';

  const props: { controller: PlayController<LabyrinthGame> } = $props();

  // A table lives and dies with its controller.
  const controller = untrack(() => props.controller);
  const { game } = controller;

  onMount(() => void controller.carryOn());
</script>

<TableFrame {controller} title={game.table.scenario.name} subtitle="Round {controller.state.round}">
  {#snippet left()}
    {#each controller.isAsking ? game.options(controller.state) : [] as option (game.write(option))}
      <button class="button small" onclick={() => controller.choose(option)}>{game.write(option)}</button>
    {/each}
  {/snippet}
  {#snippet board()}
    {#if isPick(controller.state.stack.at(-1))}
      <Mustering {controller} />
    {:else}
      <pre>{game.depict(game.view(controller.state, controller.viewer)).join('\n')}</pre>
    {/if}
  {/snippet}
  {#snippet prompt()}
    <PromptBar who={game.actor(controller.state) ?? 'The end'} text={game.prompt(controller.state)}>
      <WatchControls bots={controller.bots} />
    </PromptBar>
  {/snippet}
  {#snippet right()}<Log {controller} styleOf={() => ({})} />{/snippet}
</TableFrame>

<style>
  pre {
    position: absolute;
    inset: 0;
    overflow: auto;
    font-size: 0.7rem;
  }
</style>
