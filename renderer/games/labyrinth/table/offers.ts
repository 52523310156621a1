// The buttons of the decision at hand, and where on the table each lies.
import { CHANCE } from '../../../../engine/core/game';
import { capitalised } from '../../../../engine/core/words';
import { type Action, SIDE_IDS } from '../../../../engine/labyrinth/actions';
import { swapsIn } from '../../../../engine/labyrinth/queries/outlook';
import { topFrame } from '../../../../engine/labyrinth/rules/play';
import { cardOf, figuresAt, isStanding, tokenNamed } from '../../../../engine/labyrinth/rules/tokens';
import { tokenName } from '../../../../engine/labyrinth/table';
import { DEED_WORDS } from '../../../../engine/labyrinth/text/deed-text';
import type { Offer } from '../../../play/table/offers';
import { DEED_EMBLEMS, emblemOf, TRAIT_EMBLEMS, TWIN_EMBLEMS } from '../looks';
import { isSettingUp } from '../setup/stages';
import type { Aiming } from './aiming.svelte';
import type { Director } from './director.svelte';
import { consequencesOf, costOf, labelOf } from './intent-words';
import { type Act, cellsOf, type Intent, intentsOf } from './intents';
import { abilitiesOf } from './token-words';

export interface TableOffer extends Offer {
  /** In the prompt as a button or a card, beside the chosen character, or over the board. */
  place: 'prompt' | 'card' | 'piece' | 'stage';
  /** Of a card. */
  value?: number;
}

/** Their few aims differ only in a word, so each has a button of its own. */
const SPELLED_OUT = ['rotate', 'pump'];

const DEED_HELP: Partial<Record<Act['deed'], string>> = {
  move: 'Move square by square, to pick things up, put them down or hand them over. For a plain move, just click a lit square.',
  jump: 'Cross one obstacle. It costs a jump card, which does not come back.',
  reveal: 'Turn a face-down room over, and place what is hidden in it.',
  attack: 'Fight an enemy on the next square. All who stand next to a fighter join in.',
  search: 'Take what the library or the pedestal holds.',
  bathe: 'Heal at the fountain, and act at once.',
  tap: 'Flood one square beside water or lava until the end of the turn.',
};

class Offering {
  constructor(
    private readonly director: Director,
    private readonly aiming: Aiming,
  ) {}

  all(): TableOffer[] {
    const { director, aiming } = this;
    const { controller, proceed } = director;
    if (proceed) return [{ place: 'prompt', label: 'Continue', primary: true, take: proceed }];
    if (!controller.isAsking) return [];
    if (controller.game.actor(controller.state) === CHANCE)
      return [{ place: 'prompt', label: 'Draw for me', primary: true, take: () => void controller.roll() }];
    const staged =
      aiming.menu ?? aiming.aims?.filter((intent) => cellsOf(director.play, intent).length === 0) ?? [];
    const back: TableOffer = { place: 'prompt', label: 'Back', key: 'Escape', take: () => aiming.backOut() };
    if (aiming.menu || aiming.aims)
      return [
        ...staged.map((intent) => this.ofIntent(intent, 'stage')),
        ...(aiming.menu || aiming.armed ? [back] : []),
      ];
    return [
      ...aiming.options.flatMap((option) => this.ofOption(option)),
      ...this.swaps(),
      ...this.standIns(),
    ];
  }

  private foresee(intent: Intent): string {
    return consequencesOf(this.director.play, intent)
      .map(({ text }) => text)
      .join(' ');
  }

  private ofIntent(intent: Intent, place: TableOffer['place']): TableOffer {
    const { director, aiming } = this;
    const { act, aim, token } = intent;
    const way = aim?.way as keyof typeof TWIN_EMBLEMS;
    const isAnother = act && token.index !== aiming.selected?.index;
    return {
      place,
      label: labelOf(director.play, intent),
      detail:
        place === 'stage'
          ? costOf(intent) + (isAnother ? `, with ${cardOf(director.play, token).name}` : '')
          : undefined,
      emblem:
        TWIN_EMBLEMS[way] ??
        (act
          ? DEED_EMBLEMS[act.deed]
          : intent.route
            ? DEED_EMBLEMS.move
            : emblemOf(cardOf(director.play, token))),
      explanation: this.foresee(intent) || undefined,
      take: () => void aiming.pursue(intent),
      point: (on) => (aiming.considered = on ? [intent] : []),
    };
  }

  private ofDeed(act: Act): TableOffer[] {
    const { director, aiming } = this;
    const { play, table } = director;
    if (act.token !== aiming.selected?.id) return [];
    const intents = intentsOf(play, act);
    const { hints } = director.controller;
    // A move is better made by a click on the square that the hint marks.
    const advised = hints.advises(act) && !(act.deed === 'move' && hints.shown!.tile);
    if (SPELLED_OUT.includes(act.deed)) return intents.map((intent) => this.ofIntent(intent, 'piece'));
    const giver = cardOf(play, act.source ? tokenNamed(play.state, act.source) : aiming.selected);
    const nth = giver.traits.findIndex(({ type }) => type === act.deed);
    return [
      {
        place: 'piece',
        label: act.deed === 'move' ? 'Step by step' : DEED_WORDS[act.deed].label,
        cost: act.source && giver.name,
        explanation:
          `${DEED_HELP[act.deed] ?? abilitiesOf(table, giver)[nth] ?? ''} ${intents.length === 1 ? this.foresee(intents[0]) : ''}`.trim() ||
          undefined,
        emblem: DEED_EMBLEMS[act.deed],
        advised,
        take: () => (intents.length === 1 ? void aiming.pursue(intents[0]) : aiming.arm(act)),
        point: (on) => (aiming.considered = on ? intents : []),
      },
    ];
  }

  private ofOption(option: Action): TableOffer[] {
    const { controller, table, play } = this.director;
    const plain = (offer: Omit<TableOffer, 'take'>): TableOffer[] => [
      { ...offer, advised: controller.hints.advises(option), take: () => void controller.choose(option) },
    ];
    switch (option.type) {
      case 'act':
        return this.ofDeed(option);
      case 'play':
      case 'card':
        return plain({
          place: 'card',
          label: `Play the ${option.value}`,
          value: option.value,
          key: String(option.value),
        });
      case 'end':
        return plain({ place: 'prompt', label: 'End turn', key: 'E' });
      case 'stop':
        return plain({ place: 'prompt', label: 'Stop here', key: 'S', primary: true });
      case 'take':
      case 'drop': {
        const item = tokenNamed(play.state, option.token);
        const meetsFriend = figuresAt(play, item.at).filter((each) => isStanding(play, each)).length > 1;
        const verb = option.type === 'take' ? 'Take' : meetsFriend ? 'Hand over' : 'Drop';
        return plain({
          place: 'piece',
          label: `${verb} ${cardOf(play, item).name}`,
          emblem: emblemOf(cardOf(play, item)),
        });
      }
      case 'read':
        return plain({
          place: 'prompt',
          label: `Read ${tokenName(table, option.token)}`,
          emblem: TRAIT_EMBLEMS.confusion,
        });
      case 'join': {
        if (this.aiming.frame?.kind === 'volunteer') return plain({ place: 'prompt', label: 'Join in' });
        const { seat } = play.state.combat!.sides[option.side];
        return plain({
          place: 'prompt',
          label: `Help ${table.seats[seat].name}`,
          detail: capitalised(SIDE_IDS[option.side]),
        });
      }
      case 'pass':
        return plain({
          place: 'prompt',
          label: this.aiming.frame?.kind === 'confuse' ? 'Keep it' : 'Stay out',
        });
      default:
        return [];
    }
  }

  private swaps(): TableOffer[] {
    const { controller, play } = this.director;
    const { frame } = this.aiming;
    return (frame?.kind === 'move' ? swapsIn(play, frame) : []).map(({ given, taken, actions }) => ({
      place: 'piece',
      label: `Swap ${cardOf(play, given).name} for ${cardOf(play, taken).name}`,
      emblem: emblemOf(cardOf(play, taken)),
      take: () => void controller.chooseAll(actions),
    }));
  }

  private standIns(): TableOffer[] {
    const { controller } = this.director;
    const kind = this.aiming.frame?.kind;
    const seats = [controller.game.actor(controller.state)!];
    const offer = { place: 'prompt', key: 'F', emblem: 'magic-swirl' } as const;
    if (kind === 'place-tokens')
      return [
        {
          ...offer,
          label: 'Place them for me',
          take: () => void controller.fillIn((state) => topFrame(state)?.kind === kind, seats),
        },
      ];
    if (kind !== 'line-up' && kind !== 'hiding-place' && kind !== 'hide') return [];
    return [
      {
        ...offer,
        label: 'Set up for me',
        explanation: 'A bot puts down the rest of your tokens.',
        take: () => void controller.fillIn(isSettingUp, seats),
      },
    ];
  }
}

export function offersOf(director: Director, aiming: Aiming): TableOffer[] {
  return new Offering(director, aiming).all();
}
