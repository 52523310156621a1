<script lang="ts">
  import type { Thing } from '../../../../../engine/editing/authoring';
  import type { SkirmishEpisode } from '../../../../../engine/generated/skirmish';
  import type { Row, TableName } from '../../../../../engine/skirmish/content/tables';
  import { useEditor } from '../../../../editor/context';
  import RowCard from '../../cards/RowCard.svelte';

  const { list, thing }: { list: string; thing: Thing } = $props();

  const editor = useEditor<SkirmishEpisode>();
</script>

<RowCard
  episode={editor.episode}
  table={list as TableName}
  row={thing as Row}
  imprint={editor.episode.title}
/>
