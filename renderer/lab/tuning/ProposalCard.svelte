<script lang="ts">
  import { fromTo } from '../../../engine/balance/tuning/edits';
  import type { Proposal } from '../../../engine/balance/tuning/tune';
  import { percent } from '../../../engine/core/words';
  import { useEditor } from '../../editor/context';
  import ChangeRow from '../changes/ChangeRow.svelte';
  import { rangeText } from '../figures/wording';
  import { useErrand } from './errand.svelte';

  interface Props {
    proposal: Proposal;
    label: string;
    isBest: boolean;
    notes: string[];
  }

  const { proposal, label, isBest, notes }: Props = $props();

  const editor = useEditor();
  const errand = useErrand();

  const { edits, winRate } = $derived(proposal);
  const isApplied = $derived(errand.applied === proposal);
  const canApply = $derived(errand.isCurrent && editor.problems.isCurrent && !errand.applied);
</script>

<li class={['panel', { applied: isApplied, void: !isApplied && !errand.isCurrent }]} data-testid="proposal">
  <div class="rate">
    <strong data-testid="proposal-rate">{percent(winRate.value)}</strong>
    <small class="muted">{rangeText(winRate)}</small>
  </div>
  <div>
    <h3 class="caption">{isApplied ? 'Applied' : label}</h3>
    <ul>
      {#each edits as { lever, to } (lever.id)}
        <ChangeRow name={lever.name} detail={fromTo(lever.value, to)} path={lever.path} />
      {/each}
    </ul>
    <p class="muted">{notes.join(' ')}</p>
  </div>
  <!-- One button through both its roles keeps the keyboard's focus. -->
  <button
    class={['button', { primary: isBest && !isApplied }]}
    disabled={!isApplied && !canApply}
    onclick={() => (isApplied ? editor.undo() : errand.apply(proposal))}
  >
    {isApplied ? 'Undo' : 'Apply'}
  </button>
</li>

<style>
  li {
    display: grid;
    grid-template-columns: 5rem minmax(0, 1fr) 5rem;
    align-items: center;
    gap: 0.8rem;
    padding: 0.55rem 0.9rem 0.35rem;
    animation: appear 0.25s;
  }

  .applied {
    border-color: var(--good);
  }

  .void {
    opacity: 0.5;
  }

  .rate {
    display: grid;
    justify-items: center;
  }

  strong {
    color: var(--brass-bright);
    font: 700 2.2rem/1 var(--book);
    font-variant-numeric: lining-nums tabular-nums;
  }

  .caption,
  p {
    margin: 0 0.3rem;
  }

  small,
  p {
    font-size: 0.88rem;
  }
</style>
