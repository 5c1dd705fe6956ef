/** The referee: whose move it is, when each kind of action may be taken, which rule judges it, and what chance draws. */
import type { Applied, Random, Refusal } from '../game.ts';
import { rollDie } from '../random.ts';
import { isIntegerIn, isObject, isOneOf } from '../values.ts';
import { build } from './building.ts';
import { DEVELOPMENTS, draw, kindOf, RESOURCES } from './cards.ts';
import { buyCard, playKnight, playMonopoly, playRoadBuilding, playYearOfPlenty } from './development.ts';
import { geometryOf } from './geometry.ts';
import { refuse } from './messages.ts';
import { roll } from './production.ts';
import { discard, moveRobber } from './robber.ts';
import { draft, keepsCards, type CatanState, type Fields, type Play, type Verdict } from './state.ts';
import { removePiece, setKnights, setPointCards } from './tabletop.ts';
import { acceptTrade, confirmTrade, declineTrade, offerTrade, tradeWithBank, withdrawTrade } from './trade.ts';
import { checkWinner, endTurn } from './turn.ts';
import type { CatanAction, CatanEvent, CatanPhase, CatanPiece, CatanRefusalCode } from './types.ts';

interface Move {
  readonly judge: (play: Play, action: Fields) => Verdict;
  /** The phases that allow it in each mode. */
  readonly full: readonly CatanPhase[];
  readonly tabletop: readonly CatanPhase[];
  readonly anySeat: boolean;
}

const NEVER: readonly CatanPhase[] = [];
const AFTER_ROLL: readonly CatanPhase[] = ['build'];
/** On a tabletop, nobody has to tell the engine of a roll. */
const ALL_TURN: readonly CatanPhase[] = ['roll', 'build'];

function onTurn(judge: Move['judge'], full: Move['full'], tabletop = NEVER): Move {
  return { judge, full, tabletop, anySeat: false };
}

function anySeat(judge: Move['judge'], full: Move['full'], tabletop = NEVER): Move {
  return { judge, full, tabletop, anySeat: true };
}

const building = (piece: CatanPiece) => (play: Play, action: Fields) => build(play, piece, action);

const MOVES = new Map<unknown, Move>(
  Object.entries({
    buildSettlement: onTurn(building('settlement'), ['build', 'placeSettlement'], [...ALL_TURN, 'placeSettlement']),
    buildRoad: onTurn(building('road'), ['build', 'placeRoad', 'freeRoads'], [...ALL_TURN, 'placeRoad']),
    buildCity: onTurn(building('city'), AFTER_ROLL, ALL_TURN),
    roll: onTurn(roll, ['roll'], ['roll']),
    discard: anySeat(discard, ['discard']),
    moveRobber: onTurn(moveRobber, ['robber'], [...ALL_TURN, 'robber']),
    buyCard: onTurn(buyCard, AFTER_ROLL),
    playKnight: onTurn(playKnight, ALL_TURN),
    playRoadBuilding: onTurn(playRoadBuilding, ALL_TURN),
    playYearOfPlenty: onTurn(playYearOfPlenty, ALL_TURN),
    playMonopoly: onTurn(playMonopoly, ALL_TURN),
    tradeWithBank: onTurn(tradeWithBank, AFTER_ROLL),
    offerTrade: anySeat(offerTrade, AFTER_ROLL),
    acceptTrade: anySeat(acceptTrade, AFTER_ROLL),
    declineTrade: anySeat(declineTrade, AFTER_ROLL),
    withdrawTrade: anySeat(withdrawTrade, AFTER_ROLL),
    confirmTrade: anySeat(confirmTrade, AFTER_ROLL),
    endTurn: onTurn(endTurn, AFTER_ROLL, ALL_TURN),
    removePiece: onTurn(removePiece, NEVER, [...ALL_TURN, 'placeRoad']),
    setKnights: anySeat(setKnights, NEVER, [...ALL_TURN, 'robber']),
    setPointCards: anySeat(setPointCards, NEVER, [...ALL_TURN, 'robber']),
  } satisfies Record<CatanAction['type'], Move>),
);

const ROLL = MOVES.get('roll');
const END_TURN = MOVES.get('endTurn');

/** Most actions are of these two types, and comparing is quicker than the map. */
function moveOf(type: unknown): Move | undefined {
  return type === 'roll' ? ROLL : type === 'endTurn' ? END_TURN : MOVES.get(type);
}

/** It never leaves the engine, because every action that is accepted has an event. */
const NO_EVENTS: readonly CatanEvent[] = [];

const TYPES = [...MOVES.keys()].join(', ');

export function apply(state: CatanState, action: unknown): Applied<CatanState, CatanEvent> | Refusal<CatanRefusalCode> {
  const move = isObject(action) && moveOf(action.type);
  if (!move) return refuse('catan.bad-action', { types: TYPES });
  const { phase, turn, terms } = state;
  const { seat } = action;
  if (phase === 'over') return refuse('catan.game-over');
  if (!isIntegerIn(seat, 0, terms.seats.length - 1)) return refuse('catan.unknown-seat');
  const phases = keepsCards(state) ? move.full : move.tabletop;
  if (phases === NEVER) return refuse('catan.wrong-mode', { mode: terms.mode });
  if (seat !== turn && !move.anySeat) return refuse('catan.not-your-turn', undefined, { turn });
  if (kindOf(phases, phase) < 0) {
    return refuse(phase === 'build' ? tooLate(state, action.type) : `catan.wrong-phase.${phase}`, undefined, { phase });
  }

  const play: Play = { state: draft(state), geometry: geometryOf(terms.board), seat, events: NO_EVENTS };
  const refusal = move.judge(play, action);
  if (refusal) return refusal;
  checkWinner(play);
  return { ok: true, state: play.state, events: play.events };
}

function tooLate({ paired }: CatanState, type: unknown) {
  if (type === 'discard') return 'catan.wrong-phase.no-seven';
  if (type === 'moveRobber') return 'catan.wrong-phase.no-knight';
  return paired ? 'catan.wrong-phase.paired' : 'catan.wrong-phase.rolled';
}

/** An action with nothing to draw from comes back as it is, for `apply` to refuse. */
export function resolve(state: CatanState, action: CatanAction, random: Random): CatanAction {
  if (!isObject(action)) return action;
  const { type } = action;
  if (type === 'roll' && action.dice === undefined) {
    return { type, seat: action.seat, dice: [rollDie(random), rollDie(random)] };
  }
  if (type === 'buyCard' && action.card === undefined) {
    const card = DEVELOPMENTS[draw(state.deck, random())];
    return card ? { type, seat: action.seat, card } : action;
  }
  if (type === 'moveRobber' && action.stolen === undefined && isOneOf(action.victim, state.terms.seats)) {
    const stolen = RESOURCES[draw(state.hands[action.victim]!, random())];
    return stolen ? { type, seat: action.seat, to: action.to, victim: action.victim, stolen } : action;
  }
  return action;
}
