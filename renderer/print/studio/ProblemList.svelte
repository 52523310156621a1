<script lang="ts">
  import type { Problem } from '../../../engine/core/problems';
  import ProblemMark from '../../editor/parts/ProblemMark.svelte';

  const MOST_LISTED = 200;

  interface Props {
    label: string;
    problems: Problem[];
    onshow?: (problem: Problem) => void;
  }

  const { label, problems, onshow }: Props = $props();
  const id = $props.id();
</script>

<ul aria-label={label}>
  {#each problems.slice(0, MOST_LISTED) as problem, index (index)}
    <li>
      <ProblemMark problems={[problem]} />
      <span class="message" id="{id}-{index}">{problem.message}</span>
      {#if onshow && problem.path}
        <button class="button small" aria-describedby="{id}-{index}" onclick={() => onshow(problem)}>
          Show me
        </button>
      {/if}
    </li>
  {/each}
  {#if problems.length > MOST_LISTED}<li class="muted">and {problems.length - MOST_LISTED} more</li>{/if}
</ul>

<style>
  ul {
    position: relative;
    max-height: 7.5rem;
    overflow-y: auto;
    font-size: 0.95rem;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    padding: 0.2rem 0.3rem;
  }

  .message {
    min-width: 0;
    user-select: text;
  }

  .button {
    flex: none;
  }
</style>
