<!-- @component Faces stretched over boxes of whole pixels, to be captured as a picture. -->
<script lang="ts">
  import { type Collage, POINTS_A_PIXEL, type Stamp } from '../../../engine/print/pictures/picture';
  import { usePrintModule } from '../context';
  import FaceView from '../FaceView.svelte';
  import type { DesignProps } from '../print-module';

  const { face, ink }: DesignProps<Collage> = $props();
  const module = usePrintModule();

  function transformOf({ face: { width, height }, bleed, ...box }: Stamp): string {
    const stretch = (pixels: number, points: number): number =>
      (pixels * POINTS_A_PIXEL) / (points + 2 * bleed);
    return `translate(${box.x}px, ${box.y}px) scale(${stretch(box.width, width)}, ${stretch(box.height, height)})`;
  }
</script>

<div class="paper">
  <div class="stamps">
    {#each face.content.stamps as stamp (stamp)}
      <div class="stamp" style:transform={transformOf(stamp)}>
        <FaceView {module} face={stamp.face} bleed={stamp.bleed} {ink} />
      </div>
    {/each}
  </div>
</div>

<style>
  .paper {
    height: 100%;
    background: white;
  }

  /* Being not quite opaque keeps the coloured fringes of screen text out of the picture. */
  .stamps {
    opacity: 0.9999;
  }

  .stamp {
    position: absolute;
    transform-origin: 0 0;
  }
</style>
