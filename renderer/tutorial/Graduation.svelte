<!-- @component For the last page of a tutorial's game: the button that leads to a real episode. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Lesson } from '../../engine/teaching/lesson';
  import { episodeAfter } from './opening';
  import { noteProgress } from './progress';

  const { lesson }: { lesson: Lesson } = $props();

  onMount(() => void noteProgress(lesson.episode.ruleset, { outcome: 'finished', part: undefined }));
</script>

{#await episodeAfter(lesson) then next}
  {#if next}<button class="button primary" onclick={next.open}>Now play “{next.title}”</button>{/if}
{/await}
