<!-- @component A canvas that fills its parent, and is painted again whenever its size or its painter changes. -->
<script lang="ts">
  const { paint }: { paint: (context: CanvasRenderingContext2D, width: number, height: number) => void } =
    $props();

  let width = $state(0);
  let height = $state(0);

  function draw(canvas: HTMLCanvasElement): void {
    canvas.width = Math.round(width * devicePixelRatio);
    canvas.height = Math.round(height * devicePixelRatio);
    if (canvas.width > 0 && canvas.height > 0) paint(canvas.getContext('2d')!, canvas.width, canvas.height);
  }
</script>

<canvas aria-hidden="true" bind:clientWidth={width} bind:clientHeight={height} {@attach draw}></canvas>

<style>
  canvas {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
</style>
