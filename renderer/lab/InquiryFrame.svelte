<!-- @component Keeps the bots playing while their answer is on show, and says under it how far they have got. -->
<script lang="ts">
  import { type Snippet, untrack } from 'svelte';
  import { MOST_GAMES, type Trial } from '../../engine/balance/playing';
  import { grouped, many } from '../../engine/balance/wording';
  import { useEditor } from '../editor/context';
  import EmptyState from '../editor/parts/EmptyState.svelte';
  import Icon from '../ui/Icon.svelte';
  import type { Inquiry } from './inquiry.svelte';

  interface Props {
    inquiry: Inquiry;
    trial: Trial;
    /** What is counted, in the singular. */
    unit?: string;
    /** What the number of games is for, as in "for each party". */
    each?: string;
    /** Shown once there is an answer. */
    children: Snippet;
  }

  const { inquiry, trial, unit = 'game', each = '', children }: Props = $props();

  const { bench } = useEditor();
  const { status, played, shown, isStale } = $derived(inquiry);
  const { games } = $derived(bench);
  // An earlier answer only bridges a short wait.
  const hasAnswer = $derived(shown !== null && (!isStale || (status === 'running' && !bench.isSlow)));
  const more = $derived(Math.min(games, MOST_GAMES - games));

  // Before other effects, which may give the crew work that a pause would then end.
  $effect.pre(() => {
    const [asked, ...question] = [inquiry, trial, games] as const;
    untrack(() => asked.ask(...question));
    return () => asked.pause();
  });

  const progress = $derived(
    status === 'done'
      ? `${many(played, unit)} played ${each}`
      : `${status === 'running' ? 'Playing:' : 'Stopped after'} ${grouped(played)} of ${many(games, unit)} ${each}`,
  );
  // One button through all its roles keeps the keyboard's focus.
  const action = $derived.by(() => {
    if (status === 'running') return { label: 'Stop', emblem: 'pause-button', run: () => inquiry.stop() };
    if (status === 'done')
      return {
        label: `Play ${grouped(more)} more`,
        emblem: 'fast-forward-button',
        run: () => (bench.games += more),
      };
    return {
      label: status === 'failed' ? 'Try again' : 'Carry on',
      emblem: 'play-button',
      run: () => inquiry.start(),
    };
  });
  const waiting = $derived.by(() => {
    if (status === 'failed') return { title: 'No game was finished', text: 'The reason is given below.' };
    if (status !== 'running')
      return { title: 'No game was finished', text: 'Carry on, or choose a quicker bot.' };
    const text = bench.isSlow
      ? 'The strong bot thinks over every move, so the first result may take a minute or more.'
      : 'The first results will be here in a moment.';
    return { title: 'The bots are playing', text };
  });
</script>

<div class="frame">
  <div
    class={['answer', { stale: hasAnswer && isStale }]}
    inert={hasAnswer && isStale}
    aria-busy={status === 'running'}
    data-testid="lab-answer"
  >
    {#if hasAnswer}
      {@render children()}
    {:else}
      <EmptyState emblem="round-bottom-flask" {...waiting}><span></span></EmptyState>
    {/if}
  </div>
  {#if status === 'failed'}
    <p class="failure" role="alert">
      <strong>The bots could not finish.</strong> Your episode is unharmed. The cause: {inquiry.failure}
    </p>
  {/if}
  <footer hidden={status === 'done' && played === 0}>
    <progress aria-label="Games played" class={status} max={games} value={played}></progress>
    <p class="muted">
      <Icon name="robot-antennas" />{shown && !isStale ? shown.result.caveat : 'Bots are not people.'}
    </p>
    <span data-testid="lab-progress" aria-live={status === 'running' ? 'off' : 'polite'}>{progress}</span>
    <button class="button small" onclick={action.run}><Icon name={action.emblem} />{action.label}</button>
  </footer>
</div>

<style>
  .frame {
    display: flex;
    flex-direction: column;
  }

  .answer {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
    transition: opacity 0.2s;
  }

  .stale {
    opacity: 0.4;
  }

  .failure {
    padding: 0.5rem 0.8rem;
    border-top: 1px solid #b5574a;
    background: #4a1d18;
    user-select: text;
  }

  footer {
    position: relative;
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.8rem;
    height: 2.8rem;
    padding: 2px 0.7rem 0 0.8rem;
    background: #1c140e;
    font-size: 0.95rem;
  }

  footer[hidden] {
    display: none;
  }

  footer p {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 0.5rem;
    font-size: 0.88rem;
    line-height: 1.1;
  }

  footer span {
    font-variant-numeric: lining-nums tabular-nums;
  }

  .button {
    min-width: 9.5rem;
  }

  progress {
    position: absolute;
    inset: 0 0 auto;
    width: 100%;
    height: 3px;
    appearance: none;
  }

  progress::-webkit-progress-bar {
    background: var(--line);
  }

  progress::-webkit-progress-value {
    background: var(--brass);
    transition: width 0.3s linear;
  }

  .done::-webkit-progress-value {
    background: var(--line);
  }
</style>
