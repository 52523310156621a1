<!-- @component A difference in points. It takes a colour and an arrow only once luck cannot explain it. -->
<script lang="ts">
  import type { Comparison } from '../../../engine/balance/comparing';
  import { figuresOf } from '../../../engine/balance/comparison-text';

  const SIGNS: Partial<Record<Comparison['verdict'], string>> = { unclear: '≈', same: '=' };

  const { comparison }: { comparison: Comparison } = $props();

  const sign = $derived(SIGNS[comparison.verdict]);
  const { difference, margin } = $derived(figuresOf(comparison));
</script>

<span class={['shift', comparison.verdict]} data-testid="shift" data-verdict={comparison.verdict}>
  <span class={{ arrow: !sign }} aria-hidden="true">
    {sign ?? (comparison.difference.value > 0 ? '▲' : '▼')}
  </span>
  {comparison.rivals?.moved}
  <b>{difference}</b>
  {margin} points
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

  .easier,
  .fairer {
    color: var(--good);
  }

  .harder,
  .less-fair {
    color: var(--bad);
  }

  .arrow {
    font-size: 0.7em;
    vertical-align: 0.1em;
  }
</style>
