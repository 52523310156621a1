<script lang="ts">
  import { checklistOf } from '../../../../engine/expedition/editing/checklist';
  import type { ExpeditionEpisode } from '../../../../engine/generated/expedition';
  import { useEditor } from '../../../editor/context';
  import EpisodeForm from '../../../editor/episode/EpisodeForm.svelte';
  import Landscape from '../cover/Landscape.svelte';

  const editor = useEditor<ExpeditionEpisode>();

  // Derived, so that typing a description does not paint the landscape again.
  const map = $derived(editor.episode.maps[0]);
  const hourSeed = $derived(editor.episode.id);
</script>

<EpisodeForm
  needs={checklistOf(editor.episode, editor.problems.all)}
  coverHint="Without a picture, the first map’s country is painted."
>
  {#snippet painting()}<Landscape {map} {hourSeed} />{/snippet}
</EpisodeForm>
