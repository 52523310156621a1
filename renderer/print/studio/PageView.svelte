<!-- @component One page of a plan, as the PDF has it. -->
<script lang="ts">
  import { LINE_STYLES, type Page } from '../../../engine/print/pages';
  import FaceView from '../FaceView.svelte';
  import type { Studio } from './studio.svelte';

  /** Faces are drawn a few at a time while the window is idle, so that clicks and scrolling come first. */
  const AT_ONCE = 4;
  const PIXELS_PER_POINT = 96 / 72;
  /** In pixels. As in a PDF reader, a line never fades from sight on a small page. */
  const HAIRLINE = 0.5;

  /** `width` is on the screen, in pixels. */
  const { studio, page, width }: { studio: Studio; page: Page; width: number } = $props();

  let drawn = $state(0);
  const isUnfinished = $derived(drawn < page.placements.length);

  $effect(() => {
    if (drawn >= page.placements.length) return;
    const request = requestIdleCallback(() => (drawn += AT_ONCE), { timeout: 500 });
    return () => cancelIdleCallback(request);
  });
</script>

<!-- It is laid out at its true size and then scaled, so that lines break where they do in the PDF. -->
<div
  class="page"
  inert
  data-busy={isUnfinished}
  style:width="{page.width}pt"
  style:height="{page.height}pt"
  style:scale={width / (page.width * PIXELS_PER_POINT)}
>
  {#each page.placements.slice(0, drawn) as { face, x, y, turn = 0, bleed = 0 }, index (index)}
    {const [across, down] = $derived(
      turn % 180 === 0 ? [face.width, face.height] : [face.height, face.width],
    )}
    <div
      class="placed"
      style:translate="calc({x + across / 2}pt - 50%) calc({y + down / 2}pt - 50%)"
      style:rotate="{turn}deg"
    >
      <FaceView module={studio.module} {face} {bleed} ink={studio.settings.ink} />
    </div>
  {/each}
  <svg viewBox="0 0 {page.width} {page.height}" stroke="#000">
    {#each page.lines as { from, to, style }, index (index)}
      <path
        d="M{from}L{to}"
        stroke-width={Math.max(LINE_STYLES[style].width, (HAIRLINE * page.width) / width)}
        stroke-dasharray={LINE_STYLES[style].dash.join(' ')}
      />
    {/each}
  </svg>
</div>

<style>
  .page,
  .placed,
  svg {
    position: absolute;
    top: 0;
    left: 0;
  }

  .page {
    contain: strict;
    transform-origin: 0 0;
  }

  .placed:has(:global([data-overflow='true'])) {
    outline: 6pt solid #e0301e;
    outline-offset: -6pt;
  }

  svg {
    width: 100%;
    height: 100%;
  }
</style>
