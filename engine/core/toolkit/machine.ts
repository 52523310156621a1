// Runs a game whose state holds a stack of pending frames: works through them until somebody has to decide.

interface Stacked<Frame> {
  readonly state: { actor: number | null; outcome: string | null; stack: Frame[] };
}

/** The rules for a frame that may need a decision. The frame is off the stack when `answer` or `proceed` runs. */
export interface Handler<Play, Frame, Answer> {
  /** A seat's index, −1 for chance, or null when there is nothing to decide. */
  asks(play: Play, frame: Frame): number | null;
  options(play: Play, frame: Frame): readonly Answer[];
  /** Of chance's options, where they are not all as likely. */
  weights?(play: Play, frame: Frame): readonly number[];
  answer(play: Play, frame: Frame, action: Answer): void;
  /** What happens when nobody is asked. */
  proceed?(play: Play, frame: Frame): void;
}

/** The rules for a frame that never needs a decision. The frame is off the stack when `proceed` runs. */
export interface Routine<Play, Frame> {
  proceed(play: Play, frame: Frame): void;
}

export interface Machine<Play, Action> {
  /** Who must answer the top frame as things stand, or null if it can go on by itself. */
  whoIsAsked(play: Play): number | null;
  runToDecision(play: Play): void;
  currentOptions(play: Play): readonly Action[];
  currentWeights(play: Play): readonly number[];
  answer(play: Play, action: Action): void;
}

/** Has frames done next, in the order given, before anything scheduled earlier. */
export function schedule<Frame>({ state }: Stacked<Frame>, ...frames: NoInfer<Frame>[]): void {
  state.stack.push(...frames.reverse());
}

export function topFrame<Frame>({ stack }: { readonly stack: readonly Frame[] }): Frame | undefined {
  return stack[stack.length - 1];
}

/** Each handler is a `Handler` or a `Routine`. */
export function machineOf<Play extends Stacked<Frame>, Frame extends { kind: string }, Action>(
  handlers: Record<Frame['kind'], Partial<Handler<Play, Frame, Action>>>,
): Machine<Play, Action> {
  const handlerOf = ({ kind }: Frame): Partial<Handler<Play, Frame, Action>> =>
    handlers[kind as Frame['kind']];

  function whoIsAsked(play: Play): number | null {
    const frame = topFrame(play.state)!;
    return handlerOf(frame).asks?.(play, frame) ?? null;
  }

  function runToDecision(play: Play): void {
    const { state } = play;
    while (state.outcome === null) {
      state.actor = whoIsAsked(play);
      if (state.actor !== null) return;
      const frame = state.stack.pop()!;
      handlerOf(frame).proceed?.(play, frame);
    }
    state.actor = null;
    state.stack = [];
  }

  function currentOptions(play: Play): readonly Action[] {
    const frame = topFrame(play.state);
    return frame ? handlerOf(frame).options!(play, frame) : [];
  }

  function currentWeights(play: Play): readonly number[] {
    const frame = topFrame(play.state)!;
    return handlerOf(frame).weights?.(play, frame) ?? currentOptions(play).map(() => 1);
  }

  function answer(play: Play, action: Action): void {
    const frame = play.state.stack.pop()!;
    handlerOf(frame).answer!(play, frame, action);
    runToDecision(play);
  }

  return { whoIsAsked, runToDecision, currentOptions, currentWeights, answer };
}
