<!-- @component The rooms and tokens that a scenario puts in fixed places. -->
<script lang="ts">
  import { pointer } from '../../../../../engine/core/problems';
  import { valueAt } from '../../../../../engine/editing/pointers';
  import type { Fixture, LabyrinthEpisode } from '../../../../../engine/generated/labyrinth';
  import { roomsOf, TWINS } from '../../../../../engine/labyrinth/content/catalogue';
  import AddMenu from '../../../../editor/parts/AddMenu.svelte';
  import EntryMenu from '../../../../editor/cards/EntryMenu.svelte';
  import ProblemNotes from '../../../../editor/cards/ProblemNotes.svelte';
  import { useEditor } from '../../../../editor/context';
  import CheckField from '../../../../editor/fields/CheckField.svelte';
  import ChoiceField from '../../../../editor/fields/ChoiceField.svelte';
  import { find } from '../../../../editor/references/find';
  import ReferenceField from '../../../../editor/references/ReferenceField.svelte';
  import { TWIN_NAMES } from '../rooms/sheet';
  import SquarePicker from './SquarePicker.svelte';

  const { path, places }: { path: string; places: number } = $props();

  const editor = useEditor<LabyrinthEpisode>();

  const fixtures = $derived((editor.get(path) ?? []) as Fixture[]);
  const rooms = $derived(
    Array.from({ length: places }, (_, index) => ({ value: `${index + 1}`, label: `Room ${index + 1}` })),
  );

  function add(place: string): void {
    const added = pointer(path, fixtures.length);
    editor.set('new fixed place', path, [...fixtures, { place: Number(place) }]);
    void editor.place.goTo(`${added}/pair`);
  }

  /** What only qualifies a room or a token goes with it. */
  function choose(at: string, field: 'pair' | 'token', reference: string | undefined): void {
    const card = reference && (find(editor, 'characters', reference) ?? find(editor, 'objects', reference));
    const change = (episode: LabyrinthEpisode): void => {
      const fixture = valueAt(episode, at) as Fixture;
      const spent =
        field === 'pair'
          ? (['pair', 'twin', 'squares'] as const)
          : (['token', 'squares', 'fromEachTeam'] as const);
      if (reference) fixture[field] = reference;
      else for (const key of spent) delete fixture[key];
      if (field === 'token' && card && card.content.neutral) delete fixture.fromEachTeam;
    };
    editor.edit(field === 'pair' ? 'fixed room' : 'fixed token', change, { place: pointer(at, field) });
  }
</script>

<section aria-label="Fixed places" data-path={path}>
  <header>
    <h3 class="caption">Fixed places</h3>
    <AddMenu
      label="Add a fixed place"
      prompt="+ Add a place…"
      disabled={fixtures.length >= editor.slotAt(path)!.maxItems!}
      onpick={add}
    >
      {#each rooms as { value, label } (value)}<option {value}>{label}</option>{/each}
    </AddMenu>
  </header>
  {#each fixtures as { place, pair, twin = 'clockwise', token, squares }, index (index)}
    {const at = $derived(pointer(path, index))}
    {const found = $derived(pair ? find(editor, 'pairs', pair) : undefined)}
    <div class="panel fixture" role="group" aria-label="Room {place}" data-path={at}>
      <div class="line">
        <ChoiceField
          path="{at}/place"
          label="Place"
          bare
          options={rooms}
          onedit={(value) => editor.set('place', `${at}/place`, Number(value))}
        />
        <span></span>
        <EntryMenu {path} {index} noun="fixed place" name="Room {place}" />
      </div>
      <ReferenceField
        path="{at}/pair"
        label="Is always"
        shelves={['pairs']}
        unset="Any room"
        onedit={(reference) => choose(at, 'pair', reference)}
      />
      <div>
        {#if pair}
          <ChoiceField
            path="{at}/twin"
            label="Which twin"
            unset={TWIN_NAMES.clockwise}
            options={TWINS.filter((each) => each !== 'clockwise' || editor.get(`${at}/twin`) === each).map(
              (value) => ({ value, label: TWIN_NAMES[value] }),
            )}
          />
        {/if}
      </div>
      <div class="token">
        <ReferenceField
          path="{at}/token"
          label="Also hides"
          shelves={['characters', 'objects']}
          unset="Nothing"
          onedit={(reference) => choose(at, 'token', reference)}
        />
        {#if token}
          <CheckField
            path="{at}/fromEachTeam"
            label="One from each team"
            hint="Otherwise it is neutral. Either way it takes up no capacity."
          />
        {/if}
      </div>
      {#if token && (pair || squares)}
        <SquarePicker
          path="{at}/squares"
          room={found && roomsOf(found.id, found.content, 0)[TWINS.indexOf(twin)]}
        />
      {/if}
      <div class="notes"><ProblemNotes paths={[at, `${at}/place`, `${at}/fromEachTeam`]} /></div>
    </div>
  {:else}
    <small class="muted">A room, or a token such as a dragon, can always lie in the same place.</small>
  {/each}
  <ProblemNotes paths={[path]} />
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.35rem;
  }

  header {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 10.5rem;
    align-items: center;
    gap: 0.6rem;
    padding-right: 2rem;
  }

  .fixture {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.35rem 0.6rem;
    padding: 0.5rem 0.6rem 0.2rem;
  }

  .line {
    display: grid;
    grid-template-columns: 7rem 1fr auto;
  }

  .line,
  .notes {
    grid-column: 1 / -1;
  }

  .token {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.5rem;
  }

  small {
    font-size: 0.86rem;
  }
</style>
