package tickets

import "facedown/games"

// This file turns decisions into picks and back. The codes are in records and
// on old buttons, so they never change; each reads as decimal digits.

// pick is the riding card and then the thrown one: 1 passenger, 2 cheater.
func (p play) pick() int { return 10*int(p.Ride) + int(p.Throw) }

func playOf(pick int) play { return play{Ride: card(pick / 10), Throw: card(pick % 10)} }

// bidsInTwoSteps reports whether there are too many ways to bid for one menu.
func (t *table) bidsInTwoSteps() bool { return waysToBid(t.Numbers.Purse) > games.MaxChoices }

// offerMove is the two stops' numbers, and then the two bids. If those take
// two steps, the first bid by itself comes in between.
func (t *table) offerMove(o offer) games.Move {
	if t.bidsInTwoSteps() {
		return games.Move{o.pairPick(), int(o[0].Coins), o.amountsPick()}
	}
	return games.Move{o.pairPick(), o.amountsPick()}
}

// offerIn is the inverse of offerMove.
func offerIn(move games.Move) offer { return offerOf(move[0], move[len(move)-1]) }

func (o offer) pairPick() int { return 10*o[0].Stop.number() + o[1].Stop.number() }

func (o offer) amountsPick() int { return int(10*o[0].Coins + o[1].Coins) }

func offerOf(pair, amounts int) offer {
	return offer{{stop(pair/10 - 1), coins(amounts / 10)}, {stop(pair%10 - 1), coins(amounts % 10)}}
}

// linePick is each seat plus one, splitter first.
func linePick(line []games.Seat) (pick int) {
	for _, seat := range line {
		pick = 10*pick + int(seat) + 1
	}
	return pick
}

func pickedLine(pick int) []games.Seat {
	if pick == 0 {
		return nil
	}
	return append(pickedLine(pick/10), games.Seat(pick%10-1))
}

// pick is the source and then the number of the stop; 0 is the pass.
func (c check) pick() int {
	if c.isPass() {
		return 0
	}
	return 10*int(c.From) + c.Boarded.number()
}

func checkOf(pick int) check {
	if pick == 0 {
		return check{}
	}
	return check{From: source(pick / 10), Boarded: stop(pick%10 - 1)}
}

// The first pick of a split. Counts follow a free one.
const (
	evenSplit = 0
	freeSplit = 1
)

// count is one question of a free split: how many cards from a stop go in a group.
type count struct {
	group       int
	boarded     stop
	least, most int
}

// divide fills all groups but the last, stop by stop, and gives the last what
// remains. It calls answer only where there is a choice, with bounds that leave
// no group empty. If answer gives up, divide returns the groups so far.
func (p pile) divide(n int, answer func(count) (cards int, ok bool)) (groups split) {
	for group := range n - 1 {
		later := p.size()
		for boarded := range stop(stops) {
			later -= p[boarded]
			q := count{group: group, boarded: boarded, most: min(p[boarded], p.size()-(n-1-group))}
			if later == 0 && groups[group].size() == 0 {
				q.least = 1
			}
			cards := q.least
			if q.least < q.most {
				var ok bool
				if cards, ok = answer(q); !ok {
					return groups
				}
			}
			groups[group][boarded] = cards
			p[boarded] -= cards
		}
	}
	groups[n-1] = p
	return groups
}

// drafted follows a split's picks. next is the open question, nil once the split is whole.
func (t *table) drafted(draft games.Move) (groups split, next *count) {
	if draft[0] == evenSplit {
		return t.bus().evenly(len(t.line())), nil
	}
	groups = t.bus().divide(len(t.line()), func(q count) (int, bool) {
		if draft = draft[1:]; len(draft) == 0 {
			next = &q
			return 0, false
		}
		return draft[0], true
	})
	return groups, next
}

// splitMove is the inverse of drafted.
func (t *table) splitMove(groups split) games.Move {
	if groups == t.bus().evenly(len(t.line())) {
		return games.Move{evenSplit}
	}
	move := games.Move{freeSplit}
	t.bus().divide(len(t.line()), func(q count) (int, bool) {
		move = append(move, groups[q.group][q.boarded])
		return groups[q.group][q.boarded], true
	})
	return move
}

// forced gives the mover's move if the table alone shows that there is no
// other: a lone player's split, the last group, or a pass with nothing to buy.
func (t *table) forced() (games.Move, bool) {
	switch {
	case t.Phase == splitting && len(t.line()) == 1:
		return games.Move{evenSplit}, true
	case t.Phase == taking && t.Turn == len(t.line())-1:
		return t.untakenGroups(), true
	case t.Phase == checking && len(t.checks()) == 0:
		return games.Move{check{}.pick()}, true
	}
	return nil, false
}
