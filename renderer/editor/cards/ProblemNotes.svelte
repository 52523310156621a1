<!-- @component The problems at some places that have no field of their own to show them. -->
<script lang="ts">
  import { useEditor } from '../context';
  import { fieldMessage } from '../fields/field-message';

  const { paths }: { paths: readonly string[] } = $props();

  const editor = useEditor();
</script>

{#each editor.problems.all.filter(({ path }) => paths.includes(path)) as problem, index (index)}
  <small class={problem.severity}>{fieldMessage(problem, editor.episode)}</small>
{/each}

<style>
  small {
    display: block;
    margin-block: 0.15rem;
    color: var(--gold);
    font-size: 0.84rem;
    line-height: 1.15;
  }

  .error {
    color: var(--bad);
  }
</style>
