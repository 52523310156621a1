<!-- @component LICENCE.txt, whose headings are the paragraphs of one line in capitals. -->
<script lang="ts">
  import text from '../../../LICENCE.txt?raw';

  const [notice, ...paragraphs] = text.trim().split(/\r?\n\r?\n/);
  const isHeading = (paragraph: string): boolean => /^[^a-z\n]+$/.test(paragraph);
</script>

<p class="notice">{notice}</p>
{#each paragraphs as paragraph (paragraph)}
  <svelte:element this={isHeading(paragraph) ? 'h3' : 'p'}>{paragraph}</svelte:element>
{/each}

<style>
  .notice {
    font-weight: 700;
    white-space: pre-line;
  }
</style>
