<!-- @component Every rule, for the episode or for one scenario. -->
<script lang="ts">
  import { keysOf } from '../../../../../engine/core/problems';
  import {
    type DeckName,
    type SettledRules,
    settleRules,
  } from '../../../../../engine/expedition/content/rules';
  import { minionCard } from '../../../../../engine/expedition/content/unit-cards';
  import type { Rules, TokenKind } from '../../../../../engine/generated/expedition';
  import { useEditor } from '../../../../editor/context';
  import type { Layer } from '../../../../editor/rules/layer';
  import RuleColumns from '../../../../editor/rules/RuleColumns.svelte';
  import RuleRow from '../../../../editor/rules/RuleRow.svelte';
  import Medallion from '../../../../ui/Medallion.svelte';
  import UnitFront from '../../cards/UnitFront.svelte';
  import { lookOf, TOKEN_LOOKS } from '../../looks';
  import DeckPanel from './DeckPanel.svelte';
  import { DECK_RULES, MINION_RULES, PLAY_RULES, SUPPLY_RULES } from './rule-guide';

  const { layer }: { layer: Layer<SettledRules> } = $props();

  const editor = useEditor();

  const card = $derived(
    minionCard(settleRules(layer.inherited, editor.get(layer.path) as Rules | undefined), editor.episode.id),
  );
  const look = $derived(lookOf(card, 0));
</script>

<div class="rules">
  <RuleColumns groups={PLAY_RULES}>{#snippet row(rule)}<RuleRow {rule} {layer} />{/snippet}</RuleColumns>
  <section aria-label="Decks">
    <h3 class="caption">Decks</h3>
    <p class="muted">
      The bars show each card’s chance from a full deck.
      {#if layer.source === 'Episode'}A deck that you change here stops following the episode’s.{/if}
    </p>
    <div class="columns decks">
      {#each Object.keys(DECK_RULES) as deck (deck)}<DeckPanel deck={deck as DeckName} {layer} />{/each}
    </div>
  </section>
  <section aria-label="Supplies">
    <h3 class="caption">Supplies</h3>
    <p class="muted">How many of each token are in the box. Those that start on a map count too.</p>
    <div class="columns close">
      {#each SUPPLY_RULES as rule (rule.key)}
        <RuleRow {rule} {layer}>
          {#snippet picture()}<Medallion
              {...TOKEN_LOOKS[keysOf(rule.key)[1] as TokenKind] ?? look}
            />{/snippet}
        </RuleRow>
      {/each}
    </div>
  </section>
  <section aria-label="The minion">
    <h3 class="caption">The minion</h3>
    <div class="minion">
      <div class="rows">
        {#each MINION_RULES as rule (rule.key)}<RuleRow {rule} {layer} />{/each}
      </div>
      <div class="card"><UnitFront {card} {look} /></div>
    </div>
  </section>
</div>

<style>
  .rules,
  section,
  .rows,
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.3rem;
  }

  .rules {
    gap: 1.2rem;
  }

  section {
    scroll-margin: 1rem;
  }

  .columns {
    grid-template-columns: repeat(auto-fit, minmax(max(24rem, 40%), 1fr));
    gap: 1rem;
  }

  .close {
    row-gap: 0.3rem;
  }

  p {
    font-size: 0.92rem;
  }

  .minion {
    display: flex;
    gap: 1.5rem;
  }

  .rows {
    flex: 1;
  }

  .card {
    font-size: 0.68rem;
  }
</style>
