<!-- @component Any card of the draft, with both its sides where it has two. -->
<script lang="ts">
  import type { Thing } from '../../../../../engine/editing/authoring';
  import { type DeckId, fromChallenge, fromEvent } from '../../../../../engine/expedition/content/decks';
  import { championCard, opponentCard } from '../../../../../engine/expedition/content/unit-cards';
  import { giftsIn, tracksOf } from '../../../../../engine/expedition/print/pieces/tracks';
  import type {
    Challenge,
    Champion,
    EventCard,
    ExpeditionEpisode,
    Opponent,
  } from '../../../../../engine/generated/expedition';
  import { useEditor } from '../../../../editor/context';
  import DeckCard from '../../cards/DeckCard.svelte';
  import UnitSheet from '../../cards/UnitSheet.svelte';
  import { lookOf } from '../../looks';

  interface Props {
    list: string;
    thing: Thing;
    index?: number;
    /** For an event. By default, the one with the longest name. */
    deck?: DeckId;
  }

  const { list, thing, index = 0, deck = 'wilderness' }: Props = $props();

  const editor = useEditor<ExpeditionEpisode>();
  const episode = $derived(editor.episode.id);
  const imprint = $derived(editor.episode.title);
  const gifts = $derived(giftsIn(editor.episode));
</script>

{#if list === 'events'}
  <DeckCard {deck} card={fromEvent(thing as EventCard)} {episode} {imprint} />
{:else if list === 'challenges'}
  <DeckCard
    deck="{(thing as Challenge).deck}-challenge"
    card={fromChallenge(thing as Challenge)}
    {episode}
    {imprint}
  />
{:else}
  {const card = $derived(
    list === 'champions'
      ? championCard(thing as Champion, thing.id, editor.episode)
      : opponentCard(thing as Opponent, thing.id, editor.episode),
  )}
  <UnitSheet {card} look={lookOf(card, index)} tracks={tracksOf(card, gifts)} {imprint} />
{/if}
