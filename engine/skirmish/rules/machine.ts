// The rules for each kind of frame.
import { type Handler, machineOf } from '../../core/toolkit/machine';
import { effects } from '../abilities/effects';
import { choose, rolled } from '../abilities/effects/branches';
import { turnAbout } from '../abilities/effects/moving';
import { forkKeep, forkOver } from '../abilities/fork';
import { raise, tunnel } from '../abilities/landscaping';
import { abyss, meteor, swallow } from '../abilities/markers';
import { triggers, window } from '../abilities/moments';
import { aim, close, perform, resolve } from '../abilities/using';
import type { Action } from '../actions';
import { arm } from '../attacks/arming';
import { fall, reckon } from '../attacks/defeat';
import { strike } from '../attacks/steps';
import { bareHit } from '../attacks/strikes';
import { barrage, enlist, volley } from '../attacks/volley';
import type { Frame } from '../frames';
import { act, activation, arrive, facing } from './activation';
import { deploy, redeploy } from './deploying';
import { die, luck, plan } from './dice';
import { flee, push } from './forced-moves';
import { move, step } from './moving';
import { end, entry, exit, roles, runner, stronghold } from './opening';
import type { Play } from './play';
import { recovery } from './recovery';
import { judge } from './scoring';
import { flip } from './terrain';
import { phase, pick, turn } from './turn';

const HANDLERS: Record<Frame['kind'], Partial<Handler<Play, Frame, Action>>> = {
  ...{ roles, stronghold, end, exit, entry, runner, deploy, redeploy },
  ...{ turn, phase, pick, arrive, activation, act, facing, recovery, meteor, judge },
  ...{ move, step, flee, push, swallow, 'bare-hit': bareHit, flip },
  ...{ window, triggers, aim, perform, resolve, effects, rolled, choose, 'turn-about': turnAbout, close },
  ...{ raise, tunnel, abyss, 'fork-over': forkOver, 'fork-keep': forkKeep },
  ...{ arm, enlist, volley, strike, barrage, reckon, fall, plan, die, luck },
};

export const { whoIsAsked, runToDecision, currentOptions, currentWeights, answer } = machineOf<
  Play,
  Frame,
  Action
>(HANDLERS);
