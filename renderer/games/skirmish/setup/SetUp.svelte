<script lang="ts">
  import { onDestroy, onMount, tick, untrack } from 'svelte';
  import type { SkirmishEpisode } from '../../../../engine/generated/skirmish';
  import type { Works } from '../../../../engine/skirmish/building/dungeon/works';
  import { SEATS } from '../../../../engine/skirmish/table';
  import { seatName } from '../../../../engine/skirmish/text/names';
  import SetUpFrame from '../../../play/setup/SetUpFrame.svelte';
  import { holdWork } from '../../../shell/leaving.svelte';
  import { notify } from '../../../shell/messages/notices.svelte';
  import { prefer, preferences } from '../../../shell/preferences.svelte';
  import { ask } from '../../../shell/messages/questions.svelte';
  import { runCommand } from '../../../shell/commands/commands.svelte';
  import { onRostersAskedFor } from '../../../shell/rosters.svelte';
  import type { SetUpProps } from '../../game-module';
  import type { Holding } from '../builder/armoury.svelte';
  import ArmouryPage from '../builder/ArmouryPage.svelte';
  import { Draft } from './draft.svelte';
  import ScenarioList from './ScenarioList.svelte';
  import ScenarioSheet from './ScenarioSheet.svelte';
  import Sides from './Sides.svelte';
  import Terms from './Terms.svelte';
  import { confirmDropping, keepProject, keptProject, type Project } from './yard/keeping';
  import YardPage from './yard/YardPage.svelte';

  const { episode, scenario, onstart }: SetUpProps<SkirmishEpisode> = $props();

  /** `side` is the one that is choosing a battlegroup, if any is. */
  type Visit =
    | { to: 'armoury'; side?: number; first?: Holding; isFromLibrary?: boolean }
    | { to: 'yard'; thenBegins: boolean };

  let draft = $state.raw(untrack(() => new Draft(episode, preferences().players ?? [], scenario)));
  let visit: Visit | null = $state.raw(null);
  let armouryPage: ReturnType<typeof ArmouryPage> | undefined = $state();

  onMount(() => draft.armoury.shelf.refresh());

  /** What a crash left behind. It stays kept until the players answer, or make another. */
  let leftOver: Project | undefined = $state.raw(untrack(() => keptProject(episode.id)));
  $effect(() => keepProject(episode.id, draft.project ?? leftOver));
  onDestroy(() => keepProject(episode.id, leftOver));
  onMount(() => void (leftOver && offerToGoOn(leftOver)));

  async function offerToGoOn(project: Project): Promise<void> {
    const answer = await ask({
      title: 'Go on with your board?',
      paragraphs: ['The app stopped before you had played on the board that you were making. It was kept.'],
      answers: [
        { value: 'discard', label: 'Discard it', tone: 'danger' },
        { value: 'go-on', label: 'Go on', tone: 'primary' },
      ],
    });
    if (answer !== null) leftOver = undefined;
    if (answer !== 'go-on') return;
    draft.takeUp(project);
    visit = { to: 'yard', thenBegins: false };
  }

  holdWork({
    isAtRisk: () => draft.hasOwnBoard,
    mayDrop: () =>
      confirmDropping(episode.id, 'Leave this set-up?', 'The board that you built will be lost.'),
  });

  onRostersAskedFor(async ({ handle, isFromLibrary }) => {
    await draft.armoury.shelf.refresh();
    const first = draft.armoury.find(handle);
    if (visit === null) visit = { to: 'armoury', first, isFromLibrary };
    else if (first && armouryPage) armouryPage.show(first);
    // Going there would lose a dungeon that is half built.
    else if (first) notify(`“${first.group.name}” is now among your battlegroups.`);
  });

  /** The focus goes back to the button that led away. */
  async function comeBack(): Promise<void> {
    const opener = visit?.to === 'armoury' ? `armoury-${visit.side ?? 'all'}` : 'yard';
    visit = null;
    await tick();
    document.querySelector<HTMLElement>(`[data-opens='${opener}']`)?.focus();
  }

  function begin(): void {
    if (!draft.map) return void (visit = { to: 'yard', thenBegins: true });
    void prefer({ players: draft.names.slice(0, draft.names.findLastIndex(Boolean) + 1) });
    onstart(draft.setup, { ownDice: draft.ownDice, bots: draft.bots });
  }

  function keepBoard(works: Works, thenBegins: boolean): void {
    draft.keepBoard(works);
    leftOver = undefined;
    if (thenBegins && draft.obstacle === null) begin();
    else void comeBack();
  }
</script>

{#if visit?.to === 'armoury'}
  {const { side, first, isFromLibrary } = $derived(visit)}
  <ArmouryPage
    bind:this={armouryPage}
    armoury={draft.armoury}
    limits={draft.rules}
    {first}
    seat={side === undefined ? undefined : seatName(SEATS[side])}
    onchoose={(holding) => (draft.pick(side!, holding), comeBack())}
    back={isFromLibrary ? 'Library' : 'Set-up'}
    onback={isFromLibrary ? () => runCommand('library') : comeBack}
  />
{:else if visit?.to === 'yard'}
  {const { thenBegins } = $derived(visit)}
  <YardPage
    bind:draft
    next={thenBegins ? 'Begin' : 'Use this board'}
    ondone={(works) => keepBoard(works, thenBegins)}
    onback={comeBack}
  />
{:else}
  <SetUpFrame {episode} shares={[21, 35, 19]} obstacle={draft.obstacle} onbegin={begin}>
    {#snippet left()}<ScenarioList bind:draft onarmoury={() => (visit = { to: 'armoury' })} />{/snippet}
    {#snippet middle()}
      <ScenarioSheet bind:draft onbuild={() => (visit = { to: 'yard', thenBegins: false })} />
      <Terms {draft} />
    {/snippet}
    {#snippet right()}
      <Sides bind:draft onchange={(side) => (visit = { to: 'armoury', side, first: draft.holdings[side] })} />
    {/snippet}
  </SetUpFrame>
{/if}
