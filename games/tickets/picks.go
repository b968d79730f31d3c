package tickets

import (
	"slices"

	"facedown/games"
)

// Picks is the one source of what is legal.
func (v *view) Picks(draft games.Move) []int {
	switch {
	case !v.asked():
		return nil
	case v.Phase == lining:
		if won := v.toLine(v.me); len(draft) < len(won) {
			return each(orders(v.Lines[won[len(draft)]]), func(order []games.Seat) int { return linePick(lineOf(order)) })
		}
		return nil
	case v.Phase == splitting && len(draft) > 0:
		return v.countPicks(draft)
	case v.Phase == bidding && len(draft) > 0:
		return v.bidPicks(draft)
	case len(draft) > 0:
		return nil
	case v.Phase == building:
		return each(v.hand().plays(), play.pick)
	case v.Phase == bidding:
		return each(pairs(), offer.pairPick)
	case v.Phase == splitting:
		return []int{evenSplit, freeSplit}
	case v.Phase == taking:
		return v.untakenGroups()
	default:
		return each(append(v.checks(), check{}), check.pick)
	}
}

// each gives a number for every item.
func each[T any](items []T, number func(T) int) []int {
	all := make([]int, len(items))
	for i, item := range items {
		all[i] = number(item)
	}
	return all
}

// bidPicks lists what can follow a draft that has the two stops.
func (t *table) bidPicks(draft games.Move) (picks []int) {
	for _, o := range offerOf(draft[0], 0).amounts(t.Numbers.Purse) {
		move := t.offerMove(o)
		if len(draft) < len(move) && slices.Equal(draft, move[:len(draft)]) {
			picks = append(picks, move[len(draft)])
		}
	}
	return slices.Compact(picks)
}

func (t *table) countPicks(draft games.Move) (picks []int) {
	if _, q := t.drafted(draft); q != nil {
		for n := q.least; n <= q.most; n++ {
			picks = append(picks, n)
		}
	}
	return picks
}

func (t *table) untakenGroups() []int {
	groups := make([]int, 0, maxPlayers)
	for group := range t.line() {
		if t.untaken(group) {
			groups = append(groups, group)
		}
	}
	return groups
}
