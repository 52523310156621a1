<!-- @component The episode's painted view, as a JPEG, which goes into a PDF as it is. -->
<script lang="ts">
  import { INCH } from '../../../../../engine/print/sizes';
  import type { DesignProps } from '../../../../print/print-module';
  import { type CoverSubject, paintCover } from '../../cover/cover';

  const { face }: DesignProps<CoverSubject> = $props();

  const DOTS_AN_INCH = 150;

  const address = $derived.by(() => {
    const [width, height] = [face.width, face.height].map((side) => Math.round((side / INCH) * DOTS_AN_INCH));
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    paintCover(canvas.getContext('2d', { willReadFrequently: true })!, width, height, face.content);
    return canvas.toDataURL('image/jpeg', 0.88);
  });
</script>

<img src={address} alt="" />

<style>
  img {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    object-fit: cover;
  }
</style>
