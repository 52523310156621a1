<!-- @component A point limit: one of the usual ones, or any that is typed. -->
<script lang="ts">
  import { clamp } from '../../../../engine/core/numbers';

  const { limit, onchange }: { limit: number; onchange: (limit: number) => void } = $props();

  const HIGHEST = 10_000;
  const USUAL = [100, 150, 250, 350, 500, 750, 1000];

  function typed({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const wanted = clamp(Math.round(input.valueAsNumber), 1, HIGHEST);
    input.value = String(limit);
    if (!Number.isNaN(wanted) && wanted !== limit) onchange(wanted);
  }

  const lower = $derived(USUAL.findLast((each) => each < limit));
  const higher = $derived(USUAL.find((each) => each > limit));
</script>

<span class="limit">
  <button class="tool" aria-label="Lower the limit" disabled={!lower} onclick={() => onchange(lower!)}>
    −
  </button>
  <input type="number" aria-label="Point limit" min="1" max={HIGHEST} value={limit} onchange={typed} />
  <button class="tool" aria-label="Raise the limit" disabled={!higher} onclick={() => onchange(higher!)}>
    +
  </button>
</span>

<style>
  .limit {
    display: inline-flex;
    align-items: center;
  }

  .limit input[type='number'] {
    width: 3.6em;
    padding: 0;
    text-align: center;
  }

  input::-webkit-inner-spin-button {
    display: none;
  }
</style>
