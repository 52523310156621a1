<!-- @component Steps through a finished game, in the prompt's place. -->
<script lang="ts">
  import { clampIndex } from '../../../engine/core/numbers';
  import { isSpokenFor } from '../../shell/commands/shortcuts';
  import Icon from '../../ui/Icon.svelte';
  import type { PlayController } from '../controller.svelte';
  import PromptBar from './PromptBar.svelte';

  interface Props {
    controller: Pick<PlayController, 'replayStops' | 'replayAt' | 'busy' | 'seek' | 'replay' | 'skip'>;
    onleave: () => void;
  }

  const { controller, onleave }: Props = $props();

  const AUTOPLAY_PAUSE = 350;

  const stops = $derived(controller.replayStops);
  const at = $derived(stops.indexOf(controller.replayAt ?? 0));
  const atEnd = $derived(at === stops.length - 1);
  let playing = $state(false);
  let showing: Promise<void> | undefined;

  /** Stops whatever is being shown, so that no press is lost. */
  async function interrupt(): Promise<void> {
    playing = false;
    controller.skip(true);
    await showing;
  }

  async function goTo(stop: () => number): Promise<void> {
    await interrupt();
    controller.seek(stops[clampIndex(stop(), stops.length)]);
  }

  async function forward(): Promise<void> {
    await interrupt();
    if (!atEnd && !controller.busy) showing = controller.replay(stops[at + 1]);
  }

  function togglePlaying(): void {
    playing = !playing;
  }

  $effect(() => {
    if (!playing || controller.busy) return;
    if (atEnd) return void (playing = false);
    const timer = setTimeout(() => (showing = controller.replay(stops[at + 1])), AUTOPLAY_PAUSE);
    return () => clearTimeout(timer);
  });

  async function leave(): Promise<void> {
    await interrupt();
    controller.seek(null);
    onleave();
  }

  const KEYS: Record<string, () => unknown> = {
    ArrowLeft: () => goTo(() => at - 1),
    ArrowRight: forward,
    Home: () => goTo(() => 0),
    End: () => goTo(() => Infinity),
    Escape: leave,
  };

  function press(event: KeyboardEvent): void {
    if (!isSpokenFor(event) && !event.ctrlKey && !event.metaKey) KEYS[event.key]?.();
  }
</script>

<svelte:window onkeydown={press} />

<PromptBar who="Replay" text="Step {at} of {stops.length - 1}">
  <button class="tool" aria-label="To the start" disabled={at === 0} onclick={KEYS.Home}>
    <Icon name="fast-backward-button" />
  </button>
  <button class="tool" aria-label="Step back" disabled={at === 0} onclick={KEYS.ArrowLeft}>
    <Icon name="previous-button" />
  </button>
  <button
    class="button primary"
    aria-label={playing ? 'Pause' : 'Play'}
    disabled={atEnd}
    onclick={togglePlaying}
  >
    <Icon name={playing ? 'pause-button' : 'play-button'} />
  </button>
  <button class="tool" aria-label="Step forward" disabled={atEnd} onclick={forward}>
    <Icon name="next-button" />
  </button>
  <button class="tool" aria-label="To the end" disabled={atEnd} onclick={KEYS.End}>
    <Icon name="fast-forward-button" />
  </button>
  <input
    type="range"
    aria-label="Step"
    max={stops.length - 1}
    value={at}
    oninput={({ currentTarget: { valueAsNumber } }) => goTo(() => valueAsNumber)}
  />
  <button class="button" onclick={leave}>End replay</button>
</PromptBar>

<style>
  input {
    width: 12rem;
    min-width: 3rem;
  }

  .button {
    flex: none;
  }
</style>
