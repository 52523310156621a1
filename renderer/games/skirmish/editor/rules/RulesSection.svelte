<script lang="ts">
  import { settleRules } from '../../../../../engine/skirmish/content/rules';
  import { useEditor } from '../../../../editor/context';
  import { changedIn } from '../../../../editor/rules/rule-entry';
  import RuleColumns from '../../../../editor/rules/RuleColumns.svelte';
  import RulesPage from '../../../../editor/rules/RulesPage.svelte';
  import { OUR_GROUPS, RULE_GROUPS } from './rule-guide';
  import SkirmishRule from './SkirmishRule.svelte';

  const LAYER = { path: '/rules', inherited: settleRules(), source: 'Default' } as const;
  const OURS = OUR_GROUPS.flatMap(({ rules }) => rules);

  const editor = useEditor();

  let showsOursAlone = $state(false);

  const entered = $derived(changedIn(editor.get('/rules'), OURS).length);

  // A problem or a group's button may lead to any rule.
  $effect(() => {
    const path = editor.place.spotlight?.path;
    if (path && !OURS.some(({ key }) => path === `/rules${key}`)) showsOursAlone = false;
  });
</script>

<RulesPage groups={RULE_GROUPS}>
  <aside class="panel" aria-label="Our reconstruction">
    <p>
      <strong>We have only Collision’s supplement, so the core rules are our reconstruction.</strong>
      If you own the core book, enter its numbers here. Play, the bots, the rules text and the prints all follow.
      The stats of races and cards are under Tables, marked †.
    </p>
    <div>
      <label class="check"><input type="checkbox" bind:checked={showsOursAlone} />Show only ours</label>
      <small class="muted" role="status">{entered} of {OURS.length} entered</small>
    </div>
  </aside>
  <RuleColumns groups={showsOursAlone ? OUR_GROUPS : RULE_GROUPS}>
    {#snippet row(rule)}<SkirmishRule {rule} layer={LAYER} />{/snippet}
  </RuleColumns>
</RulesPage>

<style>
  aside {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 2rem;
    margin-bottom: 0.8rem;
    padding: 0.6rem 0.9rem;
  }

  strong {
    display: block;
    font-weight: 500;
  }

  p {
    color: var(--muted);
  }

  strong,
  label {
    color: var(--text);
  }

  div {
    display: grid;
    flex: none;
    justify-items: end;
  }
</style>
