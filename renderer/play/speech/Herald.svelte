<!-- @component Tells a screen reader what has happened and what is asked: once when the table comes to rest, and sparingly until then. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { announce, forgetAnnouncements } from '../../shell/messages/announcements.svelte';
  import { offerCommands } from '../../shell/commands/commands.svelte';
  import { isDialogOpen } from '../../shell/commands/shortcuts';
  import type { PlayController } from '../controller.svelte';
  import { choicesText, useAsking } from './asking.svelte';
  import { News } from './news';

  const props: { controller: PlayController } = $props();

  /** In milliseconds. A shorter rest, as between the steps of a replay, is not worth a word. */
  const REST = 400;
  const BULLETIN_EVERY = 5000;
  const BULLETIN_LINES = 3;
  const MOST_CHOICES_UNASKED = 6;

  const controller = untrack(() => props.controller);
  const asking = useAsking();
  const news = new News(controller.game, controller);

  let said = { card: '', question: '' };
  let bulletin: ReturnType<typeof setTimeout> | undefined;

  const viewer = $derived(controller.viewer);
  const isAtRest = $derived(!controller.isRunning || asking.isWaiting);
  const question = $derived(questionWith(MOST_CHOICES_UNASKED));

  $effect(() => {
    void viewer;
    return () => untrack(forgetAnnouncements);
  });

  $effect(() => {
    void [controller.told, asking.card, question];
    bulletin ??= setTimeout(sayBulletin, BULLETIN_EVERY);
    if (!isAtRest) return;
    let timer = setTimeout(function sayWhenHeard() {
      // Nothing outside an open dialog is spoken.
      if (isDialogOpen()) timer = setTimeout(sayWhenHeard, REST);
      else sayAll();
    }, REST);
    return () => clearTimeout(timer);
  });

  onDestroy(() => clearTimeout(bulletin));

  offerCommands(() => [
    {
      id: 'say-prompt',
      menu: 'view',
      group: 'words',
      label: 'Screen reader: prompt and choices',
      shortcut: 'Q',
      run: () => announce('answer', `${asking.card} ${questionWith(Infinity)}`.trim()),
    },
  ]);

  /** The curtain and the opening story speak for themselves. */
  function questionWith(mostChoices: number): string {
    const { prompt, offers } = asking;
    if (controller.curtain || (offers === null && !controller.isOver)) return '';
    return `${prompt} ${choicesText(offers ?? [], mostChoices)}`.trim();
  }

  function takeNews(most?: number): string[] {
    clearTimeout(bulletin);
    bulletin = undefined;
    // Those who look away from a shared screen still hear it.
    news.gather(controller, controller.secrecy.isScreenShared ? null : viewer);
    return news.take(most);
  }

  function sayBulletin(): void {
    if (isDialogOpen()) bulletin = undefined;
    else announce('news', takeNews(BULLETIN_LINES).join(' '));
  }

  function sayAll(): void {
    const { card } = asking;
    const lines = [...takeNews(), card === said.card ? '' : card].filter(Boolean);
    if (lines.length > 0 || question !== said.question)
      announce('news', [...lines, question].join(' ').trim());
    said = { card, question };
  }
</script>
