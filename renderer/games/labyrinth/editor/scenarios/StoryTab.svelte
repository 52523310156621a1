<!-- @component What players read of a scenario, beside the words as they will be set. -->
<script lang="ts">
  import TextField from '../../../../editor/fields/TextField.svelte';
  import FormColumn from '../../../../editor/FormColumn.svelte';
  import Prose from '../../../../ui/Prose.svelte';
  import type { OpenScenario } from './open-scenario';

  const { path, scenario }: OpenScenario = $props();
</script>

<FormColumn>
  <TextField path="{path}/author" label="Author" placeholder="Who designed this scenario" />
  <TextField
    path="{path}/description"
    label="Description"
    placeholder="One line for the set-up screen."
    multiline
  />
  <TextField
    path="{path}/story"
    label="Story"
    placeholder="Read before the game. An empty line starts a paragraph."
    multiline
  />
</FormColumn>
<figure aria-label="Preview">
  <h3>{scenario.name}</h3>
  {#if scenario.author}<p>by {scenario.author}</p>{/if}
  {#if scenario.description}<p><i>{scenario.description}</i></p>{/if}
  <div><Prose text={scenario.story?.trim() || 'Nothing is written yet.'} /></div>
</figure>

<style>
  figure {
    align-self: start;
    max-width: 40rem;
    max-height: calc(100% - 1.8rem);
    margin: 0.9rem 1rem 0.9rem 0.3rem;
    padding: 1.5rem 2rem;
    overflow-y: auto;
    border-radius: 0.55rem;
    background: var(--paper);
    color: var(--ink);
    font: 1.1rem var(--book);
    text-align: center;
  }

  h3 {
    color: inherit;
    font-size: 1.7rem;
  }

  div {
    margin-top: 0.9rem;
    text-align: left;
  }
</style>
