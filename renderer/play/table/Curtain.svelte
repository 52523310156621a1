<!-- @component Hangs over the table while the screen changes hands. Nothing secret is drawn behind it. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { isSpokenFor } from '../../shell/commands/shortcuts';
  import Medallion from '../../ui/Medallion.svelte';
  import type { Call, Secrecy } from '../secrecy.svelte';

  const { call, secrecy }: { call: Call; secrecy: Secrecy } = $props();

  /** For so many milliseconds it cannot be lifted, so that the last player's double click shows them nothing. */
  const FALLING = 450;

  const colour = $derived(call.colour ?? '#7d2f26');
  let hasFallen = $state(false);
  let lifter: HTMLButtonElement;

  onMount(() => {
    lifter.focus();
    const timer = setTimeout(() => (hasFallen = true), FALLING);
    return () => clearTimeout(timer);
  });

  function lift(): void {
    if (hasFallen) secrecy.lift();
  }

  /** The table would take these keys for its own. */
  function press(event: KeyboardEvent): void {
    if (isSpokenFor(event) || !['Enter', ' ', 'Escape'].includes(event.key)) return;
    event.stopPropagation();
    if (event.key === 'Escape') return void (secrecy.isPeeking && secrecy.hide());
    if (event.target !== lifter && event.target instanceof HTMLButtonElement) return;
    event.preventDefault();
    if (!event.repeat) lift();
  }
</script>

<svelte:window onkeydowncapture={press} />

<section class="curtain" aria-label="Curtain" style:--colour={colour}>
  <div class="sign panel">
    <span class="seal"><Medallion emblem="domino-mask" {colour} /></span>
    <div role="alert">
      <h2>{secrecy.isPeeking ? `For ${call.name}’s eyes only` : `Pass the screen to ${call.name}`}</h2>
      <p>
        {#if call.errand}
          {call.seatName} is {call.errand}.
        {:else}
          {call.seatName}’s secrets are about to be shown.
        {/if}
        <span class="muted">Everybody else, please look away.</span>
      </p>
    </div>
    <div class="answers">
      {#if secrecy.isPeeking}<button class="button" onclick={() => secrecy.hide()}>Not now</button>{/if}
      <button class="button primary large" aria-disabled={!hasFallen} bind:this={lifter} onclick={lift}>
        <span class="one-line">I am {call.name}</span>
      </button>
    </div>
  </div>
</section>

<style>
  .curtain {
    position: absolute;
    inset: 2.5rem 0 0;
    z-index: 20;
    display: grid;
    place-items: center;
    /* Folds of two widths, so that they never quite repeat, under a stage light. */
    background:
      radial-gradient(ellipse 75% 90% at 50% 45%, transparent 15%, #0b0705d8),
      linear-gradient(#000000a0, transparent 18%, transparent 80%, #00000080),
      repeating-linear-gradient(90deg, #00000078 0, #ffffff14 2.1rem, #00000020 3.4rem, #00000078 4.7rem),
      repeating-linear-gradient(90.6deg, #00000040 0, transparent 3.2rem, #00000040 7.9rem),
      color-mix(in oklab, var(--colour) 72%, #1a0d08);
    animation: fall 0.3s ease-out;
  }

  /* A fringe along the hem. */
  .curtain::after {
    content: '';
    position: absolute;
    inset: auto 0 0;
    height: 1.1rem;
    border-top: 0.25rem solid #8d6b2e;
    background: repeating-linear-gradient(90deg, #a9843c 0 2px, #2a1b08 2px 5px);
    opacity: 0.75;
  }

  .sign {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: 1.1rem;
    width: 32rem;
    padding: 0 2rem 1.8rem;
    border-color: var(--brass);
    box-shadow: var(--floating);
    text-align: center;
  }

  .seal {
    margin-top: -2.75rem;
    font-size: 5.5rem;
    line-height: 0;
  }

  h2 {
    margin-bottom: 0.6rem;
    color: var(--brass-bright);
    font-size: 1.9rem;
    overflow-wrap: anywhere;
  }

  p {
    display: grid;
    gap: 0.15rem;
    font: 1.2rem/1.2 var(--book);
  }

  .answers {
    display: flex;
    gap: 0.6rem;
    max-width: 100%;
  }

  .primary {
    min-width: 0;
  }

  @keyframes fall {
    from {
      clip-path: inset(0 0 100%);
    }
  }
</style>
