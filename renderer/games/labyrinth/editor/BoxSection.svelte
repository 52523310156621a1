<script lang="ts">
  import { pointer } from '../../../../engine/core/problems';
  import { count } from '../../../../engine/core/words';
  import type { Box, LabyrinthEpisode } from '../../../../engine/generated/labyrinth';
  import { settleRules } from '../../../../engine/labyrinth/content/rules';
  import { useEditor } from '../../../editor/context';
  import EmptyState from '../../../editor/parts/EmptyState.svelte';
  import CheckField from '../../../editor/fields/CheckField.svelte';
  import FieldGroup from '../../../editor/fields/FieldGroup.svelte';
  import IdField from '../../../editor/fields/IdField.svelte';
  import NameField from '../../../editor/fields/NameField.svelte';
  import ThingList from '../../../editor/parts/ThingList.svelte';
  import Workbench from '../../../editor/parts/Workbench.svelte';
  import Picks from './Picks.svelte';

  const editor = useEditor<LabyrinthEpisode>();
  const { place, things } = editor;

  const index = $derived(place.indexIn('boxes'));
  const path = $derived(pointer('/boxes', index));
  const rules = $derived(settleRules(editor.episode.rules));
  const isSpare = $derived(editor.episode.boxes?.[index]?.spare);

  function detail({ pairs = [], characters = [], objects = [], spare }: Box): string {
    return `${count(pairs.length, 'pair')}, ${spare ? 'spare' : count(characters.length + objects.length, 'token')}`;
  }
</script>

<Workbench>
  {#snippet left()}
    <ThingList list="boxes" {detail} />
    <p class="muted">In Stand-Alone, every seat plays with the pieces of one box.</p>
  {/snippet}
  {#if index < 0}
    <EmptyState
      emblem="cardboard-box"
      title="No boxes yet"
      text="A box is a set of rooms, characters and objects that go well together. Stand-Alone plays with one. Without any, it uses the whole episode."
    >
      <button
        class="button primary"
        onclick={() => place.goTo(pointer('/boxes', things.add('boxes'), 'name'))}
      >
        Make a box
      </button>
    </EmptyState>
  {:else}
    {#key index}
      <div class="box" data-path={path}>
        <div class="heading">
          <NameField list="boxes" {index} />
          <CheckField
            path="{path}/spare"
            label="Spare rooms"
            hint="It is not played by itself. Its rooms fill the places that another box leaves empty."
          />
        </div>
        <Picks
          path="{path}/pairs"
          shelves={['pairs']}
          title="Rooms"
          add="Add a pair"
          usual="None yet, so any of the episode’s may be dealt."
        />
        <Picks
          path="{path}/characters"
          shelves={['characters']}
          title="Characters"
          add="Add a character"
          wanted={isSpare ? undefined : rules.characters}
        />
        <Picks
          path="{path}/objects"
          shelves={['objects']}
          title="Objects"
          add="Add an object"
          wanted={isSpare ? undefined : rules.objects}
          takesCopies
        />
        <FieldGroup title="More" folded>
          <IdField list="boxes" {index} hint="How the command line knows it." />
        </FieldGroup>
      </div>
    {/key}
  {/if}
</Workbench>

<style>
  .box {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 60rem);
    align-content: start;
    gap: 1.1rem;
    padding: 0.8rem 1.3rem;
    overflow-y: auto;
  }

  .heading {
    display: grid;
    grid-template-columns: minmax(0, 22rem) minmax(0, 1fr);
    align-items: end;
    gap: 1.5rem;
  }

  p {
    padding-inline: 0.3rem;
    font-size: 0.88rem;
  }
</style>
