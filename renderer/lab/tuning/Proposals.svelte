<!-- @component How a search stands, and what it has confirmed. -->
<script lang="ts">
  import { caveatFor } from '../../../engine/balance/reporting';
  import { effortFor } from '../../../engine/balance/tuning/effort';
  import { notesOn, tuningSummary } from '../../../engine/balance/tuning/tuning-text';
  import { percent } from '../../../engine/core/words';
  import Icon from '../../ui/Icon.svelte';
  import { gamesText } from '../figures/wording';
  import { type Attempt, useErrand } from './errand.svelte';
  import ProposalCard from './ProposalCard.svelte';

  const { attempt }: { attempt: Attempt } = $props();

  const errand = useErrand();

  const { status, target, tuning, proposals, games, expected, timeLeft } = $derived(attempt);
  const { measuring } = $derived(effortFor(attempt.trial.content[0]));
  const isShort = $derived(tuning?.status === 'out-of-reach' || tuning?.status === 'missed');
  const advice = $derived.by(() => {
    const { levers } = errand.requestFor(attempt.trial);
    if (!levers.every((lever) => errand.allowance.allows(lever))) return 'Let more change, or aim nearer.';
    return proposals.length > 0 ? 'Apply that and tune again, or aim nearer.' : 'Aim nearer.';
  });
  const [emblem, title, text] = $derived.by(() => {
    const wanted = percent(target);
    if (errand.applied) return ['check-mark', 'The edits are in your draft', 'One Undo takes them all back.'];
    if (!errand.isCurrent)
      return ['hazard-sign', 'The game has changed since this search', 'Tune again for figures that hold.'];
    if (status === 'running') return ['magic-swirl', `Looking for a way to ${wanted}`, `${attempt.stage}…`];
    if (status === 'failed')
      return [
        'hazard-sign',
        'The bots could not finish',
        `Your episode is unharmed. The cause: ${attempt.failure}`,
      ];
    if (!tuning)
      return [
        'pause-button',
        'Stopped',
        proposals.length > 0 ? 'What was confirmed so far can be applied.' : 'Nothing was confirmed yet.',
      ];
    if (isShort) return ['hazard-sign', `${wanted} was not reached`, `${tuningSummary(tuning)} ${advice}`];
    const reached = tuning.status === 'met' ? 'It is there already' : `${wanted} can be reached`;
    return ['check-mark', reached, tuningSummary(tuning)];
  });
</script>

<section aria-label="Proposals" aria-busy={status === 'running'}>
  <header class="panel">
    <span class="emblem {emblem}"><Icon name={emblem} /></span>
    <div role="status">
      <h2>{title}</h2>
      <p class="muted">{text}</p>
    </div>
    <small class="muted">
      <span data-testid="tuning-games">{gamesText(games)}</span>
      {#if status === 'running' && timeLeft}<span>{timeLeft}</span>{/if}
    </small>
    {#if status === 'running'}
      <!-- A search may outlast its forecast, so the bar slows as it nears its end. -->
      <span class="progress" style:width="{100 * Math.tanh((1.5 * games) / expected)}%"></span>
    {/if}
  </header>
  <ol>
    {#each proposals as proposal, index (proposal)}
      <ProposalCard
        {proposal}
        notes={notesOn(proposal, attempt.side.id, measuring)}
        label={isShort ? 'The nearest' : index === 0 ? 'The smallest found' : 'Another way'}
        isBest={index === 0 && !isShort}
      />
    {/each}
  </ol>
  <p class="muted method">
    <Icon name="robot-antennas" />
    <span>
      Each proposal is confirmed on {gamesText(measuring)} with fresh dice, which the search never saw.
      {caveatFor(attempt.trial.bots)}
    </span>
  </p>
</section>

<style>
  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.6rem;
  }

  header {
    position: relative;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.8rem;
    padding: 0.6rem 0.9rem;
    overflow: hidden;
    border-color: #7a5f3a;
    background: linear-gradient(#33271c, #261c14);
  }

  h2 {
    font: 700 1.3rem/1.2 var(--book);
    font-variant-numeric: lining-nums;
  }

  small {
    display: grid;
    justify-items: end;
    font-variant-numeric: lining-nums tabular-nums;
  }

  .emblem {
    display: flex;
    color: var(--gold);
    font-size: 2rem;
  }

  .check-mark {
    color: var(--good);
  }

  .magic-swirl {
    animation: turn 4s linear infinite;
  }

  .progress {
    position: absolute;
    inset: auto auto 0 0;
    height: 3px;
    background: var(--brass);
    transition: width 0.3s linear;
  }

  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.5rem;
    overflow-y: auto;
  }

  .method {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    font-size: 0.88rem;
    line-height: 1.1;
  }

  @keyframes turn {
    to {
      rotate: 1turn;
    }
  }
</style>
