import { onMount } from 'svelte';
import type { PlayController } from '../controller.svelte';

type Host = Pick<
  PlayController,
  'history' | 'isPlaytest' | 'isOver' | 'busy' | 'refereeing' | 'replayAt' | 'carryOn' | 'tutor'
>;

/** Whether a game's first or last page covers the table. Make it as the table starts: it sets the game going. */
export class Bookends {
  showsPrologue: boolean;
  private isEpilogueClosed = $state(false);

  constructor(private readonly host: Host) {
    // A lesson may begin with its pieces already set up.
    const isAtStart = host.tutor ? host.tutor.part === 0 : host.history.length === 1;
    this.showsPrologue = $state(isAtStart && !host.isPlaytest);
    onMount(() => void (this.showsPrologue || host.carryOn()));
    // A game that is taken up again will have an ending of its own.
    $effect(() => {
      if (!host.isOver && host.replayAt === null) this.isEpilogueClosed = false;
    });
  }

  get showsEpilogue(): boolean {
    const { isOver, busy, refereeing, replayAt } = this.host;
    return isOver && !busy && !refereeing && replayAt === null && !this.isEpilogueClosed;
  }

  get coverTable(): boolean {
    return this.showsPrologue || this.showsEpilogue;
  }

  readonly begin = (): void => {
    this.showsPrologue = false;
    void this.host.carryOn();
  };

  readonly openEpilogue = (): void => void (this.isEpilogueClosed = false);
  readonly closeEpilogue = (): void => void (this.isEpilogueClosed = true);
}
