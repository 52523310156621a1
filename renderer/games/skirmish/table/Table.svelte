<script lang="ts">
  import { onMount } from 'svelte';
  import type { SkirmishGame } from '../../../../engine/skirmish/game';
  import type { PlayController } from '../../../play/controller.svelte';
  import Log from '../../../play/Log.svelte';
  import TableFrame from '../../../play/TableFrame.svelte';
  import TablePrompt from '../../../play/TablePrompt.svelte';

  const { controller }: { controller: PlayController<SkirmishGame> } = $props();

  const { game, state } = $derived(controller);

  onMount(() => void controller.carryOn());
</script>

<TableFrame {controller} title={game.table.scenario.name} subtitle="Turn {state.turn}">
  {#snippet left()}
    {#each controller.isAsking ? game.options(state) : [] as option (game.write(option))}
      <button class="button" onclick={() => controller.choose(option)}>{game.write(option)}</button>
    {/each}
  {/snippet}
  {#snippet board()}<pre>{game.depict(game.view(state, controller.viewer)).join('\n')}</pre>{/snippet}
  {#snippet prompt()}
    <TablePrompt {controller} isWaiting={false} onsummary={() => {}} who="" text={game.prompt(state)} />
  {/snippet}
  {#snippet right()}<Log {controller} styleOf={() => ({})} />{/snippet}
</TableFrame>
