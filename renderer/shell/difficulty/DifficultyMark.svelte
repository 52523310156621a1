<!-- @component A scenario's difficulty as a word and pips. It is measured, if need be, while it is in view. -->
<script lang="ts">
  import { difficultyOf, GRADES, type Measurement } from '../../../engine/balance/difficulty/grades';
  import type { Episode } from '../../../engine/core/ruleset';
  import { type Tip, tooltip } from '../../ui/tooltip.svelte';

  interface Props {
    /** For the `aria-describedby` of the button or label that this stands in. */
    id: string;
    scenario: string;
    /** Gives the scenario's episode, and then any that it may borrow from. */
    library: () => Promise<readonly Episode[]> | readonly Episode[];
    /** Spares loading the rules to find it. Null if there is no figure to find. */
    known?: Measurement | null;
    /** What is measured, as the tip calls it. */
    subject?: string;
    /** Puts the figure under the word, where there is room. */
    captioned?: boolean;
  }

  const { id, scenario, library, known, subject = 'Difficulty', captioned = false }: Props = $props();

  let isInView = $state(false);
  let found: Measurement | 'measuring' | { failure: string } | null = $state.raw(null);

  const { word, pips, caption, tip } = $derived(describe(known ?? found));

  function describe(figure: typeof found): { word: string; pips: number; caption?: string; tip?: Tip } {
    if (figure === null) return { word: '', pips: 0 };
    if (figure === 'measuring')
      return { word: 'Measuring…', pips: 0, tip: { lines: ['A bot is playing it, to see how hard it is.'] } };
    if ('failure' in figure) return { word: 'Not measured', pips: 0, tip: { lines: [figure.failure] } };
    const { evidence, caution, ...grade } = difficultyOf(figure);
    return { ...grade, tip: { title: `${subject}: ${grade.word}`, lines: [evidence], aside: caution } };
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
    <span class="shown" aria-hidden="true" data-pips={pips}>
      {#if pips > 0}
        {#each GRADES, index (index)}<i class={{ filled: index < pips }}></i>{/each}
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

  [data-pips='1'] {
    color: var(--good);
  }

  [data-pips='2'] {
    color: var(--gold);
  }

  [data-pips='3'],
  [data-pips='4'] {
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
