<!-- @component A sheet of story, and behind it a picture that fills the parent. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    backdrop: Snippet;
    occasion: string;
    title: string;
    subtitle: string;
    heading?: 'h1' | 'h3';
    wide?: boolean;
    gloomy?: boolean;
    children: Snippet;
    footer?: Snippet;
  }

  const {
    backdrop,
    occasion,
    title,
    subtitle,
    heading = 'h1',
    wide,
    gloomy,
    children,
    footer,
  }: Props = $props();
</script>

<div class={['view', { gloomy }]}>{@render backdrop()}</div>
<div class={['page', { wide }]}>
  <header>
    <p class="occasion">{occasion}</p>
    <svelte:element this={heading} class="title">{title}</svelte:element>
    <p class="subtitle">{subtitle}</p>
  </header>
  <div class="body">{@render children()}</div>
  {@render footer?.()}
</div>

<style>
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
    max-width: 100%;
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

  .title {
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

  .body :global(table) {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.98rem;
    text-align: center;
  }

  .body :global(thead th) {
    padding: 0 0.3rem 0.25rem;
    color: var(--ink-soft);
    font-size: 0.82rem;
    font-weight: 500;
    line-height: 1.05;
    vertical-align: bottom;
  }

  .body :global(th:first-child) {
    padding-left: 0;
    text-align: left;
  }

  .body :global(tbody tr) {
    border-top: 1px solid #c4ad7c;
  }

  .body :global(td) {
    padding: 0 0.3rem;
    white-space: nowrap;
  }
</style>
