<!-- @component An author's story, in paragraphs. -->
<script lang="ts">
  const { text }: { text: string } = $props();
</script>

<div class="prose">
  {#each text.trim().split(/\n\s*\n/) as paragraph, index (index)}<p>{paragraph}</p>{/each}
</div>

<style>
  .prose {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6em;
    font-family: var(--book);
    font-variant-numeric: oldstyle-nums;
    line-height: 1.4;
    white-space: pre-line;
    user-select: text;
  }
</style>
