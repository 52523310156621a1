<!-- @component How many copies of an event each deck holds, and which built-in event it stands in for. -->
<script lang="ts">
  import { clamp, sum } from '../../../../../engine/core/numbers';
  import { pointer } from '../../../../../engine/core/problems';
  import { capitalised, percent } from '../../../../../engine/core/words';
  import { DECK_NAMES } from '../../../../../engine/expedition/content/decks';
  import {
    BUILT_IN_EVENTS,
    copiesIn,
    type DeckInUse,
    decksInUse,
    isBuiltInEvent,
    replaceBuiltIn,
    setCopies,
  } from '../../../../../engine/expedition/editing/powers/event-decks';
  import type { EventCard, ExpeditionEpisode } from '../../../../../engine/generated/expedition';
  import { useEditor } from '../../../../editor/context';
  import FieldGroup from '../../../../editor/fields/FieldGroup.svelte';
  import Icon from '../../../../ui/Icon.svelte';
  import { DECK_LOOKS } from '../../looks';

  const { event, index }: { event: EventCard; index: number } = $props();

  const MOST_COPIES = 999;

  const editor = useEditor<ExpeditionEpisode>();
  const { authoring } = editor;

  const decks = $derived(decksInUse(editor.episode));
  const isTaken = (id: string): boolean =>
    id !== event.id && editor.episode.events!.some((each) => each.id === id);

  function hold(deck: DeckInUse, typed: number): void {
    const copies = clamp(Math.round(typed || 0), 0, MOST_COPIES);
    editor.edit('copies in the deck', (episode) => setCopies(authoring, episode, deck, event.id, copies), {
      gesture: deck.path,
    });
  }

  function replace(builtIn: string | undefined): void {
    editor.edit('replacing a built-in event', (episode) =>
      replaceBuiltIn(authoring, episode, index, builtIn),
    );
  }
</script>

<FieldGroup title="Copies in each deck">
  <div class="decks" data-path={pointer('/events', index)}>
    {#each decks as deck (deck.path)}
      {const copies = $derived(copiesIn(deck, event.id))}
      {const total = $derived(sum(Object.values(deck.makeUp)))}
      {const name = $derived(
        `${capitalised(DECK_NAMES[deck.deck])} deck${deck.scenario ? ` of “${deck.scenario}”` : ''}`,
      )}
      <label class={{ muted: copies <= 0 }}>
        <Icon name={DECK_LOOKS[deck.deck].emblem} />
        <span>{name}</span>
        {#if copies > 0}<small class="muted">{percent(copies / total)} of {total} cards</small>{/if}
        <input
          type="number"
          aria-label={name}
          min="0"
          max={MOST_COPIES}
          value={copies || ''}
          placeholder="0"
          oninput={({ currentTarget }) => hold(deck, currentTarget.valueAsNumber)}
          onblur={() => editor.finishGesture()}
        />
      </label>
    {/each}
    {#if decks.every((deck) => copiesIn(deck, event.id) <= 0)}
      <small class="nowhere">It is in no deck yet, so nobody can draw it.</small>
    {/if}
  </div>
  <label>
    <span>Replaces a built-in event</span>
    <select
      aria-label="Replaces a built-in event"
      value={isBuiltInEvent(event.id) ? event.id : ''}
      onchange={({ currentTarget }) => replace(currentTarget.value || undefined)}
    >
      <option value="">None</option>
      {#each BUILT_IN_EVENTS as { id, name } (id)}
        <option value={id} disabled={isTaken(id)}>{name}{isTaken(id) ? ' (replaced already)' : ''}</option>
      {/each}
    </select>
  </label>
</FieldGroup>

<style>
  .decks {
    display: grid;
    gap: 0.25rem;
  }

  label {
    display: flex;
    align-items: center;
    gap: 0.5rem;
  }

  span {
    flex: 1;
    overflow-wrap: anywhere;
  }

  input {
    width: 4.2rem;
  }

  .nowhere {
    color: var(--gold);
  }
</style>
