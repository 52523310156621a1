<!-- @component The front of a pack. The picture takes whatever room the words leave. -->
<script lang="ts">
  import './inks.css';
  import { clamp } from '../../../engine/core/numbers';
  import type { CoverContent } from '../../../engine/print/booklet/cover';
  import Icon from '../../ui/Icon.svelte';
  import Picture from '../../ui/Picture.svelte';
  import { usePrintModule } from '../context';
  import type { Design, DesignProps } from '../print-module';
  import PaintedCover from './PaintedCover.svelte';

  const { face, ink }: DesignProps<CoverContent> = $props();

  const designs: Record<string, Design> = { 'painted-cover': PaintedCover, ...usePrintModule().designs };
  const {
    id,
    title,
    emblem = 'magic-portal',
    cover,
    byline,
    blurb,
    painting,
    credits,
  } = $derived(face.content);
  const Painted = $derived(designs[painting.design]);
  const titleSize = $derived(clamp(210 / Math.sqrt(title.length), 16, 44));
</script>

<div class="cover booklet-inks {ink}">
  <div class="picture">
    {#if ink === 'colour'}
      <Picture episode={id} path={cover}>
        <Painted face={{ ...painting, width: face.width, height: face.width }} bleed={0} {ink} />
      </Picture>
    {/if}
    <span class="seal"><Icon name={emblem} /></span>
  </div>
  <div class="words">
    <p class="kind">A print-and-play episode for Portal Tales</p>
    <h1 style:font-size="{titleSize}pt">{title}</h1>
    {#if blurb}<p class="blurb">{blurb}</p>{/if}
    {#if byline}<p class="byline">{byline}</p>{/if}
  </div>
  <p class="credits">{credits.join(' ')}</p>
</div>

<style>
  .cover {
    position: absolute;
    inset: 26pt;
    display: flex;
    flex-direction: column;
    border: 4px double var(--rule);
    font-variant-numeric: lining-nums;
    overflow-wrap: anywhere;
    text-align: center;
  }

  .colour {
    background: #f8f0dc;
  }

  .picture {
    position: relative;
    flex: 1;
    margin: 5pt;
  }

  .seal {
    position: absolute;
    bottom: 0;
    left: 50%;
    display: flex;
    padding: 0.22em;
    border: 4px double var(--brass);
    border-radius: 50%;
    background: var(--accent);
    color: #fbf1d8;
    font-size: 40pt;
    translate: -50% 50%;
  }

  .low .seal {
    bottom: 42%;
    border-color: var(--rule);
    background: none;
    color: #999;
    font-size: 130pt;
  }

  .words {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 9pt;
    padding: 38pt 40pt 20pt;
    text-wrap: balance;
  }

  h1 {
    color: var(--accent);
  }

  .kind,
  .byline {
    color: var(--ink-soft);
    font-family: var(--display);
    font-size: 11pt;
    font-weight: 500;
    letter-spacing: 0.04em;
  }

  .blurb {
    font-size: 13pt;
    font-style: italic;
  }

  .credits {
    margin: 0 30pt;
    padding: 6pt 0 10pt;
    border-top: 1px solid var(--rule);
    color: var(--ink-soft);
    font-size: 7.5pt;
  }
</style>
