<!-- @component A difference in points. It takes a colour and an arrow only once luck cannot explain it. -->
<script lang="ts">
  import type { Comparison } from '../../../engine/balance/comparing';
  import { figuresOf } from '../../../engine/balance/comparison-text';

  const ARROWS = { easier: '▲', harder: '▼', unclear: '≈', same: '=' };

  const { comparison }: { comparison: Comparison } = $props();

  const { difference, margin } = $derived(figuresOf(comparison));
</script>

<span class={['shift', comparison.verdict]} data-testid="shift" data-verdict={comparison.verdict}>
  <span class="arrow" aria-hidden="true">{ARROWS[comparison.verdict]}</span>
  <b>{difference}</b>
  {margin}<span class="for-readers">points</span>
</span>

<style>
  .shift {
    padding: 0.05em 0.5em;
    border-radius: 1em;
    background: color-mix(in srgb, currentColor 14%, transparent);
    color: var(--muted);
    font-variant-numeric: lining-nums tabular-nums;
    white-space: nowrap;
  }

  .easier {
    color: var(--good);
  }

  .harder {
    color: var(--bad);
  }

  :is(.easier, .harder) .arrow {
    font-size: 0.7em;
    vertical-align: 0.1em;
  }
</style>
