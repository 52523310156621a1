<!-- @component A page as white paper, as large as fits. Its drawing starts afresh with each page. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Page } from '../../../engine/print/pages';
  import type { Size } from '../../../engine/print/sizes';
  import PageView from './PageView.svelte';
  import type { Studio } from './studio.svelte';

  interface Props {
    studio: Studio;
    page: Page;
    /** In pixels. */
    within: Size;
    isBlank?: boolean;
    children?: Snippet;
  }

  const { studio, page, within, isBlank = false, children }: Props = $props();

  const scale = $derived(Math.min(within.width / page.width, within.height / page.height));
</script>

<div
  class={['sheet', { blank: isBlank }]}
  style:width="{page.width * scale}px"
  style:height="{page.height * scale}px"
>
  {#if !isBlank}{#key page}<PageView {studio} {page} width={page.width * scale} />{/key}{/if}
  {@render children?.()}
</div>

<style>
  .sheet {
    position: relative;
    flex: none;
    background: #fff;
    box-shadow: 0 0.15rem 0.6rem #000000a0;
  }

  .blank {
    background: #e9e4da;
  }
</style>
