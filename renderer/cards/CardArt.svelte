<!-- @component The top of a card: the author's picture or a large emblem, over a band with the name. -->
<script lang="ts">
  import Icon from '../ui/Icon.svelte';
  import Picture from '../ui/Picture.svelte';
  import { isTrueSize } from './fitting';
  import Sunburst from './Sunburst.svelte';

  interface Props {
    name: string;
    subtitle?: string;
    emblem: string;
    episode: string;
    art?: string;
    /** In em. */
    height: number;
  }

  const { name, subtitle, emblem, episode, art, height }: Props = $props();

  const isPrinted = isTrueSize();
</script>

<div class={['art', { printed: isPrinted }]} style:--height="{height}em">
  <Picture {episode} path={art}>
    {#if isPrinted}<Sunburst {emblem} />{:else}<span class="emblem"><Icon name={emblem} /></span>{/if}
  </Picture>
</div>
<header>
  <h3>{name}</h3>
  {#if subtitle}<p>{subtitle}</p>{/if}
</header>

<style>
  .art {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    height: var(--height);
    background:
      radial-gradient(circle, #ffe9b066, transparent 55%),
      radial-gradient(circle, transparent 30%, #000000a8),
      repeating-conic-gradient(from 4deg, #ffffff10 0 7.5deg, transparent 0 15deg), var(--colour);
  }

  .printed {
    background: none;
  }

  .emblem {
    display: flex;
    color: #fbf1d8;
    font-size: calc(var(--height) * 0.74);
    filter: drop-shadow(0 0.025em 0.02em #000000c0);
  }

  header {
    padding: 0.35em 0.6em 0.4em;
    border-block: 0.12em solid var(--line-art, #d9b36c);
    background: linear-gradient(#33261b, #1d150f);
    color: var(--line-art, #fbf1d8);
    text-align: center;
  }

  .printed + header {
    /* Or the rays, which are positioned, would be drawn over its rule. */
    position: relative;
    background: var(--bare, #281e15);
  }

  h3 {
    font-size: 1.6em;
    line-height: 1;
    text-wrap: balance;
  }

  p {
    color: var(--line-art, #e3c37e);
    font-style: italic;
  }
</style>
