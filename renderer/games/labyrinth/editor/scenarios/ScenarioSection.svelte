<script lang="ts">
  import { count } from '../../../../../engine/core/words';
  import { nameOf } from '../../../../../engine/editing/things';
  import type { LabyrinthEpisode, Scenario } from '../../../../../engine/generated/labyrinth';
  import { scenariosOf } from '../../../../../engine/labyrinth/content/shelves';
  import { useEditor } from '../../../../editor/context';
  import { find } from '../../../../editor/references/find';
  import ScenarioBench from '../../../../editor/scenarios/ScenarioBench.svelte';
  import ScenarioForm from './ScenarioForm.svelte';

  const editor = useEditor<LabyrinthEpisode>();

  function detail({ layout }: Scenario): string {
    const found = find(editor, 'layouts', layout)?.content;
    return found ? `${count(found.lines.length, 'seat')}, ${nameOf(found)}` : 'No layout';
  }
</script>

<ScenarioBench
  board="layout"
  implied={scenariosOf(editor.episode)}
  about="Players choose its rooms and their teams. Write scenarios to settle some of that, tell a story, or bend the rules for one game."
  {detail}
>
  {#snippet form(index)}<ScenarioForm {index} />{/snippet}
</ScenarioBench>
