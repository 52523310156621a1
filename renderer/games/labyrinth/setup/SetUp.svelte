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
  import ScenarioSheet from './ScenarioSheet.svelte';
  import { isSettingUp } from './stages';

  const { episode, library, onstart }: SetUpProps<LabyrinthEpisode> = $props();

  let draft = $state.raw(untrack(() => new Draft(episode, library, preferences().players ?? [])));

  function begin(): void {
    // Empty names at the end would come back as players in a game that counts them.
    void prefer({ players: draft.names.slice(0, draft.names.findLastIndex(Boolean) + 1) });
    onstart(draft.setup, { bots: draft.bots, fillInWhile: draft.fillsIn ? isSettingUp : undefined });
  }
</script>

<SetUpFrame {episode} shares={[20, 35, 17]} obstacle={draft.obstacle} onbegin={begin}>
  {#snippet left()}<ScenarioList bind:draft />{/snippet}
  {#snippet middle()}<ScenarioSheet bind:draft /><ModePicker bind:draft />{/snippet}
  {#snippet right()}<Players bind:draft />{/snippet}
</SetUpFrame>
