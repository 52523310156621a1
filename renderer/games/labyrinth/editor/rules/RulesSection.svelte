<script lang="ts">
  import { settleRules } from '../../../../../engine/labyrinth/content/rules';
  import RulesPage from '../../../../editor/rules/RulesPage.svelte';
  import { RULE_GROUPS } from './rule-guide';
  import RulesForm from './RulesForm.svelte';
</script>

<RulesPage groups={RULE_GROUPS}>
  <RulesForm layer={{ path: '/rules', inherited: settleRules(), source: 'Default' }} />
</RulesPage>
