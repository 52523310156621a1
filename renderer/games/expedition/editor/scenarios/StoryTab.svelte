<!-- @component The opening and the four endings, beside the page on which players will read the one being written. -->
<script lang="ts">
  import { pointer } from '../../../../../engine/core/problems';
  import { OUTCOME_NAMES } from '../../../../../engine/expedition/text/log';
  import type { ExpeditionEpisode, Scenario } from '../../../../../engine/generated/expedition';
  import { useEditor } from '../../../../editor/context';
  import TextField from '../../../../editor/fields/TextField.svelte';
  import Prose from '../../../../ui/Prose.svelte';
  import Landscape from '../../cover/Landscape.svelte';
  import { find } from './shelves';

  type Part = keyof NonNullable<Scenario['story']>;

  const { scenario, index }: { scenario: Scenario; index: number } = $props();

  const NAMES: Record<Part, string> = { intro: 'Opening', ...OUTCOME_NAMES };
  const MOMENTS: Record<Part, string> = {
    intro: 'Read before the first turn. An empty line starts a paragraph.',
    victory: 'Read when every champion is safe.',
    partial: 'Read when some are safe and the others are out.',
    defeat: 'Read when too many champions are out.',
    timeout: 'Read when the last round has passed.',
  };

  const editor = useEditor<ExpeditionEpisode>();

  let shown: Part = $state('intro');
  const text = $derived(scenario.story?.[shown]?.trim());
  const map = $derived(find(editor, 'maps', scenario.map)?.content);
</script>

<div class="form">
  {#each Object.keys(NAMES) as Part[] as part (part)}
    <div onfocusin={() => (shown = part)}>
      <TextField
        path={pointer('/scenarios', index, 'story', part)}
        label={NAMES[part]}
        placeholder={MOMENTS[part]}
        multiline
      />
    </div>
  {/each}
</div>
<figure aria-label="As players will read it">
  <div class={['view', { gloomy: shown === 'defeat' }]}><Landscape {map} /></div>
  <div class="page">
    <header>
      <p class="occasion">{editor.episode.title}</p>
      <h3>{shown === 'intro' ? scenario.name : NAMES[shown]}</h3>
      {#if shown === 'intro'}<i>{scenario.description}</i>{/if}
    </header>
    <div class="body">
      {#if text}<Prose {text} />{:else}<p class="occasion">Nothing is written yet.</p>{/if}
    </div>
  </div>
</figure>

<style>
  .form {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.55rem;
    padding: 0.7rem 1rem;
    overflow-y: auto;
  }

  figure {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    margin: 0.7rem 1rem 0.7rem 0.3rem;
    padding: 1.5rem;
    overflow: hidden;
    border-radius: 0.55rem;
  }

  .view {
    position: absolute;
    inset: 0;
  }

  .gloomy {
    filter: saturate(0.35) brightness(0.6);
  }

  .page {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 0.7rem;
    width: min(100%, 32rem);
    max-height: 100%;
    padding: 1.4rem 1.8rem;
    border-radius: 0.4rem;
    background: radial-gradient(ellipse, var(--paper) 55%, var(--paper-shade));
    box-shadow: var(--floating);
    color: var(--ink);
    font-family: var(--book);
    outline: 3px double #a98c58;
    outline-offset: -0.6rem;
  }

  header {
    padding-bottom: 0.5rem;
    border-bottom: 1px solid #b39b6a;
    text-align: center;
  }

  h3 {
    color: #6e2a1c;
    font-size: 1.9rem;
  }

  .occasion {
    color: var(--ink-soft);
    font: 500 0.85rem var(--display);
    text-align: center;
  }

  .body {
    overflow-y: auto;
  }
</style>
