<script lang="ts">
  import type { LabyrinthEpisode } from '../../../../engine/generated/labyrinth';
  import { checklistOf } from '../../../../engine/labyrinth/editing/checklist';
  import { useEditor } from '../../../editor/context';
  import EpisodeForm from '../../../editor/episode/EpisodeForm.svelte';
  import EpisodeCover from '../cover/EpisodeCover.svelte';

  const editor = useEditor<LabyrinthEpisode>();

  // Derived, so that typing a description does not paint the hall again.
  const id = $derived(editor.episode.id);
</script>

<EpisodeForm
  needs={checklistOf(editor.episode, editor.problems.all)}
  coverHint="Without a picture, a hall of the labyrinth is painted."
>
  {#snippet painting()}<EpisodeCover episode={{ id }} />{/snippet}
</EpisodeForm>
