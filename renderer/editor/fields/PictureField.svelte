<script lang="ts">
  import type { FieldProps } from './Field.svelte';
  import TextField from './TextField.svelte';

  const field: FieldProps = $props();
</script>

<TextField {...field} />
