<!-- @component A scenario's difficulty as a word and pips, or its fairness between rivals. It is measured, if need be, while it is in view. -->
<script lang="ts">
  import { GRADES, type Mark, markOf, type Measurement } from '../../../engine/balance/difficulty/grades';
  import type { Episode } from '../../../engine/core/ruleset';
  import Icon from '../../ui/Icon.svelte';
  import { type Tip, tooltip } from '../../ui/tooltip.svelte';

  interface Props {
    /** For the `aria-describedby` of the button or label that this stands in. */
    id: string;
    scenario: string;
    /** Gives the scenario's episode, and then any that it may borrow from. */
    library: () => Promise<readonly Episode[]> | readonly Episode[];
    /** Spares loading the rules to find it. */
    known?: Measurement;
    /** What is measured, as the tip calls it. By default, its difficulty or its fairness. */
    subject?: string;
    /** Puts the figure under the word, where there is room. */
    captioned?: boolean;
    /** Its word is part of its control's name. */
    spoken?: boolean;
  }

  const { id, scenario, library, known, subject, captioned = false, spoken = false }: Props = $props();

  let isInView = $state(false);
  let found: Measurement | 'measuring' | { failure: string } | null = $state.raw(null);

  const { word, tone, pips, caption, tip } = $derived(describe(known ?? found));

  function describe(figure: typeof found): Partial<Mark> & { tip?: Tip } {
    if (figure === null) return {};
    if (figure === 'measuring')
      return { word: 'Measuring…', tip: { lines: ['Bots are playing it, to see how often it is won.'] } };
    if ('failure' in figure) return { word: 'Not measured', tip: { lines: [figure.failure] } };
    const mark = markOf(figure);
    const title = `${subject ?? mark.subject}: ${mark.word}`;
    return { ...mark, tip: { title, lines: [mark.evidence], aside: mark.caution } };
  }

  async function find(signal: AbortSignal): Promise<void> {
    try {
      const episodes = await library();
      const { findFigure } = await import('./figures');
      found = await findFigure({
        library: episodes,
        scenario,
        signal,
        onmeasure: () => (found = 'measuring'),
      });
    } catch (thrown) {
      if (!signal.aborted) found = { failure: thrown instanceof Error ? thrown.message : String(thrown) };
    }
  }

  $effect(() => {
    if (!isInView || known !== undefined) return;
    const interest = new AbortController();
    void find(interest.signal);
    return () => interest.abort();
  });

  function watch(mark: HTMLElement): () => void {
    const observer = new IntersectionObserver((changes) => (isInView = changes.at(-1)!.isIntersecting));
    observer.observe(mark);
    return () => observer.disconnect();
  }

  const controlOf = (mark: HTMLElement): HTMLElement =>
    mark.closest('button') ?? mark.closest('label')?.control ?? mark;
</script>

<span class="mark" {@attach watch} {@attach (mark) => tooltip(tip, controlOf(mark))(mark)}>
  {#if tip}
    <span class={['shown', tone]} aria-hidden={!spoken}>
      {#if pips}
        {#each GRADES, index (index)}<i class={{ filled: index < pips }}></i>{/each}
      {:else if tone}
        <Icon name="scales" />
      {/if}
      <span class="word">{word}</span>
    </span>
    {#if captioned}<span class="caption muted" aria-hidden="true">{caption}</span>{/if}
    <span {id} hidden>
      {[tip.title && `${tip.title}.`, ...tip.lines, tip.aside].filter(Boolean).join(' ')}
    </span>
  {/if}
</span>

<style>
  .mark {
    position: relative;
    display: block;
    flex: none;
    min-height: 1.2em;
  }

  .shown {
    display: flex;
    align-items: center;
    gap: 0.32em;
    padding-left: 0.1em;
    color: var(--muted);
    font-weight: 700;
    line-height: 1.2;
    white-space: nowrap;
  }

  .good {
    color: var(--good);
  }

  .middling {
    color: var(--gold);
  }

  .bad {
    color: var(--bad);
  }

  i {
    width: 0.5em;
    height: 0.5em;
    border: 1px solid;
    opacity: 0.6;
    rotate: 45deg;
  }

  .filled {
    background: currentcolor;
    opacity: 1;
  }

  .caption {
    display: block;
    height: 1.2em;
    font-size: 0.85em;
    line-height: 1.2;
    white-space: nowrap;
  }

  i + .word {
    margin-left: 0.2em;
  }
</style>
