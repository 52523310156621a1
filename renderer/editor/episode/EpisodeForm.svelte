<!-- @component The episode as a whole: what it is called, who made it, and what it still needs. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Need } from '../../../engine/editing/checklist';
  import EpisodeFace from '../../shell/library/EpisodeFace.svelte';
  import { useEditor } from '../context';
  import EmblemField from '../fields/EmblemField.svelte';
  import Field from '../fields/Field.svelte';
  import FieldGroup from '../fields/FieldGroup.svelte';
  import IdField from '../fields/IdField.svelte';
  import PictureField from '../fields/PictureField.svelte';
  import TextField from '../fields/TextField.svelte';
  import Checklist from './Checklist.svelte';
  import UnknownFields from './UnknownFields.svelte';

  interface Props {
    needs: readonly Need[];
    /** What the library shows without a cover, and how to say so. */
    painting: Snippet;
    coverHint: string;
  }

  const { needs, painting, coverHint }: Props = $props();

  const LICENCES = new Map([
    ['All rights reserved', 'Others may play it, but must ask before they pass it on.'],
    ['CC BY 4.0', 'Others may share and change it, if they credit you.'],
    ['CC BY-SA 4.0', 'Others may share and change it, with credit and on the same terms.'],
    ['CC BY-NC 4.0', 'Others may share and change it, with credit and not for profit.'],
    ['CC0 1.0', 'Others may do anything with it.'],
  ]);

  const editor = useEditor();
  const suggestions = $props.id();

  const licence = $derived(editor.episode.licence ?? '');
  const scenarios = $derived(editor.authoring.ruleset.scenarios(editor.episode).length);
</script>

<div class="episode">
  <div class="form">
    <UnknownFields />
    <FieldGroup title="About it">
      <TextField path="/title" label="Title" onedit={(title) => editor.things.retitle(title)} />
      <TextField
        path="/description"
        label="Description"
        placeholder="A sentence or two that make people want to play."
        multiline
      />
      <FieldGroup columns={2}>
        <EmblemField path="/emblem" label="Emblem" />
        <PictureField path="/cover" label="Cover" aspect={16 / 9} hint={coverHint} />
      </FieldGroup>
    </FieldGroup>
    <FieldGroup title="Who made it">
      <FieldGroup columns={2}>
        <TextField path="/author" label="Author" placeholder="Your name" />
        <TextField path="/version" label="Version" placeholder="Such as 1.0" />
      </FieldGroup>
      <Field path="/licence" label="Licence" hint={LICENCES.get(licence)}>
        {#snippet children(attributes)}
          <input
            {...attributes}
            list={suggestions}
            value={licence}
            placeholder="What others may do with it: pick one, or write your own"
            oninput={({ currentTarget }) =>
              editor.set('licence', '/licence', currentTarget.value || undefined, '/licence')}
            onblur={() => editor.finishGesture()}
          />
          <datalist id={suggestions}>
            {#each LICENCES as [value, label] (value)}<option {value} {label}></option>{/each}
          </datalist>
        {/snippet}
      </Field>
      <TextField
        path="/credits"
        label="Art credits"
        placeholder="Who made the pictures, and on which terms."
        multiline
      />
    </FieldGroup>
    <FieldGroup title="More" folded>
      <IdField hint="How saved games and other episodes know it. Keep it once you have shared the episode." />
    </FieldGroup>
  </div>
  <div class="overview">
    <h2 class="caption">In the library</h2>
    <figure aria-label="As the library shows it">
      <EpisodeFace episode={editor.episode} {scenarios} {painting} />
    </figure>
    <Checklist {needs} />
  </div>
</div>

<style>
  .episode {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 38rem) minmax(28rem, 1fr);
    min-height: 0;
  }

  .form,
  .overview {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.7rem;
    padding: 0.9rem 1.3rem;
    overflow-y: auto;
  }

  .form {
    align-content: start;
    border-right: 1px solid var(--line);
    background: #211811;
  }

  .overview {
    grid-template-rows: auto minmax(12rem, 1fr) auto;
  }

  figure {
    position: relative;
  }

  h2 {
    margin-top: 0.2rem;
  }
</style>
