<!-- @component The name of a thing in one of the episode's lists. -->
<script lang="ts">
  import { pointer } from '../../../engine/core/problems';
  import { useEditor } from '../context';
  import TextField from './TextField.svelte';

  const { list, index }: { list: string; index: number } = $props();

  const { things } = useEditor();
</script>

<TextField
  path={pointer('', list, index, 'name')}
  label="Name"
  onedit={(name) => things.rename(list, index, name)}
/>
