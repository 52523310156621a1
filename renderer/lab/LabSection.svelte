<!-- @component The lab in the editor. Bots play the draft as it is, saved or not. -->
<script lang="ts">
  import { count } from '../../engine/core/words';
  import { useEditor } from '../editor/context';
  import EmptyState from '../editor/parts/EmptyState.svelte';
  import Workbench from '../editor/parts/Workbench.svelte';
  import BenchSettings from './BenchSettings.svelte';
  import { panelsFor } from './panels';
  import PanelTabs from './PanelTabs.svelte';

  const { bench, problems } = useEditor();
  const id = $props.id();

  const panels = panelsFor(bench.balancing);
  const panel = $derived(panels.find((each) => each.id === bench.panel) ?? panels[0]);
  const { trial, obstacles } = $derived(bench);
</script>

<Workbench leftWidth={12.5}>
  {#snippet left()}<BenchSettings />{/snippet}
  <div class="lab" data-panels>
    <PanelTabs {panels} chosen={panel} controls={id} onchoose={(chosen) => (bench.panel = chosen.id)} />
    <div class="view" {id} role="tabpanel" aria-label={panel.label}>
      {#if trial}
        <panel.View {trial} />
      {:else if obstacles.length > 0}
        <EmptyState
          emblem="round-bottom-flask"
          title="Mend {count(obstacles.length, 'error')} before the bots can play"
          text={obstacles[0].message}
        >
          <button class="button primary" onclick={() => problems.show(obstacles[0])}>Show me</button>
        </EmptyState>
      {/if}
    </div>
  </div>
</Workbench>

<style>
  .lab {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }

  .view {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
</style>
