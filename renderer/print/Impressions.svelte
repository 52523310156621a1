<!-- @component Faces, each on a page of its own. -->
<script lang="ts">
  import type { PrintSettings } from '../../engine/print/job';
  import type { Impression } from '../../engine/print/press';
  import FaceView from './FaceView.svelte';
  import type { PrintModule } from './print-module';

  interface Props {
    module: PrintModule;
    impressions: Impression[];
    ink: PrintSettings['ink'];
  }

  const { module, impressions, ink }: Props = $props();
</script>

{#each impressions as { face, bleed = 0 }, index (index)}
  <div class="impression"><FaceView {module} {face} {bleed} {ink} /></div>
{/each}
