<!-- @component A card's points, in its top corner. -->
<script lang="ts">
  const { points, isReconstructed = false }: { points: number; isReconstructed?: boolean } = $props();
</script>

<p><b>{points}{isReconstructed ? '†' : ''}</b> {points === 1 ? 'point' : 'points'}</p>

<style>
  p {
    position: absolute;
    top: 1.15em;
    right: 1.15em;
    z-index: 1;
    display: grid;
    min-width: 3.3em;
    padding: 0.15em 0.3em 0.25em;
    border: 0.1em solid var(--line-art, #7c5922);
    border-radius: 0.5em;
    background: var(--bare, #f3dfa8);
    font: 700 1em/1 var(--plain);
    text-align: center;
  }

  b {
    font: 700 1.7em/1 var(--book);
    font-variant-numeric: lining-nums;
  }
</style>
