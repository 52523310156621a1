<!-- @component What players read of a scenario, beside the page on which they will read it. -->
<script lang="ts">
  import { useEditor } from '../../../../editor/context';
  import TextField from '../../../../editor/fields/TextField.svelte';
  import FormColumn from '../../../../editor/parts/FormColumn.svelte';
  import StoryPreview from '../../../../editor/scenarios/StoryPreview.svelte';
  import StorySheet from '../../../../play/story/StorySheet.svelte';
  import Prose from '../../../../ui/Prose.svelte';
  import EpisodeCover from '../../cover/EpisodeCover.svelte';
  import type { OpenScenario } from './open-scenario';

  const { path, scenario }: OpenScenario = $props();

  const editor = useEditor();

  // Derived, so that typing does not paint the hall again.
  const id = $derived(editor.episode.id);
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
    path="{path}/story/intro"
    label="Story"
    placeholder="Read before the game. An empty line starts a paragraph."
    multiline
  />
  <TextField
    path="{path}/story/ending"
    label="Ending"
    placeholder="Read after the game, whoever has won."
    multiline
  />
</FormColumn>
<StoryPreview>
  <StorySheet
    occasion="{editor.episode.title}{scenario.author ? ` · A scenario by ${scenario.author}` : ''}"
    title={scenario.name}
    subtitle={scenario.description ?? ''}
    heading="h3"
  >
    {#snippet backdrop()}<EpisodeCover episode={{ id }} />{/snippet}
    <Prose text={scenario.story?.intro?.trim() || 'Nothing is written yet.'} />
  </StorySheet>
</StoryPreview>
