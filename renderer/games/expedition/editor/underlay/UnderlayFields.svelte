<script lang="ts">
  const { index }: { index: number } = $props();
</script>

<div data-path="/maps/{index}/art"></div>
