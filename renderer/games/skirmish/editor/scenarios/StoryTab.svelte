<!-- @component The opening and the three endings, beside the page on which players will read the one being written. -->
<script lang="ts">
  import type { Scenario } from '../../../../../engine/generated/skirmish';
  import { useEditor } from '../../../../editor/context';
  import TextField from '../../../../editor/fields/TextField.svelte';
  import FormColumn from '../../../../editor/parts/FormColumn.svelte';
  import StoryPreview from '../../../../editor/scenarios/StoryPreview.svelte';
  import StorySheet from '../../../../play/story/StorySheet.svelte';
  import Prose from '../../../../ui/Prose.svelte';
  import EpisodeCover from '../../cover/EpisodeCover.svelte';

  const { path, scenario }: { path: string; scenario: Scenario } = $props();

  const OPENING = {
    field: 'story/intro',
    label: 'Opening',
    moment: 'Read before the game. An empty line starts a paragraph.',
  };
  const PARTS = [
    OPENING,
    { field: 'story/attacker', label: 'The attacker wins', moment: 'Read after the game.' },
    { field: 'story/defender', label: 'The defender wins', moment: 'Read after the game.' },
    { field: 'story/draw', label: 'A draw', moment: 'Read after the game.' },
  ];

  const editor = useEditor();

  let shown = $state.raw(OPENING);

  // Derived, so that typing does not paint the cover again.
  const id = $derived(editor.episode.id);
  const text = $derived((editor.get(`${path}/${shown.field}`) as string | undefined)?.trim());
</script>

<FormColumn>
  <TextField path="{path}/author" label="Author" placeholder="Who designed this scenario" />
  <TextField path="{path}/description" label="Description" placeholder="One line for the set-up screen." />
  {#each PARTS as part (part)}
    <div onfocusin={() => (shown = part)}>
      <TextField path="{path}/{part.field}" label={part.label} placeholder={part.moment} multiline />
    </div>
  {/each}
</FormColumn>
<StoryPreview>
  <StorySheet
    occasion={editor.episode.title}
    title={shown === OPENING ? scenario.name : shown.label}
    subtitle={(shown === OPENING && scenario.description) || ''}
    heading="h3"
  >
    {#snippet backdrop()}<EpisodeCover episode={{ id }} />{/snippet}
    <Prose text={text || 'Nothing is written yet.'} />
  </StorySheet>
</StoryPreview>
