<!-- @component The way into the editor: a new episode, a copy of one, or one that was worked on before. -->
<script lang="ts">
  import type { DraftSource, EpisodeEntry } from '../../../electron/bridge';
  import { WORKSHOPS } from '../../games/registry';
  import { describing } from '../../ui/describing';
  import Dialog from '../../ui/Dialog.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Segments from '../../ui/Segments.svelte';
  import { openDraft } from '../navigation.svelte';
  import { when } from './times';

  const { onclose }: { onclose: () => void } = $props();

  const GAMES = WORKSHOPS.map(({ ruleset, name }) => ({ value: ruleset, label: name }));

  let ruleset = $state(GAMES[0].value);
  const game = $derived(WORKSHOPS.find((each) => each.ruleset === ruleset)!);
  const templates = $derived([
    {
      kind: 'starter',
      emblem: game.emblem,
      name: 'Small starter',
      about: `${game.starter} It plays as it is, ready to be changed.`,
    },
    {
      kind: 'blank',
      emblem: 'scroll-unfurled',
      name: 'Blank page',
      about: 'Nothing yet. Best for entering a printed game that you own.',
    },
  ] as const);

  const listing = Promise.all([window.portal.listEpisodes(), window.portal.listWorkshop()]);

  /** The game of an episode with errors is not known, so such a one is offered for each. */
  const isCopyable = ({ editable, playable }: EpisodeEntry): boolean =>
    editable !== undefined && (playable?.ruleset ?? ruleset) === ruleset;

  function open(source: DraftSource): void {
    onclose();
    void openDraft(source);
  }
</script>

<Dialog label="Make an episode" {onclose}>
  <div class="workshop">
    <div class="game">
      <Segments label="Game" options={GAMES} bind:value={ruleset} />
      <p class="muted">{game.about}</p>
    </div>
    <div class="templates">
      {#each templates as { kind, emblem, name, about } (kind)}
        <button class="panel template" onclick={() => open({ kind, ruleset })}>
          <span class="emblem"><Icon name={emblem} /></span>
          <strong>{name}</strong>
          <span class="muted" {@attach describing}>{about}</span>
        </button>
      {/each}
    </div>
    {#await listing then [episodes, { recent }]}
      <section>
        <h3 class="caption">Start from a copy</h3>
        <ul>
          {#each episodes.filter(isCopyable) as { handle, editable } (handle)}
            <li>
              <button class="tool" onclick={() => open({ kind: 'copy', handle })}>
                <span class="for-readers">Copy</span><Icon name="papers" /><span class="one-line">
                  {editable!.title}
                </span>
              </button>
            </li>
          {/each}
        </ul>
      </section>
      <section>
        <h3 class="caption">Go on with</h3>
        <ul aria-label="Recent episodes">
          {#each recent as { handle, title, location, changedAt } (handle)}
            <li>
              <button class="tool" title={location} onclick={() => open({ kind: 'edit', handle })}>
                <span class="for-readers">Edit</span><Icon name="quill" /><span class="one-line">
                  {title}
                </span>
                <small {@attach describing}>{when(changedAt)}</small>
              </button>
            </li>
          {/each}
          <li>
            <button class="tool" onclick={() => open({ kind: 'choose' })}>
              <Icon name="open-folder" />An episode from a file…
            </button>
          </li>
        </ul>
      </section>
    {/await}
  </div>
</Dialog>

<style>
  .workshop,
  .templates {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 1.2rem 1rem;
  }

  .workshop {
    align-content: start;
    width: 42rem;
    min-height: 19rem;
  }

  .templates {
    grid-column: 1 / -1;
  }

  .game {
    display: grid;
    grid-column: 1 / -1;
    gap: 0.4rem;
    margin-bottom: -0.4rem;
    text-align: center;
  }

  .template {
    display: grid;
    justify-items: center;
    gap: 0.25rem;
    padding: 1rem 1.5rem;
    text-align: center;
  }

  .template:hover {
    border-color: var(--brass);
  }

  .emblem {
    display: flex;
    color: var(--brass);
    font-size: 3.6rem;
  }

  strong {
    font: 700 1.3rem var(--display);
  }

  ul {
    max-height: 14rem;
    margin-top: 0.3rem;
    padding: 0.25rem;
    overflow-y: auto;
  }

  li .tool {
    justify-content: start;
    width: 100%;
    color: var(--text);
  }

  small {
    flex: none;
    margin-left: auto;
    color: var(--muted);
  }
</style>
