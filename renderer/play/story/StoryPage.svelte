<!-- @component A page of story over a picture, filling the window. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import StorySheet from './StorySheet.svelte';

  interface Props {
    backdrop: Snippet;
    occasion: string;
    title: string;
    subtitle: string;
    wide?: boolean;
    gloomy?: boolean;
    /** Not for a page that may come up while a player is pressing keys to hurry the game on. */
    enterGoesOn?: boolean;
    children: Snippet;
    buttons: Snippet;
  }

  const {
    backdrop,
    occasion,
    title,
    subtitle,
    wide = false,
    gloomy = false,
    enterGoesOn = false,
    children,
    buttons,
  }: Props = $props();

  function takeFocus(page: HTMLElement): void {
    if (enterGoesOn) page.querySelector<HTMLElement>('footer .primary')?.focus();
    else page.focus({ focusVisible: false } as FocusOptions);
  }
</script>

<section class="story" aria-label={title} tabindex="-1" {@attach takeFocus}>
  <StorySheet {backdrop} {occasion} {title} {subtitle} {wide} {gloomy}>
    {@render children()}
    {#snippet footer()}<footer>{@render buttons()}</footer>{/snippet}
  </StorySheet>
</section>

<style>
  .story {
    position: absolute;
    inset: 0;
    z-index: 10;
    display: flex;
    align-items: center;
    padding: 1.4rem 3.5rem;
    background: var(--table);
    outline: none;
  }

  footer {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.6rem;
  }

  footer :global(:focus-visible) {
    outline-color: var(--ink);
  }

  footer :global(.primary) {
    border-color: #8a6422;
  }
</style>
