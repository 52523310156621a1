<!-- @component What lies over the board for a moment: a tray of choices that no square can stand for, and a game's own panels. -->
<script lang="ts" generics="Staged extends Offer">
  import type { Snippet } from 'svelte';
  import OfferButton from './OfferButton.svelte';
  import type { Offer } from './offers';

  interface Props {
    staged: readonly Staged[];
    /** All the offers of the decision, which share its keys. */
    among: readonly Offer[];
    /** How far down the board the thing is that it is about, in pixels. It keeps clear of that. */
    subjectY: number | undefined;
    /** What the choices answer. The prompt says it too, but may be far off. */
    question: string;
    /** In place of a plain button. */
    button?: Snippet<[Staged]>;
    children?: Snippet;
  }

  const { staged, among, question, subjectY = 0, button, children }: Props = $props();

  let height = $state(0);
</script>

<div class={['stage', { isAbove: subjectY > height / 2 }]} bind:clientHeight={height} data-testid="stage">
  {#if staged.length > 0}
    <div class="tray panel" role="group" aria-label="Choices">
      <p aria-hidden="true">{question}</p>
      {#each staged as offer, index (index)}
        {#if button}{@render button(offer)}{:else}<OfferButton {offer} {among} />{/if}
      {/each}
    </div>
  {/if}
  {@render children?.()}
</div>

<style>
  .stage {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column-reverse;
    align-items: center;
    gap: 0.4rem;
    padding: 0.3rem;
    pointer-events: none;
  }

  .isAbove {
    flex-direction: column;
  }

  p {
    flex: 1 0 100%;
    /* It takes the width of the choices, and asks for none. */
    contain: inline-size;
    font: 1.05rem/1.15 var(--book);
    text-align: center;
  }

  .tray {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.4rem;
    max-height: 100%;
    padding: 0.6rem;
    overflow-y: auto;
    border-color: var(--brass);
    box-shadow: var(--floating);
    pointer-events: auto;
    animation: appear 0.15s;
  }
</style>
