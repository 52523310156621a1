<!-- @component A character's card: in the builder and at the table. -->
<script lang="ts">
  import type { Character } from '../../../../engine/generated/skirmish';
  import { profileOf } from '../../../../engine/skirmish/content/profile';
  import type { Tables } from '../../../../engine/skirmish/content/tables';
  import type { Stats } from '../../../../engine/skirmish/content/vocabulary';
  import CardArt from '../../../cards/CardArt.svelte';
  import CardFrame from '../../../cards/CardFrame.svelte';
  import { emblemOf, LIVERIES, type Livery, SUIT_COLOURS, TABLE_LOOKS } from '../looks';
  import { abilityEntry, armEntry, artHeight, wordsOf } from './entries';
  import Entry from './Entry.svelte';
  import Price from './Price.svelte';
  import StatGrid from './StatGrid.svelte';

  interface Props {
    episode: Tables & { id: string };
    character: Character;
    /** Its side. Without one, it has the colour of its suit. */
    livery?: Livery;
    /** Its stats as play or a choice would have them. Those that differ from its own get an arrow. */
    stats?: Stats;
  }

  const { episode, character, livery, stats }: Props = $props();

  const own = $derived(profileOf(episode, character));
  const profile = $derived({ ...own, stats: stats ?? own.stats });
  const { race, card, arms, armour, enhancement, accessories, abilities } = $derived(profile);
  const worn = $derived([armour, enhancement, ...accessories].flatMap((part) => part?.name ?? []));
  const colour = $derived(
    livery ? LIVERIES[livery].colour : card ? SUIT_COLOURS[card.suit] : LIVERIES.neutral.colour,
  );
  const entries = $derived([
    ...arms.map((arm, nth) => armEntry(profile, arm, nth)),
    ...(worn.length > 0
      ? [{ emblem: armour?.emblem ?? TABLE_LOOKS.accessories.emblem, name: worn.join(', ') }]
      : []),
    ...abilities.map(abilityEntry),
  ]);
  const story = $derived(abilities.length < 3 ? character.description : undefined);
</script>

<CardFrame size="tarot" {colour}>
  <CardArt
    name={character.name}
    subtitle={[race?.name, card?.name].filter(Boolean).join(', ')}
    emblem={emblemOf(episode, character)}
    episode={episode.id}
    art={character.art ?? (character.emblem ? undefined : race?.art)}
    height={artHeight(23, [...entries.map(wordsOf), story])}
  />
  <Price points={profile.points} />
  <StatGrid stats={profile.stats} before={own.stats} />
  <div class="text">
    {#each entries as entry, nth (nth)}<Entry {...entry} />{/each}
    {#if story}<p class="story">{story}</p>{/if}
  </div>
</CardFrame>

<style>
  .text {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.3em;
    padding: 0.45em 0.55em;
    font-variant-numeric: lining-nums;
    line-height: 1.1;
  }

  .story {
    margin-block: auto;
    color: var(--ink-soft);
    font-style: italic;
    text-align: center;
    text-wrap: balance;
  }
</style>
