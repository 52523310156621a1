<!-- @component The one tooltip of the page. It lies in the top layer, so that it shows over dialogs too. -->
<script lang="ts">
  import { shownTip } from './tooltip.svelte';

  const anchor = $derived(shownTip()?.anchor);
  const tip = $derived(shownTip()?.tipOf());

  function isInWindow(element: HTMLElement): boolean {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    return Math.min(left, top, innerWidth - right, innerHeight - bottom) > -1;
  }

  function anchorTo(anchor: HTMLElement): (element: HTMLElement) => () => void {
    return (element) => {
      anchor.style.setProperty('anchor-name', '--tip');
      element.showPopover();
      // With larger text the window scrolls, and may leave behind what has the focus.
      const observer = new IntersectionObserver(() => element.togglePopover(isInWindow(anchor)), {
        threshold: [0, 1],
      });
      observer.observe(anchor);
      return () => {
        observer.disconnect();
        anchor.style.removeProperty('anchor-name');
      };
    };
  }
</script>

{#if anchor && tip}
  {#key anchor}
    <div class="tip" role="tooltip" popover="manual" {@attach anchorTo(anchor)}>
      {#if tip.title}<strong>{tip.title}</strong>{/if}
      {#each tip.lines as line, index (index)}<p>{line}</p>{/each}
      {#if tip.aside}<p class="aside">{tip.aside}</p>{/if}
    </div>
  {/key}
{/if}

<style>
  .tip {
    position-anchor: --tip;
    position-area: bottom;
    position-try-fallbacks: flip-block;
    inset: auto;
    width: max-content;
    max-width: 18rem;
    margin: 0.4rem;
    padding: 0.45rem 0.65rem;
    border: 1px solid #8a6f44;
    border-radius: 0.4rem;
    background: #150f0b;
    box-shadow: var(--floating);
    color: var(--text);
    font-size: 0.92rem;
    pointer-events: none;
    animation: appear 0.12s 0.15s backwards;
  }

  strong {
    color: var(--brass-bright);
    font: 700 1rem var(--display);
  }

  .aside {
    margin-top: 0.2rem;
    color: var(--muted);
    font-family: var(--book);
    font-style: italic;
  }
</style>
