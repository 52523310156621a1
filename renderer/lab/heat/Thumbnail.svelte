<!-- @component A small heat map. Its ground has a canvas of its own, since only the heat changes as the bots play. -->
<script lang="ts">
  import type { Trial } from '../../../engine/balance/playing';
  import type { Context } from '../../board/art/brush';
  import { drawPatch } from '../../board/art/heat';
  import type { Patch } from '../../board/scene';
  import { useEditor } from '../../editor/context';
  import Painting from '../../ui/Painting.svelte';

  const props: { trial: Trial; inset?: string; patches: Patch[] } = $props();

  const { lab } = useEditor().module;

  const trial = $derived(props.trial);
  const inset = $derived(props.inset);
  const { terrain } = $derived(lab.groundOf(trial, inset));

  function fit(context: Context, across: number, down: number): void {
    const { x, y, width, height } = terrain.bounds;
    const scale = Math.min(across / width, down / height);
    context.translate(across / 2, down / 2);
    context.scale(scale, scale);
    context.translate(-x - width / 2, -y - height / 2);
  }

  function paintGround(context: Context, across: number, down: number): void {
    fit(context, across, down);
    terrain.paint(context, terrain.bounds);
  }

  function paintHeat(context: Context, across: number, down: number): void {
    fit(context, across, down);
    for (const patch of props.patches) drawPatch(context, terrain.grid, patch);
  }
</script>

<span>
  {#await terrain.ready then}
    <Painting paint={paintGround} />
    <Painting paint={paintHeat} />
  {/await}
</span>

<style>
  span {
    position: relative;
    aspect-ratio: 1;
  }
</style>
