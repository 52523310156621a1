<!-- @component Leads from a blank page to a playtest. Each line goes to where its work is done. -->
<script lang="ts">
  import { errorsIn } from '../../../engine/core/problems';
  import { count } from '../../../engine/core/words';
  import type { Need } from '../../../engine/editing/checklist';
  import { useEditor } from '../context';
  import Icon from '../../ui/Icon.svelte';

  const { needs }: { needs: readonly Need[] } = $props();

  const editor = useEditor();

  const next = $derived(needs.find(({ isDone }) => !isDone));
  const errors = $derived(errorsIn(editor.problems.all).length);
</script>

<section aria-label="What an episode needs">
  <h2 class="caption">
    What an episode needs<small class="muted">
      {needs.filter(({ isDone }) => isDone).length} of {needs.length}
    </small>
  </h2>
  <ol>
    {#each needs as need, index (need.task)}
      <li>
        <button
          class={{ done: need.isDone, next: need === next }}
          onclick={() => editor.place.goTo(need.path)}
        >
          <span class="mark" aria-hidden="true">{need.isDone ? '✓' : index + 1}</span>
          <strong>{need.task}</strong>
          <span class="one-line muted">{need.status}</span>
          {#if need.isDone}<span class="for-readers">Done</span>{/if}
        </button>
      </li>
    {/each}
    <li>
      <button class={{ next: !next }} onclick={() => editor.startPlaytest()}>
        <span class="mark"><Icon name="play-button" /></span>
        <strong>Try it out</strong>
        <span class="one-line muted">
          {errors > 0 ? `${count(errors, 'error')} to mend first` : 'Ready to play, saved or not'}
        </span>
      </button>
    </li>
  </ol>
</section>

<style>
  h2 {
    margin-bottom: 0.4rem;
  }

  small {
    font: 0.88rem var(--plain);
    font-variant-numeric: lining-nums;
    letter-spacing: 0;
  }

  button {
    position: relative;
    display: grid;
    grid-template-columns: auto 7.5rem minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.6rem;
    width: 100%;
    padding: 0.27rem 0.6rem;
    border-radius: 0.4rem;
  }

  button::after {
    content: '›' / '';
    color: var(--muted);
  }

  button:hover {
    background: #ffffff12;
  }

  .next {
    background: linear-gradient(#54402a, #45331f);
    color: var(--brass-bright);
  }

  strong {
    font-weight: 500;
  }

  .mark {
    display: grid;
    place-items: center;
    width: 1.4rem;
    height: 1.4rem;
    border: 1px solid #8a6f44;
    border-radius: 50%;
    color: var(--brass);
    font-size: 0.85rem;
    font-weight: 700;
    line-height: 1;
  }

  .done .mark {
    border-color: var(--good);
    background: var(--good);
    color: var(--ink);
  }
</style>
