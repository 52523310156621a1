<!-- @component One of our rulings. Its typeface and its diamond tell it apart without colour. -->
<script lang="ts">
  const { text }: { text: string } = $props();
</script>

<span>{text}<i></i></span>

<style>
  span {
    color: var(--ruling);
    font-family: var(--plain);
    line-height: 1;
  }

  /* An empty inline box offers no place to break, so the diamond never begins a line. */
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
