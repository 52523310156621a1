<!-- @component The episode's ready battlegroups, in the builder that players use. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { keysOf, pointer } from '../../../../../engine/core/problems';
  import { count } from '../../../../../engine/core/words';
  import { changeId, freeId, nameOf } from '../../../../../engine/editing/things';
  import type { Battlegroup, SkirmishEpisode } from '../../../../../engine/generated/skirmish';
  import { drawBattlegroup } from '../../../../../engine/skirmish/building/drawing';
  import { pointsOf } from '../../../../../engine/skirmish/content/profile';
  import { settleRules } from '../../../../../engine/skirmish/content/rules';
  import Menu, { type MenuItem } from '../../../../ui/Menu.svelte';
  import { useEditor } from '../../../../editor/context';
  import EmptyState from '../../../../editor/parts/EmptyState.svelte';
  import ThingList from '../../../../editor/parts/ThingList.svelte';
  import Workbench from '../../../../editor/parts/Workbench.svelte';
  import { notify } from '../../../../shell/messages/notices.svelte';
  import Icon from '../../../../ui/Icon.svelte';
  import { Armoury } from '../../builder/armoury.svelte';
  import BattlegroupBuilder from '../../builder/BattlegroupBuilder.svelte';
  import { freshLuck } from '../../builder/luck';
  import LooksDialog from './LooksDialog.svelte';

  const LIST = 'battlegroups';
  /** The builder has no field for these. */
  const IN_THE_DIALOG = /^\/battlegroups\/\d+\/(id|author|characters\/\d+\/(art|description))$/;

  const editor = useEditor<SkirmishEpisode>();
  const { place, things, authoring } = editor;
  const armoury = new Armoury(editor.episode);
  void armoury.shelf.refresh();

  let builder: BattlegroupBuilder | undefined = $state();
  let frame: HTMLElement | undefined = $state();
  let showsLooks = $state(false);

  const { episode } = $derived(editor);
  const index = $derived(place.indexIn(LIST));
  const path = $derived(pointer('', LIST, index));
  const group = $derived(episode.battlegroups[index]);

  function change(changed: Battlegroup, label: string, gesture?: string): void {
    const follows = changed.name !== group.name && things.idFollowsName(LIST, group);
    const id = follows ? freeId(authoring, episode, LIST, changed.name, group.id) : group.id;
    const edit = (draft: SkirmishEpisode): void => {
      changeId(authoring, draft, LIST, index, id);
      draft.battlegroups[index] = { ...changed, id };
    };
    editor.edit(label, edit, { gesture: gesture && `${path} ${gesture}`, place: path });
  }

  function draw(): void {
    const rules = settleRules(episode.rules);
    const drawn = drawBattlegroup(episode, rules, rules.pointLimit, freshLuck());
    if (drawn) things.add(LIST, drawn);
    else notify(`No character can be built from the tables for ${count(rules.pointLimit, 'point')}.`);
  }

  const detail = (each: Battlegroup): string =>
    `${count(pointsOf(episode, each), 'point')}, ${count(each.characters.length, 'character')}`;

  const ownGroups = (): MenuItem[] =>
    armoury.own.map(({ group: own }) => ({
      label: nameOf(own),
      detail: detail(own),
      run: () => things.add(LIST, structuredClone(own)),
    }));

  /** The builder knows no pointers, so it is led to the character or the page that one is about. */
  async function show(spotlit: string): Promise<void> {
    const [, , field, nth] = keysOf(spotlit);
    showsLooks = IN_THE_DIALOG.test(spotlit);
    await tick();
    builder?.select(field === 'characters' && nth !== undefined ? Number(nth) : null);
    if (field !== 'name') return;
    // This comes after the editor's own move of the focus.
    requestAnimationFrame(() => {
      const name = frame?.querySelector('input');
      name?.focus();
      name?.select();
    });
  }

  $effect(() => {
    const spotlit = place.spotlight?.path;
    if (spotlit?.startsWith(`/${LIST}/`)) void show(spotlit);
  });
</script>

<Workbench leftWidth={13}>
  {#snippet left()}
    <ThingList list={LIST} {detail} />
    <div class="buttons">
      <button class="button small" onclick={draw}><Icon name="fairy-wand" />Build one for me</button>
      {#if armoury.own.length > 0}
        <Menu class="button small" label="Copy one of my own" items={ownGroups}>Copy one of my own</Menu>
      {/if}
      <button class="button small" disabled={!group} onclick={() => (showsLooks = true)}>
        Stories and pictures…
      </button>
    </div>
  {/snippet}
  {#if group}
    <div class="builder" data-path={path} bind:this={frame} onfocusout={() => editor.finishGesture()}>
      {#key index}<BattlegroupBuilder bind:this={builder} {episode} {group} onchange={change} />{/key}
    </div>
  {:else}
    <EmptyState
      emblem={place.section.emblem}
      title="No battlegroups yet"
      text="A game needs one, and is better with two. They are built from the tables, so make a race and a tarot card first."
    >
      <button class="button primary" onclick={() => place.goTo(pointer('', LIST, things.add(LIST), 'name'))}>
        Build a battlegroup
      </button>
    </EmptyState>
  {/if}
</Workbench>

{#if showsLooks && group}<LooksDialog {index} onclose={() => (showsLooks = false)} />{/if}

<style>
  .buttons {
    display: grid;
    gap: 0.3rem;
  }

  .builder {
    padding: 0.7rem;
  }
</style>
