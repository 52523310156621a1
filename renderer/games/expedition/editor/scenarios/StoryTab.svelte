<!-- @component The opening and the four endings, beside the page on which players will read the one being written. -->
<script lang="ts">
  import { pointer } from '../../../../../engine/core/problems';
  import { OUTCOME_NAMES } from '../../../../../engine/expedition/text/log';
  import type { ExpeditionEpisode, Scenario } from '../../../../../engine/generated/expedition';
  import { useEditor } from '../../../../editor/context';
  import TextField from '../../../../editor/fields/TextField.svelte';
  import FormColumn from '../../../../editor/parts/FormColumn.svelte';
  import { find } from '../../../../editor/references/find';
  import StoryPreview from '../../../../editor/scenarios/StoryPreview.svelte';
  import StorySheet from '../../../../play/story/StorySheet.svelte';
  import Prose from '../../../../ui/Prose.svelte';
  import Landscape from '../../cover/Landscape.svelte';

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

<FormColumn>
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
</FormColumn>
<StoryPreview>
  <StorySheet
    occasion={editor.episode.title}
    title={shown === 'intro' ? scenario.name : NAMES[shown]}
    subtitle={(shown === 'intro' && scenario.description) || ''}
    heading="h3"
    gloomy={shown === 'defeat'}
  >
    {#snippet backdrop()}<Landscape {map} portalAt={0.7} />{/snippet}
    <Prose text={text || 'Nothing is written yet.'} />
  </StorySheet>
</StoryPreview>
