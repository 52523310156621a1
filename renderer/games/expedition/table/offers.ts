// Turns the engine's options into what the screen offers: buttons in the prompt, beside a card, or on one.
import { count, percent } from '../../../../engine/core/words';
import type { Action, ActionOf } from '../../../../engine/expedition/actions';
import { pending } from '../../../../engine/expedition/frames';
import { type Odds, testOutlook } from '../../../../engine/expedition/queries/odds';
import { cardNamed, unitName } from '../../../../engine/expedition/table';
import { effectsText } from '../../../../engine/expedition/text/effect-text';
import { cardIn, powerNamed } from '../../../../engine/expedition/text/log';
import { costText, powerText } from '../../../../engine/expedition/text/power-text';
import type { DecisionKind } from '../../../../engine/expedition/view';
import type { Offer } from '../../../play/table/offers';
import { DECK_LOOKS, powerEmblem, RESOURCE_LOOKS, unitLook } from '../looks';
import type { Aiming } from './aiming.svelte';
import type { Director } from './director.svelte';

export interface TableOffer extends Offer {
  /** `die`: one of the movement dice. `face`: a result of one's own die. `card`: on the champion's card. */
  place: 'prompt' | 'stage' | 'card' | 'die' | 'face';
  action?: Action;
}

/** The champion whose card lies open for learning, if one does. */
export interface Lessons {
  pupil: string | null;
}

type Face = Omit<TableOffer, 'take'>;

/** More buttons than this do not fit beside the prompt. */
const MOST_IN_PROMPT = 3;

const PASS_LABELS: Partial<Record<DecisionKind, string>> = {
  learn: 'Roll the dice',
  shop: 'Leave the shop',
  step: 'End the move',
  power: 'Not now',
};

function chanceText({ plain, withEnergy }: Odds): string {
  if (plain === 1) return 'passes the test';
  const now = plain === 0 ? 'not enough alone' : `${percent(plain)} to pass`;
  return percent(withEnergy) === percent(plain) ? now : `${now}, ${percent(withEnergy)} with more energy`;
}

function sideOf({ table }: Director, unit: string): 'champion' | 'enemy' {
  return cardNamed(table, unit).kind === 'champion' ? 'champion' : 'enemy';
}

function powerFace(director: Director, unit: string, { power: id }: ActionOf<'use'>): Face {
  const power = powerNamed(director.table, unit, id);
  const kind = director.view.decision?.kind;
  const text = powerText(power, sideOf(director, unit));
  const price = costText(power) || (power.usedUp ? 'uses it up' : 'free');
  const face = { label: power.name, emblem: powerEmblem(power) };
  if (kind === 'step') return { ...face, place: 'prompt', detail: price, explanation: text };
  const odds = kind === 'test' && testOutlook(director.play)!.afterPower(power);
  if (!odds) return { ...face, place: 'stage', detail: text };
  return { ...face, place: 'stage', cost: price, detail: chanceText(odds), explanation: text };
}

/** What failing the challenge on show would bring. Its story stays a surprise. */
function stakeOf({ table, view, card }: Director): string | undefined {
  const challenge = card && view.test?.kind === 'challenge' && cardIn(table, card.deck, card.id).challenge;
  return challenge ? effectsText(challenge.failure.effects) : undefined;
}

function faceOf(director: Director, aiming: Aiming, action: Action): Face | null {
  const { table, play, view } = director;
  const { kind, unit } = view.decision!;
  const frame = play.state.stack.at(-1)!;
  switch (action.type) {
    case 'move':
    case 'tile':
      return null;
    case 'die':
      return { place: 'face', label: `Rolled ${action.value}`, die: action.value, byValue: true };
    case 'card': {
      const { deck } = pending(play.state.stack, 'draw')!;
      const { name, emblem = DECK_LOOKS[deck].emblem } = cardIn(table, deck, action.card);
      return { place: 'stage', label: name, emblem };
    }
    case 'champion':
    case 'target': {
      const point = (on: boolean): void => aiming.consider(on ? action.unit : null);
      return { place: 'prompt', label: unitName(table, action.unit), ...unitLook(table, action.unit), point };
    }
    case 'reroll': {
      const face: Face = { place: 'stage', label: `Reroll the ${action.value}`, die: action.value };
      if (kind !== 'test') return face;
      return { ...face, cost: '1 energy', detail: chanceText(testOutlook(play)!.afterReroll(action.value)) };
    }
    case 'boost':
      return {
        place: 'stage',
        label: 'Boost by 1',
        emblem: RESOURCE_LOOKS.energy.emblem,
        cost: '1 energy',
        detail: chanceText(testOutlook(play)!.afterBoost()),
      };
    case 'accept':
      return {
        place: 'stage',
        label: 'Accept the failure',
        emblem: 'flying-flag',
        detail: stakeOf(director),
      };
    case 'adjust':
      return { place: 'stage', label: `Turn the ${action.value} into a ${action.to}`, die: action.to };
    case 'use':
      return powerFace(director, unit!, action);
    case 'learn':
      return { place: 'card', label: `Learn ${powerNamed(table, action.unit, action.power).name}` };
    case 'buy':
      return { place: 'card', label: `Buy ${powerNamed(table, unit!, action.power).name}` };
    case 'choose': {
      const option = frame.kind === 'choice' ? frame.effect.options[action.option - 1] : { effects: [] };
      const text = effectsText(option.effects, { side: sideOf(director, unit!) });
      return { place: 'stage', label: option.label || text, detail: option.label ? text : undefined };
    }
    case 'pass':
      return { place: kind === 'power' ? 'stage' : 'prompt', label: PASS_LABELS[kind]!, primary: true };
    case 'done':
      return { place: 'stage', label: 'Done', primary: true };
  }
}

function dieOffers({ view }: Director, aiming: Aiming): TableOffer[] {
  if (aiming.steps.length === 0) return [];
  return view.dice.map((die) => ({
    place: 'die',
    label: `Die ${die}`,
    die,
    byValue: true,
    advised: die === aiming.advisedStep?.die,
    take: () => (aiming.die = die),
  }));
}

/** Abilities are bought on the champion's card, so the prompt only opens the cards. */
function lessonOffers({ table }: Director, offers: TableOffer[], lessons: Lessons): TableOffer[] {
  const pupilOf = ({ action }: TableOffer): string | undefined =>
    action?.type === 'learn' ? action.unit : undefined;
  const pupils = [...new Set(offers.flatMap((offer) => pupilOf(offer) ?? []))];
  const openers = pupils.map((pupil): TableOffer => ({
    place: 'prompt',
    label: unitName(table, pupil),
    detail:
      pupil === lessons.pupil
        ? 'close the card'
        : count(offers.filter((offer) => pupilOf(offer) === pupil).length, 'ability', 'abilities'),
    ...unitLook(table, pupil),
    take: () => (lessons.pupil = pupil === lessons.pupil ? null : pupil),
  }));
  return [...openers, ...offers.filter((offer) => [undefined, lessons.pupil].includes(pupilOf(offer)))];
}

export function offersOf(director: Director, aiming: Aiming, lessons: Lessons): TableOffer[] {
  const { controller, view, proceed } = director;
  if (proceed) return [{ place: 'stage', label: 'Continue', primary: true, take: proceed }];
  if (!controller.isAsking) return [];
  if (view.decision?.kind === 'roll' && !controller.ownDice) {
    return [
      {
        place: view.test ? 'stage' : 'prompt',
        label: 'Roll the dice',
        emblem: 'rolling-dices',
        primary: true,
        take: () => controller.roll(),
      },
    ];
  }

  let offers = aiming.options.flatMap((action): TableOffer[] => {
    const face = faceOf(director, aiming, action);
    return face
      ? [{ ...face, action, advised: action === aiming.advised, take: () => controller.choose(action) }]
      : [];
  });
  if (view.decision?.kind === 'learn') offers = lessonOffers(director, offers, lessons);
  if (view.decision?.kind === 'manual') {
    offers.push({
      place: 'stage',
      label: 'Apply it as referee',
      emblem: 'scales',
      take: () => controller.setRefereeing(true),
    });
  }
  return [...dieOffers(director, aiming), ...offers];
}

/** Whether the prompt's buttons must shrink to their pictures. */
export function isCrowded(offers: readonly TableOffer[]): boolean {
  return offers.filter(({ place }) => place === 'prompt').length > MOST_IN_PROMPT;
}
