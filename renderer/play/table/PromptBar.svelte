<!-- @component The one line that always says whose turn it is and what to do. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { useAsking } from '../speech/asking.svelte';

  interface Props {
    who: string;
    text: string;
    tone?: 'friend' | 'foe' | 'neutral';
    /** A seat's own, in place of the tone's. */
    colour?: string;
    /** Dice and buttons. */
    children?: Snippet;
  }

  const { who, text, tone = 'neutral', colour, children }: Props = $props();

  const asking = useAsking();

  $effect(() => void (asking.prompt = `${who}: ${text}`));
</script>

<section class="prompt panel {tone}" aria-label="Prompt" style:--tone={colour}>
  <div class="words">
    <strong class="one-line" data-testid="who">{who}</strong>
    <p data-testid="prompt" title={text}>{text}</p>
  </div>
  <div class="controls">{@render children?.()}</div>
</section>

<style>
  .prompt {
    --tone: var(--muted);
    display: flex;
    align-items: center;
    gap: 0.8rem;
    /* A fixed height, so that the board above never has to resize between prompts. */
    height: 4.4rem;
    padding: 0 0.7rem 0 1rem;
    border-color: color-mix(in srgb, var(--tone) 55%, #000);
    background: linear-gradient(
      90deg,
      var(--tone) 0.28rem,
      color-mix(in srgb, var(--tone) 17%, #281e17) 0.28rem,
      #281e17 60%
    );
  }

  .friend {
    --tone: var(--brass);
  }

  .foe {
    --tone: #ee7c6c;
  }

  .words {
    display: grid;
    flex: 1 1 0;
    min-width: 11rem;
  }

  strong {
    color: var(--tone);
    font: 700 0.9rem/1.15 var(--display);
    letter-spacing: 0.04em;
  }

  p {
    display: -webkit-box;
    overflow: hidden;
    font: 1.12rem/1.15 var(--book);
    font-variant-numeric: lining-nums;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  .controls {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    min-width: 0;
  }
</style>
