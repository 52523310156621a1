<!-- @component Games worth watching. Each is played again from its number, and shown on the real table. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { Stopped } from '../../../engine/balance/crew';
  import type { Trial } from '../../../engine/balance/playing';
  import type { Specimen } from '../../../engine/balance/report';
  import { useEditor } from '../../editor/context';
  import { beginReplay } from '../../play/starting';
  import { notify } from '../../shell/messages/notices.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { isSlow } from '../pace';

  const { trial, specimens }: { trial: Trial; specimens: Specimen[] } = $props();

  const editor = useEditor();
  const crew = editor.bench.tabCrew;

  let awaited: { id: Specimen['id']; trial: Trial } | null = $state.raw(null);

  async function watch({ id, gameNumber }: Specimen): Promise<void> {
    const wasAwaited = awaited?.id === id;
    cancel();
    if (wasAwaited) return;
    const wish = (awaited = { id, trial });
    try {
      const { record, start } = await crew.work('replay', { trial, gameNumber });
      if (wish !== awaited || editor.playtest) return;
      const replay = beginReplay(editor.module.game, wish.trial.setup, wish.trial.content, record);
      if (start > 0) replay.seek(start);
      editor.playtest = replay;
    } catch (thrown) {
      if (!(thrown instanceof Stopped))
        notify(`That game cannot be shown. ${(thrown as Error).message}`, 'error');
    } finally {
      if (wish === awaited) awaited = null;
    }
  }

  function cancel(): void {
    if (awaited && isSlow(awaited.trial)) crew.disband();
    awaited = null;
  }

  onDestroy(cancel);
</script>

<section class="panel" aria-label="Replays">
  <h2 class="caption">Watch the bots play</h2>
  {#each specimens as specimen (specimen.id)}
    {const isAwaited = $derived(awaited?.id === specimen.id)}
    <button class="button" onclick={() => watch(specimen)}>
      <Icon name={isAwaited ? 'hourglass' : 'play-button'} />
      <span class="one-line">{isAwaited ? 'The bots are playing it again… Cancel' : specimen.text}</span>
    </button>
  {/each}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
    padding: 0.6rem 0.9rem 0.7rem;
  }

  .button {
    justify-content: start;
    min-height: 2em;
  }
</style>
