<!-- @component An author's picture, unseen, at the size that it has on its board. The printer warns if that is too coarse. -->
<script lang="ts">
  import type { OverlayProps } from './board-painting';

  const { art, ink }: Pick<OverlayProps, 'art' | 'ink'> = $props();
</script>

{#if art.picture && ink === 'colour'}
  <img
    src={art.picture.address}
    alt=""
    style:width="{art.picture.width * art.scale}pt"
    style:height="{art.picture.height * art.scale}pt"
  />
{/if}

<style>
  img {
    position: absolute;
    top: 0;
    left: 0;
    visibility: hidden;
  }
</style>
