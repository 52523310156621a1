<script lang="ts">
  import { pointer } from '../../../../../engine/core/problems';
  import { capitalised, listOf } from '../../../../../engine/core/words';
  import { fromEvent } from '../../../../../engine/expedition/content/decks';
  import type { DeckName } from '../../../../../engine/expedition/content/rules';
  import { copiesIn, decksInUse } from '../../../../../engine/expedition/editing/powers/event-decks';
  import { ON_A_CARD } from '../../../../../engine/expedition/editing/powers/faults';
  import type { EventCard, ExpeditionEpisode } from '../../../../../engine/generated/expedition';
  import CardPreview from '../../../../editor/cards/CardPreview.svelte';
  import CardSection from '../../../../editor/cards/CardSection.svelte';
  import { useEditor } from '../../../../editor/context';
  import EmblemField from '../../../../editor/fields/EmblemField.svelte';
  import FieldGroup from '../../../../editor/fields/FieldGroup.svelte';
  import IdField from '../../../../editor/fields/IdField.svelte';
  import NameField from '../../../../editor/fields/NameField.svelte';
  import TextField from '../../../../editor/fields/TextField.svelte';
  import Medallion from '../../../../ui/Medallion.svelte';
  import DeckCard from '../../cards/DeckCard.svelte';
  import { DECK_LOOKS } from '../../looks';
  import ClauseList from './ClauseList.svelte';
  import EventDecks from './EventDecks.svelte';
  import PictureFields from './PictureFields.svelte';
  import PrintedCard from './PrintedCard.svelte';

  const list = 'events';

  const editor = useEditor<ExpeditionEpisode>();

  const decks = $derived(decksInUse(editor.episode));
  const holdersOf = ({ id }: EventCard): DeckName[] => [
    ...new Set(decks.filter((deck) => copiesIn(deck, id) > 0).map(({ deck }) => deck)),
  ];
  const deckOf = (event: EventCard): DeckName => holdersOf(event)[0] ?? 'wilderness';
  const emblemOf = (event: EventCard): string => fromEvent(event).emblem ?? DECK_LOOKS[deckOf(event)].emblem;
</script>

<CardSection
  {list}
  about="An event happens to the champion who draws it. The decks come with events of their own, which you can add to or replace."
  detail={(event: EventCard) => capitalised(listOf(holdersOf(event))) || 'In no deck'}
>
  {#snippet picture(event)}<Medallion
      colour={DECK_LOOKS[deckOf(event)].colour}
      emblem={emblemOf(event)}
    />{/snippet}
  {#snippet preview(event, index)}
    {#snippet played()}<DeckCard
        deck={deckOf(event)}
        card={fromEvent(event)}
        episode={editor.episode.id}
      />{/snippet}
    <!-- An event that is in no deck has a problem which should lead to the decks instead. -->
    <CardPreview
      path={holdersOf(event).length > 0 ? pointer('', list, index) : undefined}
      played={event.face ? played : undefined}
    >
      {#snippet printed()}<PrintedCard {list} thing={event} deck={deckOf(event)} />{/snippet}
    </CardPreview>
  {/snippet}
  {#snippet form(event, index)}
    {const path = $derived(pointer('', list, index))}
    <FieldGroup columns={2}>
      <NameField {list} {index} />
      <EmblemField path="{path}/emblem" label="Emblem" fallback={emblemOf(event)} theme="Places" />
    </FieldGroup>
    <TextField path="{path}/text" label="Story" multiline />
    <FieldGroup title="What happens">
      <ClauseList path="{path}/effects" label="Effects" setting={ON_A_CARD} />
    </FieldGroup>
    <EventDecks {event} {index} />
    <FieldGroup title="Look"><PictureFields {path} kind="event" /></FieldGroup>
    <FieldGroup title="More" folded><IdField {list} {index} /></FieldGroup>
  {/snippet}
</CardSection>
