<!-- @component The coach's card. It has a row of its own above the board, so that it covers nothing. -->
<script lang="ts">
  import type { Spot } from '../../engine/teaching/lesson';
  import type { PlayController } from '../play/controller.svelte';
  import { runCommand } from '../shell/commands/commands.svelte';
  import { isSpokenFor } from '../shell/commands/shortcuts';
  import { isByKeys } from '../ui/input.svelte';
  import KeyCap from '../ui/KeyCap.svelte';
  import Medallion from '../ui/Medallion.svelte';
  import Pointer from './Pointer.svelte';
  import { goldButton, sight, type Sighting, spotText } from './spots';
  import type { Tutor } from './tutor.svelte';

  interface Props {
    tutor: Tutor;
    controller: Pick<PlayController, 'isRunning' | 'carryOn' | 'locate'>;
  }

  const { tutor, controller }: Props = $props();

  let card: HTMLElement;
  /** What the coach speaks of, and what the learner should click. */
  let subject: Sighting | null = $state.raw(null);
  let target: Sighting | null = $state.raw(null);
  /** A button keeps the focus after a click, but Enter should then still go on. */
  let byTab = false;

  const { step, lesson, shares, onward, isWaiting, words } = $derived(tutor);
  const nudge = $derived.by(() => {
    if (tutor.strays === 0 || tutor.isPlaying) return null;
    if (isWaiting) return `Nothing to do there just yet. Press ${onward} when you are ready.`;
    return `In a real game you could. For now, go for ${spotText(target?.spot ?? step.point[0])}.`;
  });

  function look(): void {
    const table = card.closest('main')!;
    const find = (spots: readonly Spot[], before: Sighting | null): Sighting | null => {
      const seen = sight(table, spots, (tile) => controller.locate(tile));
      return JSON.stringify(seen) === JSON.stringify(before) ? before : seen;
    };
    const asked = isWaiting ? [{ button: onward }] : controller.isRunning ? goldButton(table) : step.point;
    subject = find(isWaiting ? step.point : [], subject);
    target = find(asked, target);
  }

  // Cards slide in and the map pans, and none of them tells anybody.
  $effect(() => {
    if (!tutor.hasBegun || tutor.hasLetGo) return;
    let frame = requestAnimationFrame(function follow() {
      look();
      frame = requestAnimationFrame(follow);
    });
    return () => {
      cancelAnimationFrame(frame);
      subject = target = null;
    };
  });

  function goOn(): void {
    if (isWaiting && tutor.accepts()) void controller.carryOn();
  }

  function press(event: KeyboardEvent): void {
    if (event.key === 'Tab' || event.key === 'F6') byTab = true;
    // Space skips the animations, and one press too many must not skip the words as well.
    if (event.key !== 'Enter' || event.repeat || !isWaiting || isSpokenFor(event)) return;
    if (byTab && (event.target as Element).matches('button')) return;
    event.preventDefault();
    event.stopPropagation();
    goOn();
  }

  function click(event: PointerEvent): void {
    byTab = false;
    if (isWaiting && event.target instanceof HTMLCanvasElement) tutor.strays++;
  }
</script>

<svelte:window onkeydowncapture={press} onpointerdowncapture={click} />

<section class="coach" aria-label="Coach" bind:this={card}>
  <span class="portrait"><Medallion {...lesson.coach} /></span>
  <header>
    <h2 class="one-line">{lesson.coach.name} <span>· {tutor.title}</span></h2>
    <div
      class="parts"
      role="progressbar"
      aria-label="Tutorial"
      aria-valuemin="1"
      aria-valuemax={shares.length}
      aria-valuenow={tutor.part + 1}
      aria-valuetext="Part {tutor.part + 1} of {shares.length}"
    >
      {#each shares as share, part (part)}
        <i class={{ current: part === tutor.part }} style:--done="{share * 100}%"></i>
      {/each}
      {tutor.part + 1} of {shares.length}
    </div>
    <button class="leave" aria-label="Leave the tutorial" onclick={() => runCommand('library')}>Leave</button>
  </header>
  <div class="speech" aria-live="polite">
    {#if tutor.hasBegun}
      {#key words}<p class="words" data-testid="coach-words">{words}</p>{/key}
      {#key tutor.strays}{#if nudge}<p class="nudge" data-testid="nudge">{nudge}</p>{/if}{/key}
      {#if isByKeys() && target && !isWaiting && !nudge}<p class="keys">
          {'tile' in target.spot
            ? 'The arrow keys move the cursor, and Enter takes it.'
            : 'Press the key on the button, or Tab to it and press Enter.'}
        </p>{/if}
      <p class="for-readers">
        {const pointed = $derived(subject ?? target)}
        {#if pointed}Pointing at {spotText(pointed.spot)}.{/if}
        {#if isWaiting}Enter goes on.{/if}
      </p>
    {/if}
  </div>
  {#if isWaiting}
    <!-- The second half of a double click would skip the next words. -->
    <button class="button primary" aria-label={onward} onclick={({ detail }) => detail === 2 || goOn()}>
      {onward}
      <KeyCap sign="↵" />
    </button>
  {/if}
</section>

{#if subject}{#key spotText(subject.spot)}<Pointer {...subject} means="look" />{/key}{/if}
{#if target}{#key spotText(target.spot)}<Pointer {...target} means="click" />{/key}{/if}

<style>
  .coach {
    display: grid;
    grid-template:
      'portrait head head' auto
      'portrait speech onward' minmax(0, 1fr) / auto minmax(0, 1fr) auto;
    /* A fixed height, so that the board never has to resize between steps. */
    height: 6.1rem;
    padding: 0.35rem 0.7rem 0.3rem;
    border: 0.15rem solid var(--coach-mark);
    border-radius: 0.55rem;
    background: linear-gradient(#fbf3de, var(--paper));
    color: var(--ink);
  }

  .portrait {
    display: flex;
    grid-area: portrait;
    align-self: center;
    margin-right: 0.8rem;
    font-size: 3.6rem;
  }

  header {
    display: flex;
    grid-area: head;
    align-items: center;
    gap: 0.9rem;
    color: var(--ink-soft);
    font-size: 0.88rem;
  }

  h2 {
    flex: 1;
    color: var(--ink);
    font-size: 0.95rem;
  }

  h2 span {
    color: var(--ink-soft);
    font-weight: 500;
  }

  .parts {
    display: flex;
    align-items: center;
    gap: 0.15rem;
    white-space: nowrap;
  }

  i {
    width: 1.1rem;
    height: 0.4rem;
    border-radius: 0.2rem;
    background: linear-gradient(90deg, var(--coach-mark) var(--done), #cdb98c var(--done));
  }

  i.current {
    outline: 1px solid var(--ink-soft);
  }

  i:last-of-type {
    margin-right: 0.3rem;
  }

  .leave {
    text-decoration: underline;
  }

  .speech {
    grid-area: speech;
    align-self: center;
  }

  .words {
    font: 1.14rem/1.17 var(--book);
    font-variant-numeric: lining-nums;
    animation: appear 0.25s;
  }

  .nudge {
    color: #96205f;
    font-weight: 700;
    animation: appear 0.25s;
  }

  .primary {
    grid-area: onward;
    align-self: center;
    margin: 0 0.2rem 0 1.3rem;
    border-color: #8a6422;
  }

  :focus-visible {
    outline-color: var(--ink);
  }

  .keys {
    font-size: 0.9rem;
    font-style: italic;
  }
</style>
