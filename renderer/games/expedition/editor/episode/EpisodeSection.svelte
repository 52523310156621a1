<script lang="ts">
  import { useEditor } from '../../../../editor/context';
  import IdField from '../../../../editor/fields/IdField.svelte';
  import TextField from '../../../../editor/fields/TextField.svelte';

  const { things } = useEditor();
</script>

<div>
  <TextField path="/title" label="Title" onedit={(title) => things.retitle(title)} />
  <TextField path="/author" label="Author" />
  <IdField />
</div>
