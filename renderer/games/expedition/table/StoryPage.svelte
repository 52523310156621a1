<!-- @component A page of story over a view of the country, filling the window. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Table } from '../../../../engine/expedition/table';
  import Landscape from '../cover/Landscape.svelte';
  import { occasionOf } from '../wording';

  interface Props {
    table: Table;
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
    table,
    title,
    subtitle,
    wide = false,
    gloomy = false,
    enterGoesOn = false,
    children,
    buttons,
  }: Props = $props();

  function takeFocus(page: HTMLElement): void {
    const first = enterGoesOn ? page.querySelector<HTMLElement>('footer .primary') : page;
    first?.focus({ focusVisible: false } as FocusOptions);
  }
</script>

<section class="story" aria-label={title} tabindex="-1" {@attach takeFocus}>
  <div class={['view', { gloomy }]}><Landscape map={table.map} portalAt={wide ? 0.78 : 0.7} /></div>
  <div class={['page', { wide }]}>
    <header>
      <p class="occasion">{table.episode.title} · {occasionOf(table)}</p>
      <h1>{title}</h1>
      <p class="subtitle">{subtitle}</p>
    </header>
    <div class="body">{@render children()}</div>
    <footer>{@render buttons()}</footer>
  </div>
</section>

<style>
  .story {
    position: fixed;
    inset: 0;
    z-index: 10;
    display: flex;
    align-items: center;
    padding: 1.4rem 3.5rem;
    background: var(--table);
    outline: none;
  }

  .view {
    position: absolute;
    inset: 0;
  }

  .gloomy {
    filter: saturate(0.35) brightness(0.6);
  }

  .page {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 0.9rem;
    width: 35rem;
    max-height: 100%;
    padding: 1.8rem 2.4rem;
    border-radius: 0.4rem;
    background: radial-gradient(ellipse, var(--paper) 55%, var(--paper-shade));
    box-shadow:
      0 0 2.5rem #a9853f50 inset,
      var(--floating);
    color: var(--ink);
    outline: 3px double #a98c58;
    outline-offset: -0.7rem;
    scrollbar-color: #b39b6a transparent;
    animation: appear 0.4s;
  }

  .wide {
    width: 46rem;
  }

  header {
    padding-bottom: 0.7rem;
    border-bottom: 1px solid #b39b6a;
    text-align: center;
  }

  .occasion {
    color: var(--ink-soft);
    font: 500 0.92rem var(--display);
    letter-spacing: 0.05em;
  }

  h1 {
    color: #6e2a1c;
    font-size: 2.4rem;
  }

  .subtitle {
    font: italic 1.08rem/1.25 var(--book);
    text-wrap: balance;
  }

  .body {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.9rem;
    min-height: 0;
    overflow-y: auto;
    font-size: 1.08rem;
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
