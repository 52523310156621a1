<!-- @component The sections that share the open one's place on the rail. -->
<script lang="ts">
  import Icon from '../../ui/Icon.svelte';
  import { useEditor } from '../context';
  import ProblemMark from '../parts/ProblemMark.svelte';

  const { module, place, problems } = useEditor();

  const { group } = $derived(place.section);
</script>

{#if group}
  <nav aria-label={group.label}>
    {#each module.sections.filter((each) => each.group === group) as section (section.id)}
      <button
        class="tool"
        aria-label={section.label}
        aria-pressed={section === place.section}
        onclick={() => place.open(section)}
      >
        <Icon name={section.emblem} />{section.label}
        <ProblemMark problems={problems.all.filter(({ path }) => place.sectionOf(path) === section)} />
      </button>
    {/each}
  </nav>
{/if}

<style>
  nav {
    display: flex;
    gap: 0.15rem;
    padding: 0.25rem 0.5rem;
    overflow-x: auto;
    border-bottom: 1px solid var(--line);
    background: #1a130d;
  }

  button {
    flex: none;
  }

  /* Dark, so that a warning's mark shows on it. */
  nav button[aria-pressed='true'],
  nav button[aria-pressed='true']:hover:enabled {
    background: linear-gradient(#4a3724, #38291a);
    box-shadow: inset 0 -2px var(--brass);
    color: var(--brass-bright);
  }
</style>
