import { type Crew, Stopped } from '../../../engine/balance/crew';
import type { BotLevel } from '../../../engine/bots/bots';
import { type Consultation, dilemmaIn } from '../../../engine/bots/consulting';
import type { Hint } from '../../../engine/bots/hint';
import { readAction } from '../../../engine/core/game';
import { messageOf } from '../../../engine/core/problems';
import type { Session } from '../../../engine/core/session';
import { pageCrew } from '../../workers/page-crew';
import type { Identity } from '../saver.svelte';

/**
 * Puts the current decision to a bot in a worker, which stays warm between questions. Only the latest question
 * counts: one that has been withdrawn or overtaken is rejected with `Stopped`, whatever became of it.
 */
export class Adviser {
  private readonly crew: Crew = pageCrew(1);
  private latest: Consultation | null = null;
  private unanswered: Consultation | null = null;

  constructor(
    private readonly identity: Identity,
    private readonly session: Session,
  ) {}

  /** Gives one of the options, but not before `pause` is over. */
  async decide(level: BotLevel, pause?: Promise<void>): Promise<unknown> {
    return this.option(await this.ask((question) => this.crew.work('decide', { ...question, level }), pause));
  }

  async hint(): Promise<Hint> {
    const hint = await this.ask((question) => this.crew.work('hint', question));
    this.option(hint.action);
    return hint;
  }

  withdraw(): void {
    this.latest = null;
  }

  close(): void {
    this.withdraw();
    this.crew.disband();
  }

  private async ask<Answer>(
    work: (question: Consultation) => Promise<Answer>,
    pause?: Promise<void>,
  ): Promise<Answer> {
    const { content, setup } = this.identity;
    const { game, state, length } = this.session;
    const question = { content, setup, dilemma: dilemmaIn(game, state), moment: length };
    // A new worker is ready sooner than one that is lost in an old question.
    if (this.unanswered) this.crew.disband();
    this.latest = this.unanswered = question;
    const answer = work(question).finally(() => {
      if (this.unanswered === question) this.unanswered = null;
    });
    await Promise.allSettled([answer, pause]);
    if (this.latest !== question) throw new Stopped();
    return answer;
  }

  private option(written: string): unknown {
    const option = readAction(this.session.game, this.session.state, written);
    if (option === undefined) throw new Error(`“${written}” is not one of the options.`);
    return option;
  }
}

/** Why a question failed, as a sentence. Null if it was only withdrawn. */
export function failureOf(thrown: unknown): string | null {
  if (thrown instanceof Stopped) return null;
  return messageOf(thrown).replace(/\.?$/, '.');
}
