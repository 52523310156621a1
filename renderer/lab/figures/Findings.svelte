<!-- @component What the lab noticed. A finding that concerns something to edit is a button that goes there. -->
<script lang="ts">
  import type { Finding } from '../../../engine/balance/report';
  import { useEditor } from '../../editor/context';
  import Icon from '../../ui/Icon.svelte';

  const TONES: Record<Finding['tone'], { label: string; emblem: string }> = {
    good: { label: 'Good', emblem: 'check-mark' },
    note: { label: 'Note', emblem: 'magnifying-glass' },
    warning: { label: 'Warning', emblem: 'hazard-sign' },
  };

  const { findings }: { findings: Finding[] } = $props();

  const { place } = useEditor();
</script>

{#snippet words({ tone, text }: Finding)}
  <span class="tone {tone}" role="img" aria-label={TONES[tone].label}>
    <Icon name={TONES[tone].emblem} />
  </span>
  <span>{text}</span>
{/snippet}

<ul aria-label="Findings">
  {#each findings as finding, index (index)}
    {const { link } = $derived(finding)}
    <li>
      {#if link}
        <button class="finding" onclick={() => place.goTo(link.path, link.cell)}>
          {@render words(finding)}
          <span class="edit">Edit<span aria-hidden="true">&nbsp;›</span></span>
        </button>
      {:else}
        <div class="finding">{@render words(finding)}</div>
      {/if}
    </li>
  {/each}
</ul>

<style>
  li + li {
    border-top: 1px solid #4d3c2b70;
  }

  .finding {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: baseline;
    gap: 0.55rem;
    width: 100%;
    padding: 0.45rem 0.3rem;
    border-radius: 0.3rem;
    line-height: 1.2;
    outline-offset: -2px;
  }

  button:hover {
    background: #ffffff0c;
  }

  .tone {
    color: var(--muted);
  }

  .good {
    color: var(--good);
  }

  .warning {
    color: var(--gold);
  }

  .edit {
    color: var(--brass);
    font-size: 0.88rem;
    font-weight: 500;
  }

  button:hover .edit {
    color: var(--brass-bright);
  }
</style>
