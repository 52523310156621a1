<!-- @component A word at the foot of a painted piece. -->
<script lang="ts">
  const { text }: { text: string } = $props();
</script>

<p>{text}</p>

<style>
  p {
    position: absolute;
    bottom: calc(var(--bleed) + 1.5pt);
    left: 50%;
    padding: 0 3pt 0.5pt;
    border-radius: 4pt;
    background: #1d150f;
    color: #fbf1d8;
    font: 700 6.5pt/1.1 var(--display);
    white-space: nowrap;
    translate: -50%;
  }

  :global([data-ink='low']) p {
    background: white;
    color: var(--ink);
  }
</style>
