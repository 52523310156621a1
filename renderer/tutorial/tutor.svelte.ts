import type { Session } from '../../engine/core/session';
import {
  askedIn,
  headway,
  type Lesson,
  playWritten,
  scriptOf,
  type Step,
} from '../../engine/teaching/lesson';
import { noteProgress } from './progress';

/** Leads a learner through a lesson: lets only the asked action through, and plays what is arranged. */
export class Tutor {
  /** Counted from 0. One past the lesson's parts is the free play. */
  part: number;
  /** The table has started, and the story before it has been read. */
  hasBegun = $state(false);
  /** The learner has done their share of the step, and the rest is being shown. */
  isPlaying = $state(false);
  /** How often the learner has tried something else during this step. */
  strays = $state(0);
  /** The learner has made a choice in the free play, and the coach points at nothing more. */
  hasLetGo = $state(false);

  private stepInPart = $state(0);
  /** Of the step's script: how many actions have been played, and how many the learner has earned. */
  private played = 0;
  private earned = 0;
  /** The length of the history when the free play begins. */
  private readonly ledUntil: number;

  constructor(
    readonly lesson: Lesson,
    private readonly session: Session,
    part: number,
  ) {
    this.part = $state(part);
    this.ledUntil =
      1 + (lesson.opening?.length ?? 0) + lesson.parts.flatMap(({ steps }) => steps.flatMap(scriptOf)).length;
  }

  /** False in the free play, where the game is like any other. */
  get isLeading(): boolean {
    return this.part < this.lesson.parts.length;
  }

  /** The game stands still until the learner has read the coach's words. */
  get isTalking(): boolean {
    return this.isLeading && this.step.ask === undefined;
  }

  /** The coach's button is there to be pressed. */
  get isWaiting(): boolean {
    return this.hasBegun && this.isTalking && !this.isPlaying;
  }

  /** The word on that button. */
  get onward(): string {
    return this.step.onward ?? 'Next';
  }

  /** For the table's prompt, while the coach waits. */
  get prompt(): string {
    return `Read what ${this.lesson.coach.name} says above the map, then press ${this.onward}.`;
  }

  get words(): string {
    const { say, meanwhile = say } = this.step;
    return this.isPlaying || this.hasLetGo ? meanwhile : say;
  }

  get title(): string {
    return (this.lesson.parts[this.part] ?? this.lesson.freePlay).title;
  }

  get step(): Step {
    return this.isLeading ? this.lesson.parts[this.part].steps[this.stepInPart] : this.lesson.freePlay;
  }

  /** For each part, the share of it that is done. */
  get shares(): number[] {
    const shares = this.lesson.parts.map(({ steps }, part) =>
      part === this.part ? this.stepInPart / steps.length : Number(part < this.part),
    );
    return [...shares, 0];
  }

  /** Hears the written actions of one gesture, or with none that the words are read. Says whether the game may go on. */
  accepts(written: readonly string[] = []): boolean {
    if (this.isPlaying) return false;
    const asked = askedIn(this.step);
    const gained = headway(this.session, asked.slice(this.played), written);
    const isWanted = asked.length > 0 ? gained > 0 : written[0] === this.step.ask;
    if (isWanted) this.earn(gained);
    else this.strays++;
    return isWanted;
  }

  /** Plays the step's next action, and says whether there was one. After the last, it turns to the next step. */
  playOn(): boolean {
    this.hasBegun = true;
    if (!this.isLeading) {
      this.hasLetGo ||= this.session.history.slice(this.ledUntil).some(({ kind }) => kind === 'choice');
      return false;
    }
    const { game, state } = this.session;
    const isMidway = !this.isPlaying && this.played > 0 && this.played === this.earned;
    if (isMidway && game.options(state).length === 1) this.earn(1);
    if (this.played < this.earned) {
      playWritten(this.session, scriptOf(this.step)[this.played++]);
      return true;
    }
    if (this.isPlaying) this.turnPage();
    return false;
  }

  /** With the last that is asked, all that is arranged follows. */
  private earn(actions: number): void {
    this.earned += actions;
    this.isPlaying = this.earned >= askedIn(this.step).length;
    if (this.isPlaying) this.earned = scriptOf(this.step).length;
  }

  private turnPage(): void {
    this.isPlaying = false;
    this.strays = this.played = this.earned = 0;
    if (++this.stepInPart < this.lesson.parts[this.part].steps.length) return;
    this.stepInPart = 0;
    this.part++;
    void noteProgress(this.lesson.episode.ruleset, {
      part: this.part + 1,
      ...(!this.isLeading && { outcome: 'finished' }),
    });
  }
}
