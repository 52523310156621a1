<script lang="ts">
  import Icon from '../ui/Icon.svelte';
  import type { Panel } from './panels';

  interface Props {
    panels: readonly Panel[];
    chosen: Panel;
    /** The id of the element that shows the chosen panel. */
    controls: string;
    onchoose: (panel: Panel) => void;
  }

  const { panels, chosen, controls, onchoose }: Props = $props();

  const tabs: HTMLElement[] = $state([]);

  function steer(event: KeyboardEvent, from: number): void {
    const to = { ArrowLeft: from - 1, ArrowRight: from + 1, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    const index = (to + panels.length) % panels.length;
    onchoose(panels[index]);
    tabs[index].focus();
  }
</script>

<div role="tablist" aria-label="Parts of the lab">
  {#each panels as panel, index (panel.id)}
    <button
      bind:this={tabs[index]}
      role="tab"
      aria-selected={panel === chosen}
      aria-controls={controls}
      tabindex={panel === chosen ? 0 : -1}
      onclick={() => onchoose(panel)}
      onkeydown={(event) => steer(event, index)}
    >
      <Icon name={panel.emblem} />{panel.label}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    padding: 0 0.5rem;
    overflow-x: auto;
    container-type: inline-size;
    border-bottom: 1px solid var(--line);
    background: #1c140e;
  }

  button {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    padding: 0.6rem 0.7rem 0.5rem;
    border-bottom: 2px solid transparent;
    color: var(--muted);
    font-weight: 500;
    white-space: nowrap;
    outline-offset: -3px;
  }

  @container (width < 57rem) {
    button :global(svg) {
      display: none;
    }
  }

  button:hover {
    color: var(--text);
  }

  button[aria-selected='true'] {
    border-color: var(--brass);
    background: linear-gradient(transparent, #d9b36c1c);
    color: var(--brass-bright);
  }
</style>
