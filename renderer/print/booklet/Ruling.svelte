<!-- @component One of our rulings. Its typeface and its diamond tell it apart without colour. -->
<script lang="ts">
  const { text, breaksOff = false }: { text: string; breaksOff?: boolean } = $props();
</script>

<span>
  {#if breaksOff}{text}{:else}{text.slice(0, -1)}<span class="end">{text.at(-1)}<i></i></span>{/if}
</span>

<style>
  span {
    color: var(--ruling);
    font-family: var(--plain);
    line-height: 1;
  }

  /* The diamond never begins a line. */
  .end {
    white-space: nowrap;
  }

  i {
    position: relative;
    padding-left: 0.55em;
  }

  i::after {
    content: '';
    position: absolute;
    top: 0.32em;
    left: 0.15em;
    width: 0.27em;
    height: 0.27em;
    background: currentColor;
    rotate: 45deg;
  }
</style>
