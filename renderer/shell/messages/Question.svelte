<script lang="ts">
  import Dialog from '../../ui/Dialog.svelte';
  import { openQuestion } from './questions.svelte';

  const open = $derived(openQuestion());
</script>

{#each open ? [open] : [] as { question, answer } (question)}
  {const { title, paragraphs, list = [], answers } = $derived(question)}
  {const safest = $derived(answers.at(-1)?.tone === 'danger' ? undefined : answers.at(-1))}
  <Dialog label={title} onclose={() => answer(null)}>
    <div class="words">
      {#each paragraphs as paragraph, index (index)}<p>{paragraph}</p>{/each}
      {#if list.length > 0}
        <ul>
          {#each list as entry, index (index)}<li>{entry}</li>{/each}
        </ul>
      {/if}
    </div>
    <div class="actions">
      <button class="button" data-first-focus={safest ? undefined : ''} onclick={() => answer(null)}>
        Cancel
      </button>
      {#each answers as each (each.value)}
        <button
          class={['button', each.tone]}
          data-first-focus={each === safest ? '' : undefined}
          onclick={() => answer(each.value)}
        >
          {each.label}
        </button>
      {/each}
    </div>
  </Dialog>
{/each}

<style>
  .words {
    display: grid;
    gap: 0.5rem;
    width: 30rem;
    min-width: 100%;
    font-size: 1.05rem;
    overflow-wrap: anywhere;
  }

  ul {
    max-height: 14rem;
    padding-left: 1.2rem;
    overflow-y: auto;
    list-style: disc;
  }
</style>
