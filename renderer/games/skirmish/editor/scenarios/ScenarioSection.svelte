<script lang="ts">
  import type { Scenario, SkirmishEpisode } from '../../../../../engine/generated/skirmish';
  import { settleRules } from '../../../../../engine/skirmish/content/rules';
  import { scenariosOf } from '../../../../../engine/skirmish/content/tables';
  import { OBJECTIVE_NAMES } from '../../../../../engine/skirmish/text/names';
  import { useEditor } from '../../../../editor/context';
  import ScenarioBench from '../../../../editor/scenarios/ScenarioBench.svelte';
  import ScenarioForm from './ScenarioForm.svelte';

  const editor = useEditor<SkirmishEpisode>();

  function detail({ rules }: Scenario): string {
    const { objective, pointLimit } = settleRules(editor.episode.rules, rules);
    return `${OBJECTIVE_NAMES[objective]}, ${pointLimit} points`;
  }
</script>

<ScenarioBench
  board="map"
  implied={scenariosOf(editor.episode)}
  about="It is played by the episode’s rules. Write scenarios to give each map its own objectives, battlegroups and story."
  {detail}
>
  {#snippet form(index)}<ScenarioForm {index} />{/snippet}
</ScenarioBench>
