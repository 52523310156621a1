<!-- @component What every game's table has: the commands of play, and the herald. The game draws the rest. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { offerCommands } from '../shell/commands/commands.svelte';
  import { holdWork } from '../shell/leaving.svelte';
  import { dismissRemarks } from '../shell/messages/notices.svelte';
  import type { PlayController } from './controller.svelte';
  import SeatsDialog from './bots/SeatsDialog.svelte';
  import { playCommands } from './play-commands';
  import { prepareSound } from './sound';
  import { Asking, provideAsking } from './speech/asking.svelte';
  import Herald from './speech/Herald.svelte';

  const props: { controller: PlayController } = $props();

  // The commands are read once more as the screen goes, when the prop has gone already.
  const controller = untrack(() => props.controller);
  const trailing = controller.headStart.trailing(controller);

  provideAsking(new Asking());
  holdWork(controller.saver);
  requestIdleCallback(prepareSound);

  const viewer = $derived(controller.viewer);

  // A refusal that one player was given may name their secret, and must not outstay them.
  $effect(() => {
    if (viewer === null && controller.secrecy.isScreenShared) untrack(dismissRemarks);
  });

  offerCommands(() => playCommands(trailing));
</script>

<controller.module.Table {controller} />
<Herald controller={trailing} />
{#if controller.bots.choosing}<SeatsDialog {controller} />{/if}
