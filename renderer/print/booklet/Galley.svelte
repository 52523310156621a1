<!-- @component Where the ruler measures. One item takes the place of the last, which costs far less than a new view. -->
<script lang="ts">
  import { flushSync } from 'svelte';
  import type { Ruler } from '../../../engine/print/booklet/pagination';
  import { POINTS_A_PIXEL } from '../../../engine/print/pictures/picture';
  import './inks.css';
  import ItemView from './ItemView.svelte';

  let galley: HTMLElement;
  let laid: Parameters<Ruler> | undefined = $state.raw();

  export function heightOf(...asked: Parameters<Ruler>): number {
    flushSync(() => (laid = asked));
    return galley.firstElementChild!.getBoundingClientRect().height * POINTS_A_PIXEL;
  }
</script>

<div class="booklet-inks" bind:this={galley} style:width="{laid?.[1]}pt" style:font-size="{laid?.[2]}pt">
  {#if laid}<ItemView item={laid[0]} />{/if}
</div>

<style>
  div {
    position: fixed;
    top: 0;
    height: 0;
    visibility: hidden;
    contain: strict;
    text-rendering: geometricPrecision;
  }
</style>
