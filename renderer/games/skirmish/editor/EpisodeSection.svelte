<script lang="ts">
  import type { SkirmishEpisode } from '../../../../engine/generated/skirmish';
  import { checklistOf } from '../../../../engine/skirmish/editing/checklist';
  import { useEditor } from '../../../editor/context';
  import EpisodeForm from '../../../editor/episode/EpisodeForm.svelte';
  import EpisodeCover from '../cover/EpisodeCover.svelte';

  const editor = useEditor<SkirmishEpisode>();

  // Derived, so that typing a description does not paint the cover again.
  const id = $derived(editor.episode.id);
</script>

<EpisodeForm
  needs={checklistOf(editor.episode, editor.problems.all)}
  coverHint="Without a picture, a fight in an undercroft is painted."
>
  {#snippet painting()}<EpisodeCover episode={{ id }} />{/snippet}
</EpisodeForm>
