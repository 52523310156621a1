<!-- @component The referee's panel, with a tab for each kind of change. -->
<script lang="ts" generics="Tab extends string">
  import type { Snippet } from 'svelte';
  import { capitalised } from '../../../engine/core/words';
  import Segments from '../../ui/Segments.svelte';

  interface Props {
    tabs: readonly Tab[];
    tab: Tab;
    busy: boolean;
    children: Snippet;
  }

  let { tabs, tab = $bindable(), busy, children }: Props = $props();
</script>

<h2 class="caption">Referee</h2>
<section class="panel" aria-label="Referee" inert={busy}>
  <div class={{ crowded: tabs.length > 3 }}>
    <Segments
      label="What to change"
      options={tabs.map((value) => ({ value, label: capitalised(value) }))}
      bind:value={tab}
    />
  </div>
  {@render children()}
</section>

<style>
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.45rem;
    min-height: 0;
    padding: 0.55rem;
    overflow-y: auto;
    border-color: #4f7396;
    font-size: 0.95rem;
  }

  .crowded :global(label) {
    padding-inline: 0;
  }
</style>
