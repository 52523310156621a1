<!-- @component An episode or a save that cannot be opened, with the reasons. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { errorsIn, type Problem } from '../../../engine/core/problems';
  import { count } from '../../../engine/core/words';
  import Icon from '../../ui/Icon.svelte';

  interface Props {
    fileName: string;
    problems: Problem[];
    heading?: string;
    children?: Snippet;
  }

  const { fileName, problems, heading = `“${fileName}” cannot be opened`, children }: Props = $props();

  const MOST_LISTED = 50;
  const [first, ...more] = $derived(errorsIn(problems));
</script>

<div class="broken panel">
  <span class="sign"><Icon name="hazard-sign" /></span>
  <div>
    <strong>{heading}</strong>
    <p>{first.message}</p>
    {#if more.length > 0}
      <details>
        <summary>{count(more.length, 'more problem')}</summary>
        {#each more.slice(0, MOST_LISTED) as problem, index (index)}<p>{problem.message}</p>{/each}
      </details>
    {/if}
  </div>
  {@render children?.()}
</div>

<style>
  .broken {
    display: flex;
    align-items: start;
    gap: 0.6rem;
    padding: 0.5rem 0.4rem 0.5rem 0.7rem;
    border-color: #7d4034;
    font-size: 0.95rem;
    user-select: text;
  }

  .broken > div {
    flex: 1;
    min-width: 0;
  }

  .sign {
    color: var(--bad);
    font-size: 1.2rem;
  }

  p {
    color: var(--muted);
  }

  summary {
    color: var(--brass);
    cursor: pointer;
  }
</style>
