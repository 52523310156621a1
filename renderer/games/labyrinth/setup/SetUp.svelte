<script lang="ts">
  import { untrack } from 'svelte';
  import type { LabyrinthEpisode } from '../../../../engine/generated/labyrinth';
  import SetUpFrame from '../../../play/setup/SetUpFrame.svelte';
  import { prefer, preferences } from '../../../shell/preferences.svelte';
  import type { SetUpProps } from '../../game-module';
  import { Draft } from './draft.svelte';
  import ModePicker from './ModePicker.svelte';
  import Players from './Players.svelte';
  import ScenarioList from './ScenarioList.svelte';
  import ScenarioRules from './ScenarioRules.svelte';
  import ScenarioSheet from './ScenarioSheet.svelte';
  import { isSettingUp } from './stages';

  const { episode, library, scenario, onstart }: SetUpProps<LabyrinthEpisode> = $props();

  let draft = $state.raw(untrack(() => new Draft(episode, library, preferences().players ?? [], scenario)));

  function begin(): void {
    // Empty names at the end would come back as players in a game that counts them.
    void prefer({ players: draft.names.slice(0, draft.names.findLastIndex(Boolean) + 1) });
    onstart(draft.setup, { bots: draft.bots, fillInWhile: draft.fillsIn ? isSettingUp : undefined });
  }
</script>

<SetUpFrame {episode} shares={[23, 34, 16]} obstacle={draft.obstacle} onbegin={begin}>
  {#snippet left()}<ScenarioList bind:draft />{/snippet}
  {#snippet middle()}<ScenarioSheet bind:draft />
    {#if draft.modes.length > 1}
      <ModePicker bind:draft />
    {:else}
      <h2 class="caption">Rules of this scenario</h2>
      <div class="rules panel"><ScenarioRules table={draft.table} /></div>
    {/if}
  {/snippet}
  {#snippet right()}<Players bind:draft />{/snippet}
</SetUpFrame>

<style>
  h2 {
    margin-top: 0.3rem;
  }

  .rules {
    display: grid;
    grid-template-rows: minmax(0, 1fr);
    max-height: 36%;
    padding: 0.6rem 0.4rem 0.6rem 0.8rem;
  }
</style>
