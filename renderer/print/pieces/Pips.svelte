<!-- @component A row of diamonds, 1em high. -->
<script lang="ts">
  const { count }: { count: number } = $props();

  const outline = $derived(
    Array.from({ length: count }, (_, pip) => `M${pip * 10 + 5} 0l4 5l-4 5l-4-5z`).join(''),
  );
</script>

<svg viewBox="0 0 {count * 10} 10" style:width="{count}em" aria-hidden="true"><path d={outline} /></svg>

<style>
  svg {
    display: block;
    height: 1em;
    fill: currentColor;
  }
</style>
