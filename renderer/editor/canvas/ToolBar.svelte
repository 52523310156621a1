<script lang="ts">
  import { tooltip } from '../../ui/tooltip.svelte';
  import type { Easel } from './easel.svelte';

  const { easel }: { easel: Easel } = $props();
</script>

<div class="tools" role="group" aria-label="Tools">
  {#each easel.tools as { id, label, icon, shortcut, hint, keyHint } (id)}
    <button
      class="tool"
      aria-label={label}
      aria-pressed={easel.tool.id === id}
      aria-keyshortcuts={shortcut}
      onclick={() => easel.take(id)}
      {@attach tooltip({ title: `${label} (${shortcut})`, lines: [hint, keyHint] })}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true"><path d={icon} /></svg>
    </button>
  {/each}
</div>

<style>
  .tools {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: 0.15rem;
  }

  .tool {
    height: 2.2rem;
    padding: 0;
  }

  svg {
    width: 1.45rem;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.6;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
