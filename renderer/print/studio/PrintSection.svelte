<!-- @component The studio in the editor. It prints the draft as it is, saved or not. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { errorsIn } from '../../../engine/core/problems';
  import type { Episode } from '../../../engine/core/ruleset';
  import { count } from '../../../engine/core/words';
  import { useEditor } from '../../editor/context';
  import EmptyState from '../../editor/parts/EmptyState.svelte';
  import { type Printable, Studio } from './studio.svelte';
  import StudioView from './StudioView.svelte';

  const editor = useEditor();
  const { file, problems } = editor;
  // The choices and the last report wait here while the author mends a card.
  const kept = editor.remember('print', (): { opening?: Promise<Studio> } => ({}));

  let studio: Studio | null = $state.raw(null);
  const errors = $derived(errorsIn(problems.all));
  const isSound = $derived(errors.length === 0);

  async function take(episode: Episode, library: Episode[]): Promise<void> {
    if (errorsIn(await problems.check()).length > 0) return void (studio = null);
    const printable: Printable = {
      subject: { kind: 'draft', handle: file.handle, episode },
      episode,
      library,
    };
    const opened = await (kept.opening ??= Studio.open(printable));
    if (episode !== editor.episode) return;
    opened.printable = printable;
    studio = opened;
  }

  $effect(() => {
    const [{ episode }, { library }] = [editor, file];
    if (isSound) untrack(() => void take(episode, library));
    else studio = null;
  });
</script>

{#if !isSound}
  <EmptyState
    emblem="scissors"
    title="Mend {count(errors.length, 'error')} before printing"
    text={errors[0].message}
  >
    <button class="button primary" onclick={() => problems.show(errors[0])}>Show me</button>
  </EmptyState>
{:else if studio}
  <StudioView {studio} onshow={(problem) => problems.show(problem)} />
{/if}
