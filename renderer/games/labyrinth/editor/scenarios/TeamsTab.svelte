<!-- @component What the seats start with, and what nobody may choose. -->
<script lang="ts">
  import { pointer } from '../../../../../engine/core/problems';
  import { listOf } from '../../../../../engine/core/words';
  import type { LabyrinthEpisode, Team } from '../../../../../engine/generated/labyrinth';
  import EntryMenu from '../../../../editor/cards/EntryMenu.svelte';
  import ProblemNotes from '../../../../editor/cards/ProblemNotes.svelte';
  import { useEditor } from '../../../../editor/context';
  import FormColumn from '../../../../editor/parts/FormColumn.svelte';
  import Picks from '../Picks.svelte';
  import type { OpenScenario } from './open-scenario';

  const { path, scenario, rules, seats }: OpenScenario = $props();

  const editor = useEditor<LabyrinthEpisode>();

  const teams = $derived(scenario.teams ?? []);

  /** The teams go round the seats, and round again. */
  function holdersOf(team: number): string {
    if (teams.length === 1) return 'Every seat';
    return (
      listOf(seats.filter((_, seat) => seat % teams.length === team).map(({ name }) => name)) || 'No seat'
    );
  }

  function add(): void {
    const [added, team]: [string, Team] = [pointer(path, 'teams', teams.length), {}];
    editor.set('new team', `${path}/teams`, [...teams, team]);
    void editor.place.goTo(`${added}/characters`);
  }
</script>

<div class="teams">
  <FormColumn>
    <header data-path="{path}/teams">
      <p class="muted">
        What you give a team, it always has. The way to play fills it up to {rules.characters} characters and {rules.objects}
        objects.
      </p>
      <button class="button small" disabled={teams.length >= seats.length} onclick={add}>
        {teams.length === 0 ? '+ Give every seat a team' : '+ Add a different team'}
      </button>
    </header>
    <ProblemNotes paths={[`${path}/teams`]} />
    {#each teams as _, index (index)}
      {const at = $derived(pointer(path, 'teams', index))}
      <section class="panel" aria-label="Team {index + 1}" data-path={at}>
        <header>
          <h3>{holdersOf(index)}</h3>
          <EntryMenu path="{path}/teams" {index} noun="team" name="Team {index + 1}" />
        </header>
        <Picks
          path="{at}/characters"
          shelves={['characters']}
          title="Characters"
          add="Add a character"
          wanted={rules.characters}
        />
        <Picks
          path="{at}/objects"
          shelves={['objects']}
          title="Objects"
          add="Add an object"
          wanted={rules.objects}
          takesCopies
        />
        <ProblemNotes paths={[at]} />
      </section>
    {/each}
    <Picks
      path="{path}/banned"
      shelves={['characters', 'objects']}
      title="Banned"
      add="Ban a card"
      usual="Nothing, so players may choose from all."
    />
  </FormColumn>
</div>

<style>
  .teams {
    display: grid;
    grid-column: 1 / -1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }

  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 1rem;
  }

  .button {
    flex: none;
  }

  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
    padding: 0.3rem 0.5rem 0.7rem 0.8rem;
  }
</style>
