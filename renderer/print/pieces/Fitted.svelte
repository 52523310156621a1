<!-- @component A box that fills its parent, and sets `--fit` as high as its text allows. What cannot fit stops the printing. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { fitText } from '../../cards/fitting';

  interface Props {
    /** The least `--fit`. */
    least: number;
    /** What the text is made from. It is fitted again when this changes. */
    content: unknown;
    children: Snippet;
  }

  const { least, content, children }: Props = $props();

  let measured: { content: unknown; fits: boolean } | undefined = $state.raw();
  const fits = $derived(measured && measured.content === content ? measured.fits : undefined);

  function fit(box: HTMLElement): void {
    const asked = content;
    void fitText(box, least).then(({ fits }) => (measured = { content: asked, fits }));
  }
</script>

<div data-busy={fits === undefined} data-overflow={fits === false} {@attach fit}>{@render children()}</div>

<style>
  div {
    height: 100%;
    overflow: hidden;
  }
</style>
