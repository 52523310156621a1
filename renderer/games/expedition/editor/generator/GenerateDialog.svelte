<script lang="ts">
  import Dialog from '../../../../ui/Dialog.svelte';

  const { onclose }: { onclose: () => void } = $props();
</script>

<Dialog label="Generate a map" {onclose}><p>Maps cannot be generated yet.</p></Dialog>
