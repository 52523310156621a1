<script lang="ts">
  import Dialog from '../../ui/Dialog.svelte';

  const { file, onclose }: { file: File; onclose: () => void } = $props();
</script>

<Dialog label={file.name} {onclose}><p>This kind of file cannot be imported yet.</p></Dialog>
