<script lang="ts">
  import { untrack } from 'svelte';
  import type { ExpeditionEpisode } from '../../../../engine/generated/expedition';
  import SetUpFrame from '../../../play/setup/SetUpFrame.svelte';
  import { prefer, preferences } from '../../../shell/preferences.svelte';
  import type { SetUpProps } from '../../game-module';
  import CastPicker from './CastPicker.svelte';
  import { Draft } from './draft.svelte';
  import ScenarioPicker from './ScenarioPicker.svelte';
  import WayOfPlaying from './WayOfPlaying.svelte';

  const { episode, library, scenario, onstart }: SetUpProps<ExpeditionEpisode> = $props();

  let draft = $state.raw(untrack(() => new Draft(episode, library, preferences().players ?? [], scenario)));
  const obstacle = $derived(draft.obstacle);

  function begin(): void {
    void prefer({ players: [...draft.names] });
    onstart(draft.setup, { ownDice: draft.ownDice, bots: draft.bots });
  }
</script>

<SetUpFrame {episode} shares={[26, 30, 17]} {obstacle} onbegin={begin}>
  {#snippet left()}<ScenarioPicker {draft} />{/snippet}
  {#snippet middle()}
    <div class="cast">
      <CastPicker {draft} list="party" />
      <CastPicker {draft} list="opponents" />
    </div>
  {/snippet}
  {#snippet right()}<WayOfPlaying bind:draft />{/snippet}
</SetUpFrame>

<style>
  .cast {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 1.1rem;
    min-height: 0;
  }
</style>
