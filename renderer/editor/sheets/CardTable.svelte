<script lang="ts">
  const { list, onopen }: { list: string; onopen: (index: number) => void } = $props();
</script>

<button onclick={() => onopen(0)}>{list}</button>
