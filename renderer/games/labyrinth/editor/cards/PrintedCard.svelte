<script lang="ts">
  import type { Thing } from '../../../../../engine/editing/authoring';
  import type { Item, LabyrinthEpisode } from '../../../../../engine/generated/labyrinth';
  import { useEditor } from '../../../../editor/context';
  import TokenCard from '../../cards/TokenCard.svelte';

  const { list, thing }: { list: string; thing: Thing } = $props();

  const editor = useEditor<LabyrinthEpisode>();
</script>

<TokenCard
  card={{
    kind: list === 'objects' ? 'object' : 'character',
    content: thing as Item,
    episode: editor.episode,
  }}
  imprint={editor.episode.title}
/>
