<script lang="ts">
  import { settleRules } from '../../../../../engine/expedition/content/rules';
  import RulesPage from '../../../../editor/rules/RulesPage.svelte';
  import { DECK_RULES, MINION_RULES, PLAY_RULES, SUPPLY_RULES } from './rule-guide';
  import RulesForm from './RulesForm.svelte';

  const GROUPS = [
    ...PLAY_RULES,
    { title: 'Decks', rules: Object.values(DECK_RULES) },
    { title: 'Supplies', rules: SUPPLY_RULES },
    { title: 'The minion', rules: MINION_RULES },
  ];
</script>

<RulesPage groups={GROUPS}>
  <RulesForm layer={{ path: '/rules', inherited: settleRules(), source: 'Default' }} />
</RulesPage>
