<!-- @component What is wrong with a sheet or a pasted block, and what is left out of it. -->
<script lang="ts">
  import type { Problem } from '../../../engine/core/problems';
  import ProblemMark from '../parts/ProblemMark.svelte';

  const { problems }: { problems: readonly Problem[] } = $props();
</script>

<ul>
  {#each problems as problem, index (index)}
    <li><span><ProblemMark problems={[problem]} /></span>{problem.message}</li>
  {/each}
</ul>

<style>
  li {
    display: flex;
    gap: 0.5rem;
    padding: 0.15rem 0;
    overflow-wrap: anywhere;
    user-select: text;
    content-visibility: auto;
    contain-intrinsic-size: auto 1.55rem;
  }

  span {
    padding-top: 0.15rem;
  }
</style>
