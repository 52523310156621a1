<!-- @component The back of something that has none of its own. It is faint, so as not to show through. -->
<script lang="ts">
  import type { LightBackContent } from '../../../engine/print/sheet';
  import type { DesignProps } from '../print-module';

  const { face }: DesignProps<LightBackContent> = $props();
  const { heading, caption } = $derived(face.content);
</script>

<div>
  {#if heading}<h2>{heading}</h2>{/if}
  <svg viewBox="-12 -12 24 24" aria-hidden="true">
    <path d="M0-11 3-3 11 0 3 3 0 11-3 3-11 0-3-3Z" />
    <circle r="1.5" />
  </svg>
  {#if caption}<p>{caption}</p>{/if}
</div>

<style>
  div {
    display: grid;
    gap: 6pt;
    place-content: center;
    place-items: center;
    height: 100%;
    color: #8c7c66;
    text-align: center;
    overflow-wrap: anywhere;
  }

  h2 {
    font-size: 18pt;
    font-weight: 500;
  }

  p {
    font-size: 12pt;
  }

  svg {
    width: 18pt;
    fill: none;
    stroke: #b9a78a;
    stroke-width: 0.75;
  }
</style>
