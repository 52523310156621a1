<script lang="ts">
  import { description, version } from '../../../package.json';
  import Dialog from '../../ui/Dialog.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Segments from '../../ui/Segments.svelte';
  import Credits from './Credits.svelte';
  import Licence from './Licence.svelte';
  import ThirdParties from './ThirdParties.svelte';

  const { onclose }: { onclose: () => void } = $props();

  const PAGES = { Credits, Licence, 'Third-party notices': ThirdParties };
  const options = (Object.keys(PAGES) as (keyof typeof PAGES)[]).map((value) => ({ value, label: value }));

  let open: keyof typeof PAGES = $state('Credits');
  const Page = $derived(PAGES[open]);
</script>

<Dialog label="About Portal Tales" {onclose}>
  <div class="about">
    <header>
      <span class="mark"><Icon name="magic-portal" /></span>
      <p><b>Version {version}</b><br /><span class="muted">{description}</span></p>
    </header>
    <Segments label="Page" {options} bind:value={open} />
    {#key open}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (a text that scrolls must take the keyboard's focus) -->
      <article tabindex="0" aria-label={open}><Page /></article>
    {/key}
  </div>
</Dialog>

<style>
  .about {
    display: grid;
    grid-template: auto auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.8rem;
    width: 42rem;
    max-width: 100%;
    height: min(32rem, 100vh - 7.5rem);
    user-select: text;
  }

  header {
    display: flex;
    align-items: center;
    gap: 0.8rem;
  }

  .mark {
    display: flex;
    color: var(--brass);
    font-size: 2.6rem;
  }

  article {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.7rem;
    padding: 1.2rem 1.6rem;
    overflow-y: auto;
    border-radius: 0.4rem;
    background: var(--paper);
    box-shadow: 0 0 3rem #a9853f60 inset;
    color: var(--ink);
    font: 1.02rem/1.35 var(--book);
    font-variant-numeric: lining-nums;
    scrollbar-color: #b39b6a transparent;
  }

  article :global(h3) {
    color: #6e2a1c;
    font-size: 1.15rem;
  }
</style>
