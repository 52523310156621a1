<!-- @component Lays out each card that has changed, out of sight and in idle time, and warns of text that does not fit. -->
<script lang="ts">
  import { type Snippet, tick } from 'svelte';
  import { pointer, type Problem, warning } from '../../../engine/core/problems';
  import { listOf } from '../../../engine/core/words';
  import type { Thing } from '../../../engine/editing/authoring';
  import { nameOf, thingsIn } from '../../../engine/editing/things';
  import { drawAtTrueSize, type Fit, fitCards } from '../../cards/fitting';
  import { useEditor } from '../context';

  interface Entry {
    list: string;
    index: number;
    thing: Thing;
  }

  const { lists, card }: { lists: readonly string[]; card: Snippet<[string, Thing]> } = $props();

  const PAUSE_MS = 200;
  /** The list of problems is not rebuilt for every card of a large episode. */
  const REPORT_EVERY_MS = 1000;
  /** About what one card takes. */
  const LEAST_IDLE_MS = 4;

  const editor = useEditor();
  /** An edit leaves every other card the very same object. */
  const misfits = new WeakMap<Thing, Fit[]>();

  let measured: Entry | null = $state.raw(null);
  let bench: HTMLElement;

  drawAtTrueSize();

  function problemOf({ list, index, thing }: Entry): Problem | [] {
    const found = misfits.get(thing) ?? [];
    if (found.length === 0) return [];
    const sides = found.flatMap(({ side }) => side ?? []);
    const where = sides.length > 0 ? `the ${listOf(sides)} of its card` : 'its card';
    return warning(
      'text-overflow',
      pointer('', list, index),
      `The text of “${nameOf(thing)}” does not fit ${where} in print, even in the smallest legible type. Shorten it.`,
    );
  }

  async function check(entries: Entry[], signal: AbortSignal): Promise<void> {
    const report = (): void => editor.problems.report('fit', entries.flatMap(problemOf));
    let idle: IdleDeadline | undefined;
    let reported = performance.now();
    for (const entry of entries.filter(({ thing }) => !misfits.has(thing))) {
      if (!idle || idle.timeRemaining() < LEAST_IDLE_MS)
        idle = await new Promise((resolve) => requestIdleCallback(resolve, { timeout: PAUSE_MS }));
      if (signal.aborted) return;
      measured = entry;
      await tick();
      if (signal.aborted) return;
      const fits = await fitCards(bench);
      if (signal.aborted) return;
      misfits.set(
        entry.thing,
        fits.filter((fit) => !fit.fits),
      );
      if (performance.now() - reported < REPORT_EVERY_MS) continue;
      report();
      reported = performance.now();
    }
    measured = null;
    report();
  }

  $effect(() => {
    // Nothing has a size while the editor is hidden.
    if (editor.playtest) return;
    const { episode } = editor;
    const stop = new AbortController();
    const entries = (): Entry[] =>
      lists.flatMap((list) => thingsIn(episode, list).map((thing, index) => ({ list, index, thing })));
    const timer = setTimeout(() => check(entries(), stop.signal), PAUSE_MS);
    return () => (clearTimeout(timer), stop.abort());
  });
</script>

<div class="bench still" aria-hidden="true" inert bind:this={bench}>
  {#if measured}{@render card(measured.list, measured.thing)}{/if}
</div>

<style>
  .bench {
    position: fixed;
    top: 0;
    width: 7in;
    height: 5in;
    visibility: hidden;
    contain: strict;
  }
</style>
