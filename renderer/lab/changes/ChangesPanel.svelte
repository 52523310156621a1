<!-- @component The draft against an earlier version of it, on the same dice. -->
<script lang="ts">
  import { fingerprintOf } from '../../../engine/balance/changes';
  import type { Trial } from '../../../engine/balance/playing';
  import { isPlayable } from '../../../engine/balance/tuning/edits';
  import { lookUpIn } from '../../../engine/core/ruleset';
  import { useEditor } from '../../editor/context';
  import EmptyState from '../../editor/parts/EmptyState.svelte';
  import Segments from '../../ui/Segments.svelte';
  import InquiryFrame from '../InquiryFrame.svelte';
  import ChangeList from './ChangeList.svelte';
  import GameByGame from './GameByGame.svelte';
  import { type Baseline, useScales } from './scales.svelte';
  import SideBySide from './SideBySide.svelte';
  import Verdict from './Verdict.svelte';
  import { useVersions } from './versions.svelte';
  import { questionOf } from './weighing';

  const BASELINES: { value: Baseline; label: string }[] = [
    { value: 'edit', label: 'Before the last edit' },
    { value: 'saved', label: 'As last saved' },
    { value: 'opened', label: 'As it was opened' },
  ];
  const INVITATION =
    'Change a number, a card or the map. The bots will play both versions with the same dice, and you will see here what that did.';

  const { trial }: { trial: Trial } = $props();

  const { file } = useEditor();
  const versions = useVersions();
  const scales = useScales();
  const { inquiry } = scales;

  const earlier = $derived(
    { edit: versions.beforeEdit, saved: file.saved, opened: versions.opened }[scales.baseline],
  );
  const before = $derived(
    earlier && isPlayable(earlier, lookUpIn(file.library)) ? versions.trialOf(earlier) : null,
  );
  const question = $derived(
    before && fingerprintOf(before) !== fingerprintOf(trial) ? questionOf(before, trial) : null,
  );
  const excuse = $derived.by(() => {
    if (before) return { title: 'This scenario plays just as it did', text: INVITATION };
    if (earlier)
      return {
        title: 'That version cannot be played',
        text: 'It had errors, or it did not have this scenario with these seats. Choose another version above.',
      };
    if (scales.baseline === 'saved')
      return { title: 'Not saved yet', text: 'Save the episode, and later edits can be compared with it.' };
    return { title: 'No edit to weigh yet', text: INVITATION };
  });
</script>

<div class="changes">
  <header>
    <span class="muted">Compare the draft with the episode</span>
    <Segments label="Compare with" options={BASELINES} bind:value={scales.baseline} />
  </header>
  {#if question}
    <InquiryFrame {inquiry} trial={question} each="of each version">
      {const { result } = $derived(inquiry.shown!)}
      <div class="answer">
        <div class="figures">
          {#if result.rivals}
            <SideBySide comparison={result} rivals={result.rivals} />
          {:else}
            <Verdict comparison={result} seat={Object.keys(trial.bots)[0]} />
            <GameByGame comparison={result} />
          {/if}
        </div>
        <ChangeList changes={result.changes} />
      </div>
    </InquiryFrame>
  {:else}
    <EmptyState emblem="scales" {...excuse}><span></span></EmptyState>
  {/if}
</div>

<style>
  .changes {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }

  header {
    display: flex;
    align-items: center;
    gap: 0.7rem;
    padding: 0.7rem 0.8rem 0;
  }

  header > :global(:last-child) {
    flex: 0 1 29rem;
  }

  .answer {
    display: grid;
    grid-template-columns: minmax(0, 7fr) minmax(0, 5fr);
    gap: 0.6rem;
    padding: 0.7rem;
    overflow-y: auto;
  }

  .figures {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    gap: 0.6rem;
  }
</style>
